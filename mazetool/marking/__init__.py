"""From hand-ins to marks, for `check` and `grade` alike: find, plan, run, read, judge and score.

`runners` knows no right answers, and `grading` starts no programs. The loops here join the two.

HandIn      One learner's files. Read as a program, they are a Submission.
Task        One part of an assignment, with the right answers to its mazes.
Candidate   A function or a whole program of a submission that may be the solver.
Plan        How to run a candidate: its files, its entry point and the variables to fill.
Record      What one run on one maze left: its value, grid and output, how it ended, its calls.
Answer      What a record or an answer file says of one maze, be it right or wrong.
Finding     The verdict on one answer, and its causes. Redacted for the learner, a Judgement.
Sheet       One learner's result: the judgements, and the points that they earn.
"""
