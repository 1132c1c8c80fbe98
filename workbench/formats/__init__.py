"""This package reads and writes files."""
