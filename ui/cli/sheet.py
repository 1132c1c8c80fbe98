"""`fathom sheet`: record sheets as a PDF."""


def sheet() -> None:
    """Print record sheets to a PDF."""
