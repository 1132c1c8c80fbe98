"""Combat and support submarines share their equipment, their checks, their Battle Value and their sheet."""
