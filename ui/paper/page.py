"""These are the sizes of paper and of a job. The command line reads this without loading Qt."""

from enum import StrEnum

MARGIN = 28  # This is in points.
MOST_COPIES = 99


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def points(self) -> tuple[int, int]:
        """This is the width and the height."""
        return (595, 842) if self is Paper.A4 else (612, 792)
