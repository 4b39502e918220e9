"""Reading learners' code without running it: what it defines, and what each function uses."""
