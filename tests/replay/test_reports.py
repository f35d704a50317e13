import csv

import pytest

from cardsim.kernel.errors import BadInput
from cardsim.replay.reports import check_not_input, csv_bytes, page_opening, write_report

HEADER = ("id", "impact")


def test_text_in_a_csv_file_is_never_a_formula_and_numbers_stay_numbers():
    names = ["=1+1", "+1", "-x", "@SUM(A1)", "\t=1", 'Волк, "old"']
    lines = csv_bytes(HEADER, [(name, -0.5) for name in names]).decode("utf-8-sig").splitlines()
    _, *rows = csv.reader(lines, quoting=csv.QUOTE_NONNUMERIC)
    assert rows == [[f"'{name}", -0.5] for name in names[:-1]] + [[names[-1], -0.5]]


@pytest.mark.parametrize(
    ("kind", "content", "others"),
    [
        ("replay", page_opening("replay").encode(), [page_opening("diff").encode(), b"<html>"]),
        (HEADER, csv_bytes(HEADER, [("a", 1)]), [csv_bytes((*HEADER, "cost"), []), b"name,cost"]),
    ],
)
def test_without_force_only_a_report_of_the_same_kind_is_replaced(tmp_path, kind, content, others):
    path = tmp_path / "report"
    write_report(path, kind, content + b"old")
    write_report(path, kind, content)
    assert path.read_bytes() == content
    for other in others:
        path.write_bytes(other)
        with pytest.raises(BadInput, match="--force"):
            write_report(path, kind, content)
        assert path.read_bytes() == other
        write_report(path, kind, content, force=True)
        assert path.read_bytes() == content


def test_an_input_is_known_under_any_name(tmp_path):
    (tmp_path / "brain.json").write_text("{}")
    (tmp_path / "link").symlink_to("brain.json")
    with pytest.raises(BadInput, match="this command reads it"):
        check_not_input(tmp_path / "link", None, "classic", tmp_path / "brain.json")
