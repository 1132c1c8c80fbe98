"""What a design means: the rules of each game, reports, file formats and the library."""
