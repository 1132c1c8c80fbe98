"""These panels build a craft. They show the catalog, the schematic, what is fitted, and the notes."""
