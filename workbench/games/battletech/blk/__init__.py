"""This package reads and writes MegaMek's `.blk` unit files. `tags` has the syntax, and `items` the names."""
