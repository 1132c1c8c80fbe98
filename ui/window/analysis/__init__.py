"""This package holds the Charts, Compare and Optimise pages."""
