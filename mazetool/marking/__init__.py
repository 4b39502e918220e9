"""The loop over learners, parts and mazes, for `check` and `grade` alike."""
