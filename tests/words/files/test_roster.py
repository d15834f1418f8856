import io
from pathlib import Path

import pytest

from tests.words.files.sheets import xlsx
from wordhall.errors import BadInput, TooLarge
from wordhall.words.files.roster import read_roster

NAMES = ["Ana Silva", "Tom Berg", "Zoë Núñez"]
ORDINARY = Path(__file__).parent / "ordinary"


def read(content):
    return read_roster(io.BytesIO(content.encode() if isinstance(content, str) else content), 200)[
        0
    ]


def table(header, row):
    parts = (name.split() for name in NAMES)
    rows = (
        row.format(given=given, family=family, n=n) for n, (given, family) in enumerate(parts, 1)
    )
    return "\n".join([*header.splitlines(), *rows])


@pytest.mark.parametrize("name", ["roster-export.csv", "roster-two-columns.tsv"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_school_s_export(name, encoding):
    assert read((ORDINARY / name).read_text("utf-8").encode(encoding)) == NAMES


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{given} {family}"),
        ("", "{n}. {given} {family}"),
        ("", "- {given} {family}"),
        ("", "{family}, {given}"),
        ("", '"{family}, {given}",104{n}'),
        ("", "{given}\t{family}"),
        ("", "104{n};{given};{family};F;{given}@example.org"),
        ("", "{given} {family},Oak"),
        ("", "{given} {family} <{given}@example.org>"),
        ("Name", "{given} {family}"),
        ("Pupil names:", "{family}, {given}"),
        ("Year 7 French", "{given} {family}"),
        ("First name Last name", "{given} {family}"),
        ("Surname,Forename,Gender", "{family},{given},F"),
        ("Last Name, First Name", "{family}, {given}"),
        ("Class 7B\nTeacher,Student,Parent name", "Ms Ito,{given} {family},Pat {family}"),
        ("student_id,last_name,first_name,middle_name", "{n},{family},{given},Lee"),
        ("Name,First name,Last name", '"{family}, {given}",{given},{family}'),
        ("Name,Preferred name,Email", "{given} {family},{given},{n}@example.org"),
        ("Name,Notes", "{given} {family},reads well"),
        ("Full name,Reg", "{given} {family},Oak"),
        ("Preferred name,First name,Last name", ",{given},{family}"),
        ("Preferred name,First name,Last name", "{given},Other,{family}"),
        ("Father name,Student name", "Pat {family},{given} {family}"),
        ("Student,ID\n    Points Possible,", '"{family}, {given}",104{n}'),
        ("", "{n} {given} {family}"),
        ("Apellidos;Nombre", "{family};{given}"),
        ("Nom;Prénom;Classe", "{family};{given};6e"),
        ("Oppilas,Tunnus", "{given} {family},104{n}"),
        ("| Name | Id |\n|---|---|", "| {given} {family} | {n} |"),
    ],
)
def test_names_come_given_name_first(header, row):
    assert read(table(header, row)) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Tom"],
        ["Pupil 1", "Pupil 2", "Pupil 3"],
        ["A J Green", "Bo Ray, Jr.", "Cy Fox", "Di Lee"],
        ["Tom Child", "Ana Year", "Bo"],
        ["Anne-Marie", "Jean-Paul", "Mary-Jo"],
        ["Ana Silva", "Ana Silva"],
        ["TJ O'Neil", "María de la Cruz", "Li"],
        ["山田 太郎", "佐藤 花子", "鈴木 一郎"],
    ],
)
def test_a_pasted_name_is_kept_as_it_is(names):
    assert read("\n".join(names)) == names


def test_other_shapes():
    assert read(", ".join(NAMES)) == NAMES
    assert read("Ana, Tom, Zoë\nBo, Cy") == ["Ana", "Tom", "Zoë", "Bo", "Cy"]
    assert read("Ana Silva <a@example.org>, Tom Berg <t@example.org>") == NAMES[:2]
    assert read("Nombre,Primer apellido,Segundo apellido\nAna,García,Ruiz") == ["Ana García Ruiz"]
    assert read("Ana Silva <a@example.org>; Tom Berg <t@example.org>") == NAMES[:2]
    assert read("\n".join([*NAMES, "Total: 3"])) == NAMES
    assert read("SILVA Ana\nBERG Tom") == ["Ana SILVA", "Tom BERG"]
    assert read("de la Cruz, María José\nBerg, Tom") == ["María José de la Cruz", "Tom Berg"]
    rows = [("7B",), ("No.", "Family name", "Given name")]
    assert read(xlsx([*rows, *((n, *it.split()[::-1]) for n, it in enumerate(NAMES))])) == NAMES


def test_refusals():
    for empty in (
        "",
        "Name",
        "Student Name,Student ID,Year Group",
        "1041\n1042",
        "a@example.org\nb@example.org",
    ):
        with pytest.raises(BadInput, match="No names"):
            read(empty)
    letters = "abcdefghijklmnopqrst"
    with pytest.raises(TooLarge, match="at most 200"):
        read("\n".join(f"Ana {a}{b}" for a in letters for b in letters))
