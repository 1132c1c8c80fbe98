"""The library keeps a user's designs in one SQLite file."""
