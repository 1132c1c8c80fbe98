"""The workbench holds the rules of each game, reports, file formats and the library."""
