"""A scenario has a page of its own, with its sides next to each other."""
