"""What a learner printed -> a verdict, and what went wrong.

reading.py finds the answer, judging.py judges it, and mistakes.py is the catalogue of causes.
"""
