"""MegaMek's `.blk` unit files: `reader` and `writer`, over the syntax in `tags` and the names in `items`."""
