"""What keeps a learner's program away from everything but its own files.

methods.py picks a method, grants.py says what a runtime needs, warden.py starts each process, and
proof.py tries the result before any learner's code runs. The warden's modules import only the
standard library.
"""
