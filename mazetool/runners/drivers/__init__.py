"""The programs that load a submission and call its function, each in a process of its own.

Both are started as `DRIVER CODE NAMES READY JOB...`, and create the file READY once they run.
For each JOB they read `JOB.in` (the start's row and column, then a line of digits for each row)
and write `JOB.out`: a line that says `grid`, `crashed`, `missing` or `ambiguous`, and then the
grid or a message. Results go only through those files, so printing cannot be mistaken for one.

Java also has Builder, which compiles the submissions, and SetUp, for solvers that need their main.
"""
