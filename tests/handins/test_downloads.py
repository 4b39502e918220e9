"""Downloads -> learners: whose each file is, which attempt counts, and whether it is late."""

import pytest

from mazetool import MazetoolError, limits
from mazetool.handins.downloads import opened
from mazetool.handins.sources import is_source
from mazetool.runners.languages import HEADERS, SUFFIXES
from tests.commands import downloads
from tests.commands.downloads import tarred, zipped
from tests.helpers import write

pytestmark = pytest.mark.usefixtures("_in_a_scratch_folder")
DAY_1, DAY_2 = "attempt_2026-09-20-10-00-00", "attempt_2026-09-21-10-00-00"
ADA = "Ada_1_assignsubmission_file"


def found(*on_time, late=(), pack=zipped, suffix="zip", **options):
    """Each id, with ? if unlabelled and ! if late, and the text of its source. Then the strays."""
    everything = enumerate([*on_time, *late])
    paths = [str(write(f"d{number}.{suffix}", pack(files))) for number, files in everything]
    with opened(paths[: len(on_time)], "out", paths[len(on_time) :], **options) as download:
        work = {
            one.id + "?" * (not one.is_labelled) + "!" * one.is_late: "".join(
                sorted(file.data.decode() for file in one.read(is_source).files)
            )
            for one in download.learners
        }
        return work | dict.fromkeys(download.strays)


def learners(files):
    with opened([str(write("d.zip", zipped(files)))], "out") as download:
        return [(one.id, one.name, one.is_late, one.checksum()) for one in download.learners]


def test_every_language_that_runs_is_work():
    assert all(is_source(f"a{suffix}") for suffix in SUFFIXES + HEADERS)
    assert not any(map(is_source, ["report.pdf", "notes.txt", "text.html", "py"]))


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ({"report.pdf": ""}, "old"),
        ({"hw.zip": zipped({"report.pdf": ""})}, "old"),
        ({"hw.tgz": tarred({"m.py": "new"})}, "new"),
        ({"hw.rar": "may hold work"}, ""),
    ],
)
def test_the_latest_attempt_that_holds_work_counts(later, expected):
    dated = {f"T_ada_{DAY_2}_{name}": data for name, data in later.items()}
    assert found(dated, {f"T_ada_{DAY_1}_m.py": "old"}) == {"ada": expected}
    undated = {f"{ADA}/{name}": data for name, data in later.items()}
    assert found({f"{ADA}/m.py": "old"}, undated) == {"1": expected}


def test_the_caller_says_what_is_work():
    files = {f"T_ada_{DAY_1}_m.txt": "", f"T_ada_{DAY_2}_m.py": "code"}
    assert found(files, is_work=lambda name: name.endswith(".txt")) == {"ada": ""}


def test_on_canvas_a_higher_number_replaces_only_its_own_name():
    first = {"ada_1_10_m.py": "a", "ada_1_11_util.py": "b", "bo_2_12_m.py": "c"}
    second = {"ada_1_20_m-1.py": "A", "bo_2_12_m.py": "c"}
    assert found(first, second) == found(second, first) == {"1": "Ab", "2": "c"}
    assert found(first, late=[second]) == {"1!": "Ab", "2": "c"}


def test_only_what_is_new_in_a_late_download_is_late():
    first = {"ada/m.py": "a", "bo/m.py": "b", "cy/m.py": "c"}
    second = {"ada/m.py": "a", "bo/m.py": "B", "cy/report.pdf": "", "di/m.py": "d"}
    assert found(first, late=[second]) == {"ada": "a", "bo!": "B", "cy": "c", "di!": "d"}
    assert found(first, second) == {"ada": "a", "bo": "B", "cy": "c", "di": "d"}


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("LATE_anon_Ab3x9_99817_m.py", ("Ab3x9", "anon", True)),
        ("LATE_anon_12345_99817_m.py", ("12345", "anon", True)),
        ("anon_Ab3x9_99817_m.py", ("Ab3x9", "anon", False)),
        *[
            (f"7-9 - {name} - Sep 20, 2026 1035 PM{file}", ("7", name, False))
            for name in ["V00123456 Jo Doe", "Jo Doe 101234567", "N0123456 - Jo Doe", "Jo - 101234"]
            for file in ["/m.py", " - m - 2026.py"]
        ],
    ],
)
def test_what_a_name_says(entry, expected):
    assert learners({entry: "", "index.html": ""})[0][:3] == expected


def test_work_outside_the_sites_form_is_a_hand_in_and_the_rest_is_stray():
    team = "Default group_assignsubmission_file"
    files = {f"{ADA}/m.py": "a", f"{team}/m.py": "b", "x.py": "c", "a.pdf": "", "index.html": ""}
    expected = {"1": "a", f"{team}?": "b", "x.py?": "c", "a.pdf": None}
    assert found(files) == found(files, late=[files]) == expected
    others = {"x.py": "d", "1/m.py": "e"}
    assert found(files, others) == expected | {"d1.zip/x.py?": "d", "d1.zip/1?": "e"}


def test_blackboards_user_is_told_by_a_receipt_or_not_at_all():
    files = {f"W_5_li_a_{DAY_1}_m.py": "a", f"W_5_li_b_{DAY_1}_m.py": "b"}
    assert found(files) == {"W_5_li_a?": "a", "W_5_li_b?": "b"}
    receipt = {f"W_5_li_a_{DAY_1}.txt": "Name: A Li (li_a)\rAssignment: W_5"}
    assert found(files | receipt) == {"li_a": "a", "li_b": "b"}


@pytest.mark.parametrize(
    "stems",
    [
        ("lab_5_1001_ada", "lab_5_1002_bo"),
        ("ada_1_2_x", "bo_1_2_x"),
        ("a_1_2_x", "bo"),
        ("w_1_5_a", "w_2_5_b"),
    ],
)
def test_a_classs_own_names_are_not_taken_for_canvas(stems):
    assert found({f"{stem}.py": stem for stem in stems}) == {stem: stem for stem in stems}


def test_namesakes_on_canvas_are_told_by_their_ids():
    assert found({"liwei_1_10_m.py": "a", "liwei_2_11_m.py": "b"}) == {"1": "a", "2": "b"}


def test_one_id_under_two_names_is_kept_apart():
    files = {"20260-甲.py": "a", "20260-乙.py": "b", "20261-丙.py": "c", "20261-丙报告.pdf": ""}
    expected = {"20260-甲.py?": "a", "20260-乙.py?": "b", "20261": "c", "20261-丙报告.pdf": None}
    assert found(files) == expected


@pytest.mark.parametrize(
    ("late", "expected"),
    [
        ({"cy/m.py": "c", "cy/util.py": "d"}, {"bo": "b", "cy!": "cd"}),
        ({"bo/src/m.py": "B"}, {"bo!": "B"}),
        ({"late/cy/m.py": "c"}, {"bo": "b", "cy!": "c"}),
        ({"late/bo.py": "B", "late/cy.py": "c"}, {"bo!": "B", "cy!": "c"}),
    ],
)
def test_a_late_zip_with_one_folder(late, expected):
    assert found({"all/ada/m.py": "a", "all/bo/m.py": "b"}, late=[late]) == {"ada": "a"} | expected


def test_a_late_folder_of_files_like_the_classs_is_several_learners():
    late = {"late/cy.py": "c", "late/di.py": "d"}
    assert found({"ada.py": "a"}, late=[late]) == {"ada": "a", "cy!": "c", "di!": "d"}


@pytest.mark.parametrize("first", [{"m.py": "a"}, {"m.py": "a", "util.py": ""}])
def test_learners_named_one_by_one_are_refused(first):
    with pytest.raises(MazetoolError, match="'m' is in another"):
        found(first, {"m.py": "b", "util.py": ""})


def test_a_checksum_follows_names_and_bytes_alone():
    files = {"a/m.py": "1", "b/m.py": "1", "c/m.py": "2", "d/n.py": "1", "e/../m.py": ""}
    a, b, *others = [checksum for *_, checksum in learners(files)]
    assert (a, len({a, *others})) == (b, 4)


@pytest.mark.parametrize("site", ["CANVAS", "MOODLE", "BLACKBOARD", "GRADESCOPE", "PLAIN"])
def test_a_download_as_a_tar_is_the_same_class(site):
    files = getattr(downloads, site)
    assert found(files, pack=tarred, suffix="tar.gz") == found(files) != {}


def test_a_tar_download_that_is_cut_or_too_large_is_refused(monkeypatch):
    with pytest.raises(MazetoolError, match="damaged"):
        found(downloads.PLAIN, pack=lambda files: tarred(files)[:-9], suffix="tgz")
    monkeypatch.setattr(limits, "TAR_DOWNLOAD_BYTES", 1000)
    with pytest.raises(MazetoolError, match="over the limit"):
        found(downloads.PLAIN, pack=tarred, suffix="tgz")


def test_one_late_file_makes_the_hand_in_late():
    files = {"ada_1_100_a.py": "a", "ada_LATE_1_101_b.py": "b", "bo_2_102_a.py": "c"}
    assert found(files) == {"1!": "ab", "2": "c"}
