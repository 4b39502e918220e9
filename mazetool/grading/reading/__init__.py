"""Reads the answer out of what a learner printed (printouts.py) or returned (values.py)."""
