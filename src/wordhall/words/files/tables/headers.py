"""What a column's header says about it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,4}")


class Role(Enum):
    """What a column holds. The order settles a header with several: "word id" is an id."""

    ID = auto()
    MEDIA = auto()
    EXAMPLE = auto()
    COUNT = auto()
    TAGS = auto()
    LABEL = auto()
    VARIANT = auto()
    ROMAJI = auto()
    READING = auto()
    RESPONSE = auto()
    CUE = auto()
    NUMBER = auto()


_ROLE_WORDS = {
    Role.ID: "id ids guid uuid seq index idx no nr num rank row # № 番号 번호 序号",
    Role.MEDIA: "audio sound image picture url",
    Role.EXAMPLE: "example examples sentence sentences beispiel beispielsatz ejemplo exemple "
    "esempio exemplo пример 例文 例句 예문",
    Role.COUNT: "count frequency freq occurrences uses",
    Role.TAGS: "tag tags lesson chapter unit week category topic",
    Role.LABEL: "note notes info grammar comment comments remark remarks pos speech type class "
    "level gender date article artikel genus wortart 品詞 词性 품사",
    Role.VARIANT: "plural traditional forms",
    Role.READING: "reading kana hiragana furigana yomi pinyin jyutping pronunciation transcription "
    "pron phonetic ipa aussprache 読み 読み方 よみ かな ふりがな 拼音 발음 транскрипция",
    Role.ROMAJI: "romaji romanization transliteration ローマ字",
    Role.RESPONSE: "response target back answer meaning meanings definition definitions "
    "translation translations gloss bedeutung ubersetzung ruckseite significado traduccion "
    "definicion traduction signification verso vertaling betekenis tłumaczenie znaczenie 意味 訳 "
    "перевод значение переклад překlad traduzione significato traducao oversattning anlam arti "
    "意思 释义 뜻 의미",
    Role.CUE: "cue source front question word words wordlist term lemma headword entry expression "
    "phrase vocab vocabulary kanji hanzi simplified wort worter vokabel vokabeln begriff "
    "vorderseite palabra palabras vocabulario termino mot mots terme recto woord woorden słowo "
    "słowa 単語 漢字 語彙 słowko слово слова slovo slovicko parola parole palavra palavras ord "
    "kelime kata 单词 汉字 단어 spelling spellings",
    Role.NUMBER: "number numbers numeral digits",
}
# A language is known by its name in any of these.
_NAMED_IN = "uk el ro sv fi hu tr cs ru ko zh ja pt it pl nl de fr es en"
_OTHER_NAMES = {"mandarin": "zh", "farsi": "fa", "cesky": "cs", "anglicky": "en"}
# Other codes are likelier to be words: "he", "no", "to".
_BARE_CODES = {*_NAMED_IN.split(), "ar", "bg", "fa", "hr", "lt", "lv", "sk", "sl", "sr", "th"}
_EXPORTED = re.compile(rf"(cue|spelling|response) \(({LANGUAGE_TAG.pattern})\)", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+|[#№]")
_MOST_WORDS = 3


@dataclass(frozen=True)
class Header:
    roles: tuple[Role, ...] = ()
    language: str | None = None
    exported: bool = False  # written by `deck_csv`

    @property
    def role(self) -> Role | None:
        return self.roles[0] if self.roles else None

    @property
    def known(self) -> bool:
        return self != Header()


def read_header(name: str) -> Header:
    if exported := _EXPORTED.fullmatch(name):
        role = Role.RESPONSE if exported[1].lower() == "response" else Role.CUE
        return Header((role,), exported[2].lower(), exported=True)
    if (code := name.lower()) in _BARE_CODES:
        return Header(language=code)
    words, roles, languages = _words(name), roles_named(name), _languages()
    codes = (word for word in words if roles and word in _BARE_CODES)
    named = (languages[word] for word in words if word in languages)
    return Header(roles, next(named, None) or next(codes, None))


def roles_named(name: str) -> tuple[Role, ...]:
    words = _words(name)
    return tuple(role for role, known in _ROLES.items() if known.intersection(words))


def names_columns(cells: Sequence[str], share: float = 0.5) -> bool:
    """Two headers must differ, for "word, mot" and "English, inglés" are items."""
    known = [header for header in map(read_header, cells) if header.known]
    return len(set(known)) >= 2 and len(known) >= share * len(cells)


def _words(text: str) -> list[str]:
    """Empty where there are too many for a name."""
    parted = re.sub("(?<=[a-z])(?=[A-Z])", " ", text[:100])
    words = _WORD.findall(_folded(parted))
    return words if len(words) <= _MOST_WORDS else []


def _folded(text: str) -> str:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))
    return unicodedata.normalize("NFC", bare)


@cache
def _languages() -> dict[str, str]:
    from babel import Locale

    named = (each for known in _NAMED_IN.split() for each in Locale(known).languages.items())
    # Names such as Ewe and Ido are likelier to be words.
    codes = {
        _folded(name): code for code, name in named if len(code) == 2 and len(name.encode()) > 3
    }
    return codes | _OTHER_NAMES


_ROLES = {role: set(_folded(words).split()) for role, words in _ROLE_WORDS.items()}
