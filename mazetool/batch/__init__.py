"""Running one job over many spec files, into one folder. One bad file never stops the others."""
