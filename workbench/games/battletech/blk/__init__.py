"""MegaMek's `.blk` unit files."""
