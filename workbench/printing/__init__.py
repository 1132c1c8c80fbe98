"""What can be printed beside record sheets, and the job that puts the pages in order."""
