"""Jobs over many files. One bad file never stops the others."""
