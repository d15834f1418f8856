"""EDICT, Japanese to English: a line for each spelling and reading of a word."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from wordhall.words.headwords import GRAMMAR, Entry, key_of

EDICT = Path("/usr/share/edict/edict")
LINE = re.compile(r"(\S+) (?:\[(\S+)\] )?/(.+)/")
NOTES = re.compile(r"(?:\([\w,-]+\) |\{\w+\} )+", re.ASCII)
# What begins a sense. A gloss may begin with brackets too, as "(have) done" does.
PART = re.compile(
    r"n|n-\w+|pn|v[1245knrsz][\w-]*|v[it]|v-unspec|adj-\w+|adv(-to)?|aux(-\w+)?|exp|int|prt|conj|cop"
    r"|ctr|num|pref|suf|unc"
)
SPELLING_NOTES = {"ateji", "gikun", "iK", "ik", "io", "oK", "ok", "oik", "uK"}
ODD_SPELLINGS = SPELLING_NOTES - {"ateji", "gikun", "uK"}
LABELS = {
    "abbr": "abbreviation",
    "arch": "archaic",
    "col": "colloquial",
    "comp": "computing",
    "derog": "derogatory",
    "fam": "familiar",
    "hon": "honorific",
    "hum": "humble",
    "id": "idiom",
    "obs": "obsolete",
    "obsc": "obscure",
    "pol": "polite",
    "sl": "slang",
    "vulg": "vulgar",
}
AFFIXES = {"ctr", "n-pref", "n-suf", "pref", "suf"}
UNSHOWN = {"uk", "on-mim", "yoji", *SPELLING_NOTES}
KINDS = {"prt": GRAMMAR, "aux": GRAMMAR, "cop": GRAMMAR, "adv": "adverb", "adj": "adjective"}
KINDS |= {"v": "verb", "num": "", "n": "noun"}
CONJUGATIONS = {"v1": "v1", "v5": "v5", "vk": "vk", "vz": "vz", "vs-i": "vs", "vs-s": "vs"}
# Nothing counts readings. Model-labelled: the likeliest, where `order` would choose another.
LIKELIEST = (
    "一いち 上うえ 下した 他ほか 入るはいる 基もと 外そと 子こ 市場いちば 床ゆか 心こころ 御お "
    "本ほん 条じょう 末すえ 柄がら 空そら 角かど 間あいだ 開くひらく 音おと 頭あたま 風かぜ "
    "龍りゅう 明日あした 支えささえ 人事じんじ 七なな 九きゅう 四よん 何なに 未み 無む 笑わらい"
)
MOST_SENSES, MOST_GLOSSES = 12, 4
# Rarities: at most that of a common word that was not counted, and of any other.
COMMON, UNCOMMON = 55, 75
# What is added to them.
AFFIX, NOT_MARKED_COMMON, OVERSHADOWED, ODD, UNUSUAL_SCRIPT = 2, 6, 20, 20, 12


@dataclass(frozen=True)
class Word:
    text: str
    reading: str
    senses: tuple[str, ...]
    tags: tuple[str, ...]
    first_tags: frozenset[str]
    is_common: bool

    @property
    def is_usually_kana(self) -> bool:
        return bool(self.reading) and "uk" in self.first_tags

    @property
    def is_affix(self) -> bool:
        return self.first_tags.isdisjoint({"n", "prt"}) and bool(self.first_tags & AFFIXES)

    @property
    def usual_text(self) -> str:
        return self.reading if self.is_usually_kana else self.text

    def entry(self, rarity: int) -> Entry:
        part = next(filter(PART.fullmatch, self.tags), "")
        kind = next((kind for start, kind in KINDS.items() if part.startswith(start)), "")
        inflects = {
            it for tag in self.tags for at, it in CONJUGATIONS.items() if tag.startswith(at)
        }
        inflects |= {"adj-i"}.intersection(self.tags)
        return Entry(self.text, self.reading, kind, " ".join(sorted(inflects)), rarity, self.senses)


def edict_lines() -> Iterator[tuple[str, ...]]:
    """Each one's word, its reading or nothing, and its glosses between slashes."""
    lines = EDICT.read_text("euc_jp").splitlines()
    return (found.groups("") for found in map(LINE.fullmatch, lines) if found)


def read_edict(shares: Mapping[str, float]) -> Iterator[tuple[str, Entry]]:
    """Each word under its spelling and its reading. `shares` say how often each is written."""
    words = [_word(*line) for line in edict_lines()]
    likeliest = set(LIKELIEST.split())
    # A count does not say which word was meant, so it goes to those that are marked as common.
    common = {it for word in words if word.is_common for it in (word.usual_text, word.reading)}

    def rarity(word: Word, text: str) -> int:
        counted = round(-10 * math.log10(shares.get(text, 1e-10)))
        if word.is_common:
            return min(counted, COMMON) + AFFIX * word.is_affix
        is_odd = not word.first_tags.isdisjoint({"arch", "obs", "obsc", *ODD_SPELLINGS})
        shaded = max(counted + OVERSHADOWED, COMMON) if text in common else counted
        return min(shaded, UNCOMMON) + NOT_MARKED_COMMON + ODD * is_odd

    def order(word: Word) -> tuple[float, ...]:
        """Settles ties: between the readings of one spelling, and the spellings of one reading."""
        is_chosen = word.text + word.reading in likeliest
        return not word.is_common, not is_chosen, -shares.get(word.reading, 0), -len(word.senses)

    in_kana = set[tuple[str, tuple[str, ...]]]()
    for word in sorted(words, key=order):
        entry = word.entry(rarity(word, word.text))
        if word.is_usually_kana:
            yield key_of(word.text), entry._replace(rarity=entry.rarity + UNUSUAL_SCRIPT // 2)
            if (same := (word.reading, word.senses)) not in in_kana:
                in_kana.add(same)
                kana = entry._replace(word=word.reading, reading="")
                yield key_of(word.reading), kana._replace(rarity=rarity(word, word.reading))
        else:
            yield key_of(word.text), entry
            if word.reading:
                pointer = entry._replace(senses=(), kind="", rarity=entry.rarity + UNUSUAL_SCRIPT)
                yield key_of(word.reading), pointer


def _word(text: str, reading: str, body: str) -> Word:
    senses: list[tuple[list[str], list[str]]] = []
    for gloss in body.removesuffix("/(P)").split("/"):
        notes = NOTES.match(gloss)
        tags = re.findall(r"[\w-]+", notes[0]) if notes else []
        if notes and any(map(PART.fullmatch, tags)):
            senses.append((tags, [gloss[notes.end() :]]))
        elif senses:
            senses[-1][1].append(gloss)
        else:
            senses.append(([], [gloss]))
    return Word(
        text,
        reading,
        tuple(_sense(*each) for each in senses[:MOST_SENSES]),
        tuple(tag for tags, _ in senses for tag in tags),
        frozenset(senses[0][0]),
        body.endswith("/(P)"),
    )


def _sense(tags: Iterable[str], glosses: list[str]) -> str:
    """Notes that are not grammar stay, in brackets, which an answer to a card may leave out."""
    shown = (it for it in tags if not (it.isdigit() or it in UNSHOWN or PART.fullmatch(it)))
    labels = "".join(f"({LABELS.get(it, it)}) " for it in shown)
    return labels + "; ".join(glosses[:MOST_GLOSSES])
