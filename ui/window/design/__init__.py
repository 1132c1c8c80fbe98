"""Building a craft: the catalog, the schematic, what is fitted, and the notes."""
