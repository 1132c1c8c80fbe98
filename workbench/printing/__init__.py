"""This package says what record sheets and other pages hold, and puts a job's pages in order."""
