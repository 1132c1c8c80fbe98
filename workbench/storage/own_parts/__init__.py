"""The parts, plants, frames and corrections that a user enters."""
