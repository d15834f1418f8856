"""The courses, and what each is made from."""

from scripts.courses.goals import Course
from scripts.courses.kana import kana_entries
from scripts.courses.table import read_table
from scripts.courses.words import word_entries

_TATOEBA = "Tatoeba (https://tatoeba.org, CC BY 2.0 FR)"
_EDRDG = (
    "© the Electronic Dictionary Research and Development Group, "
    "https://www.edrdg.org/edrdg/licence.html"
)
_BY_SA = "CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/)"

# The answers are called English, since a field for Japanese turns romaji into kana.
KANA = Course(
    "kana",
    "Japanese: the kana",
    "ja",
    "en",
    "The example words and their meanings are model-written, and checked against EDICT.",
)
JAPANESE = Course(
    "japanese",
    "Japanese: the course",
    "ja",
    "en",
    f"Meanings are model-chosen, mostly from EDICT, {_EDRDG}. The order draws on wordfreq by "
    f"Robyn Speer. Numbered sentences are from {_TATOEBA}; the others are model-written, and "
    f"all readings of sentences are machine-made. {_BY_SA}.",
)
SPANISH = Course(
    "spanish",
    "Spanish: the course",
    "es",
    "en",
    "The words and meanings are model-written, and checked against dictionaries. Numbered "
    f"sentences are from {_TATOEBA}; the others are model-written.",
)
ENGLISH_JA = Course(
    "english-ja",
    "English for Japanese speakers",
    "en",
    "ja",
    f"単語と訳語はAIモデルが選び、辞書と照合しました。読みと別解にはEDICT（{_EDRDG}）を使っています。"
    f"番号のある例文は{_TATOEBA}のもので、そのほかはAIモデルが作成しました。{_BY_SA}。",
)
ENGLISH_ES = Course(
    "english-es",
    "English for Spanish speakers",
    "en",
    "es",
    "Las palabras y sus significados los escribió un modelo de IA, y se cotejaron con "
    f"diccionarios. Las frases numeradas son de {_TATOEBA}; "
    "las demás las escribió un modelo de IA.",
)


def goals() -> dict[str, str]:
    """Each course's file, by its name."""
    spanish = read_table("es-en")
    entries = {
        KANA: kana_entries(),
        JAPANESE: word_entries(read_table("ja-en")),
        SPANISH: word_entries(spanish),
        ENGLISH_JA: word_entries(read_table("en-ja")),
        ENGLISH_ES: word_entries([row.swapped() for row in spanish]),
    }
    return {course.name: course.goal(each) for course, each in entries.items()}
