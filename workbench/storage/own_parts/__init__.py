"""This package stores the parts, plants, frames and corrections that a user enters."""
