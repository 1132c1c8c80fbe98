"""This package manages the user's folder, which holds the library, own parts and backups."""
