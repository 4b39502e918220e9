"""Hand-ins, laid out as each course site lays them out."""

import tarfile
from io import BytesIO
from zipfile import ZipFile

from tests.runners.solvers import PYTHON

RIGHT, WRONG = PYTHON, PYTHON.replace("= 3", "= 2")
CLUTTER = {
    "__MACOSX/._maze.py": "\0",
    "venv/pyvenv.cfg": "",
    "venv/lib/maze.py": WRONG,
    "report.pdf": "%PDF",
}


def zipped(files):
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def tarred(files, **options):
    with tarfile.open(fileobj=(file := BytesIO()), mode="w:gz", **options) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name) if isinstance(name, str) else name
            data = content.encode() if isinstance(content, str) else content
            member.size = len(data)
            if member.name.endswith("/"):
                member.type = tarfile.DIRTYPE
            archive.addfile(member, BytesIO(data))
    return file.getvalue()


def in_gbk(files):
    """As Chinese Windows makes it, with no flag for UTF-8."""
    stand_ins = {name: f"{n}".ljust(len(name.encode("gbk")), "?") for n, name in enumerate(files)}
    data = zipped({stand_ins[name]: content for name, content in files.items()})
    for name, stand_in in stand_ins.items():
        data = data.replace(stand_in.encode(), name.encode("gbk"))
    return data


CANVAS = {
    "onelearner_4021_99817_maze.py": "from marks import DEAD\n" + RIGHT.replace("= 3", "= DEAD"),
    "onelearner_4021_99818_marks-1.py": "DEAD = 3",
    "two_b_LATE_4022_99819_week_5_v2.zip": zipped({"src/maze.py": WRONG, **CLUTTER}),
    "três_4023_99820_maze.py": WRONG,
    "três_4023_99900_maze-1.py": RIGHT,
    "onelearner_4024_text.html": "<p>late, sorry</p>",
    "anon_Ab3x9_99821_maze.py.txt": RIGHT,
    "notes.txt": "",
}
MOODLE = {
    "Learner A_101_assignsubmission_file/maze.py": RIGHT,
    "Learner A_101_assignsubmission_onlinetext/onlinetext.html": "",
    "Learner A_102_assignsubmission_file_/p.zip": zipped({"in.zip": zipped({"m.py": WRONG})}),
    "Participant_103_assignsubmission_file_my_maze.py": RIGHT,
    "Learner_D_104_assignsubmission_onlinetext/onlinetext.html": "",
}
BLACKBOARD = {
    "Week_5_l_one_attempt_2026-09-20-22-35-01_maze.py": WRONG,
    "Week_5_l_one_attempt_2026-09-21-08-00-00_maze.py": RIGHT,
    "Week_5_l_one_attempt_2026-09-21-08-00-00.txt": "Name: Learner One (l_one)\nAssignment: Week_5",
    "Week_5_ltwo_attempt_2026-09-19-10-00-00_old.py": RIGHT,
    "Week_5_ltwo_attempt_2026-09-20-10-00-00_new.py": WRONG,
    "Week_5_lthree_attempt_2026-09-20-10-00-00.txt": "Name: Learner Three (lthree)",
}
BRIGHTSPACE = {
    "201-29393 - Learner One - Sep 30, 2024 935 PM/maze.py": WRONG,
    "201-29393 - Learner One - Sep 30, 2024 1035 PM/maze.py": RIGHT,
    "202-29393 - Learner Two-Part - Oct 1, 2024 1205 AM - maze - copy.py": WRONG,
    "202-29393 - Learner Two-Part - Sep 30, 2024 1159 PM - maze.py": RIGHT,
    "index.html": "",
}
GRADESCOPE = {
    "assignment_7_export/submission_55/maze.py": RIGHT,
    "assignment_7_export/submission_56/src/maze.py": WRONG,
    "assignment_7_export/submission_57/maze.py": RIGHT,
    "assignment_7_export/submission_metadata.yml": """\
submission_55:
  :submitters:
  - {":name": Learner One, ":sid": 0012345, ":email": one@example.org}
  - :name: Learner Two
    :sid:
    :email: two@example.org
  :created_at: !ruby/object:ActiveSupport::TimeWithZone {utc: 2026-09-20 22:35:01 Z}
submission_56:
  :submitters: [{":name": Learner Three, ":sid": x77}]
submission_58:
  :submitters: [{":name": Learner Four, ":sid": x78}]
""",
}
CHAOXING = {
    "作业/2023010101-学生甲.zip": in_gbk({"迷宫/maze.py": RIGHT, "迷宫/maze - 副本.py": RIGHT}),
    "作业/2023010102-学生甲.zip": zipped({"maze.py": WRONG}),
    "作业/2023010103-学生乙.rar": "Rar!",
}
PLAIN = {
    "class/one.py": RIGHT,
    "class/one.pdf": "",
    "class/l.two/a/b.py": WRONG,
    "class/empty/": "",
}
