"""The Charts, Compare and Optimise pages."""
