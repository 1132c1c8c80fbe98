"""This package holds the editor of the user's own parts."""
