"""What a learner answered -> a verdict, what went wrong, and the points.

reading/ finds the answer, judging.py judges it, and diagnosis/ says why it is wrong. scoring.py
looks at all of a learner's answers together, and redaction.py decides what they may see.
"""
