"""This package holds the open designs, and saves them."""
