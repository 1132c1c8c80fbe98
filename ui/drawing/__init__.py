"""This package draws schematics, for both window and paper."""
