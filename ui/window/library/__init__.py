"""This package holds the library's browser."""
