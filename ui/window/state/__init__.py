"""The open designs, and saving them."""
