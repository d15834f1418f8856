"""Japanese conjugation, as a graph that is walked from the end of a stem.

A state names what has been read so far, and lists what may follow. 食べ|ませんでした goes from `v1`
through `stem` and `polite` to `end`. The conjugations have the names that JMdict and Yomitan use.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

LONGEST_ENDING = 14

_STEP_COST, _BARE_COST = 2, 14
# Each row has its a, i, u, e and o, and then its ta and te.
_GODAN = (
    "わ い う え お った って",
    "か き く け こ いた いて",
    "が ぎ ぐ げ ご いだ いで",
    "さ し す せ そ した して",
    "た ち つ て と った って",
    "な に ぬ ね の んだ んで",
    "ば び ぶ べ ぼ んだ んで",
    "ま み む め も んだ んで",
    "ら り る れ ろ った って",
)


def _godan(row: str) -> str:
    a, i, u, e, o, ta, te = row.split()
    endings = f"{u}:end {a}:negative {i}:stem {e}:bare {e}ば:end {o}う:end {ta}:past {te}:te"
    casual = te[0] + ("ちゃ" if te[1] == "て" else "じゃ")
    return f"{endings} {e}:v1 {a}れ:v1 {a}せ:v1 {a}され:v1 {casual}:う"


def _kuru(ko: str, ki: str, ku: str) -> str:
    plain = f"{ku}る:end {ku}れば:end {ki}:stem {ki}た:past {ki}て:te {ki}ちゃ:う {ko}い:end"
    return f"{plain} {ko}:negative {ko}よう:end {ko}られ:v1 {ko}れ:v1 {ko}させ:v1"


_WRITTEN = {row.split()[2]: _godan(row) for row in _GODAN} | {
    "v1": "る:end :stem :negative た:past て:te れば:end よう:end ろ:end られ:v1 させ:v1 ちゃ:う",
    "iku": "った:past って:te っちゃ:う",
    "tou": "うた:past うて:te",
    "aru": "い:stem",  # いらっしゃいます
    "suru": "する:end すれば:end し:stem しな:adj-i した:past して:te しよう:end しろ:end せよ:end "
    "せず:end せずに:end され:v1 させ:v1 しちゃ:う さな:adj-i",
    "zuru": "ずる:end ずれば:end じ:v1",
    "kuru": _kuru("こ", "き", "く"),
    "来る": _kuru("来", "来", "来"),
    "adj-i": "い:end く:end くて:end かった:past ければ:end くな:adj-i かろう:end そう:end "
    "すぎ:v1 過ぎ:v1 さ:bare くありません:end くありませんでした:end",
    "stem": ":bare ま:polite た:adj-i たが:る ながら:end なさい:end そう:end すぎ:v1 過ぎ:v1",
    "polite": "す:end した:past して:end せん:end せんでした:end しょう:end",
    "negative": "な:adj-i ないで:end なきゃ:end なくちゃ:end ず:end ずに:end ぬ:end ねば:end",
    "past": ":end ら:end り:end",
    "te": ":end い:progressive :progressive",
    "progressive": "る:end ま:polite た:past て:end な:adj-i れば:end",
}
_GRAPH = {state: [it.split(":") for it in ways.split()] for state, ways in _WRITTEN.items()}


class Ending(NamedTuple):
    """So many characters conjugate a word that ends in `plain`, if it is one of these `only`."""

    length: int
    cost: int
    plain: str
    conjugation: str
    only: tuple[str, ...]


# The state in which a stem ends, its plain ending, its conjugation, and the words that it is for.
_STARTS: list[tuple[str, str, str, tuple[str, ...]]] = [
    *((ending, ending, "v5", ("",)) for ending in (row.split()[2] for row in _GODAN)),
    ("v1", "る", "v1", ("",)),
    ("adj-i", "い", "adj-i", ("",)),
    ("suru", "する", "vs", ("",)),
    ("zuru", "ずる", "vz", ("",)),
    ("kuru", "くる", "vk", ("",)),
    ("来る", "来る", "vk", ("",)),
    ("iku", "く", "v5", ("行く", "いく", "ゆく", "逝く", "往く", "てく")),
    ("tou", "う", "v5", ("問う", "とう", "請う", "乞う")),
    ("aru", "る", "v5", ("さる", "しゃる", "ざる")),
]


@lru_cache(maxsize=4096)
def endings_at(text: str) -> tuple[Ending, ...]:
    """Every way in which the start of a text conjugates a stem before it, the plain form aside."""
    return tuple(
        Ending(length, cost, plain, conjugation, only)
        for state, plain, conjugation, only in _starts_before(text[:1])
        for length, cost in _walks(state, text, 0, 0)
        if text[:length] != plain
    )


@cache
def _starts_before(kana: str) -> list[tuple[str, str, str, tuple[str, ...]]]:
    """Those that can go on with it. Most cannot, and need not be walked."""
    return [it for it in _STARTS if any(written[:1] in ("", kana) for written, _ in _GRAPH[it[0]])]


def _walks(state: str, text: str, at: int, cost: int) -> Iterator[tuple[int, int]]:
    if state in ("end", "bare"):
        # A bare stem, such as 休み, is more often a word of its own.
        yield at, cost + _BARE_COST * (state == "bare")
        return
    for written, following in _GRAPH[state]:
        if text.startswith(written, at):
            yield from _walks(following, text, at + len(written), cost + _STEP_COST * bool(written))
