"""Judgements -> reports. In each of them, a learner's text and file names stay text."""
