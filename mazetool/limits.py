"""How much mazetool takes on. Anything larger is refused, with the limit named."""

MIB = 1024 * 1024

CELLS = 25_000_000
COST = 1_000_000  # of one cell
EXITS = 1_000_000
FILE_BYTES = 128 * MIB
YAML_DEPTH = 32
YAML_VALUES = 5_000_000
COVERED_CELLS = 250_000_000
PIXELS = 80_000_000
VECTOR_CELLS = 5_000_000
TREE_NODES = 150
SLIDES = 500
IMPORTED_LINES = 1_000_000
GENERATED_SPECS = 1_000_000
WILSON_SIDE = 5000
LISTED_CHARACTERS = 10_000_000  # of an answer's cells or directions, as text
TANGLED_CELLS = 1_000_000  # of a marked path that no fixed order of directions retraces
PATHS = 100_000  # of one maze, where an answer counts or lists them all
PATHS_TIMES_CELLS = 10_000_000  # finding each may take a search of the whole maze
MODEL_CELLS = 2500  # of a maze that others are made after
SAFE_DEPTH = 900  # of a search that learners are set; Python stops near 1,000 calls
PROBLEMS_PER_FILE = 20

# For one submission, with all the zips and tars in it.
SOURCE_BYTES = 1 * MIB
NOTEBOOK_BYTES = 32 * MIB  # it holds its pictures too
ZIP_BYTES = 128 * MIB
UNPACKED_BYTES = 256 * MIB
ZIP_DEPTH = 4
SUBMISSION_ENTRIES = 100_000

TAR_DOWNLOAD_BYTES = 2048 * MIB  # of a whole class, unpacked; a zip is read in place

# What the class page keeps of one submission. The rest is graded, but not shown.
SHOWN_SOURCE_CHARACTERS = 50_000
SHOWN_FILES = 20
SHOWN_OUTPUTS = 3  # for each part
SHOWN_OUTPUT_CHARACTERS = 4000

# For a learner's program, on each maze.
PROGRAM_SECONDS = 10.0
MOST_PROGRAM_SECONDS = 86_400
PROGRAM_OUTPUT_BYTES = 16 * MIB
PROGRAM_MEMORY_BYTES = 1024 * MIB
PROGRAM_PROCESSES = 64
PROGRAM_SCRATCH_BYTES = 64 * MIB
