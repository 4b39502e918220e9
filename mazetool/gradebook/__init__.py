"""Whose mark it is, what the teacher decided, and what goes back to the course site.

roster     The teacher's list of the class. Each row of it is a person.
hand-in    One learner's or one team's files. It is placed on rows of the roster only on proof.
decision   A line of decisions.csv, which is the teacher's file.
history    What earlier runs into the output folder wrote.
upload     The sheet that the site takes back. It replaces only marks that mazetool gave.
"""
