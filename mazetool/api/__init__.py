"""The Python functions for one maze at a time. Those for many files are in `batch`."""
