"""How much mazetool takes on. Anything larger is refused, with the limit named."""

MIB = 1024 * 1024

CELLS = 25_000_000
FILE_BYTES = 128 * MIB
YAML_DEPTH = 32
YAML_VALUES = 5_000_000
COVERED_CELLS = 250_000_000
PIXELS = 80_000_000
PROBLEMS_PER_FILE = 20

# For a learner's program, on each maze.
PROGRAM_SECONDS = 10.0
PROGRAM_OUTPUT_BYTES = 16 * MIB
PROGRAM_MEMORY_BYTES = 1024 * MIB
