"""Browsing the library."""
