"""The designs that a user keeps, in one SQLite file."""
