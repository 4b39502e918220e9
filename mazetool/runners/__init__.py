"""Running learners' programs. This limits accidents. It is not a sandbox."""
