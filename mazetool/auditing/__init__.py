"""Which mistakes a set of mazes would miss, and mazes that miss none."""
