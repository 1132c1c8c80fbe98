"""This package holds the sheet's preview, the print dialog and the rules of play."""
