"""What a column's header says about it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from wordhall.words.decks.gathering import LANGUAGE_TAG


class Role(Enum):
    """In the order that settles a header with several: "word id" is an id."""

    ID = auto()
    EXTRA = auto()
    READING = auto()
    ROMAJI = auto()
    RESPONSE = auto()
    CUE = auto()


_ROLE_WORDS = {
    Role.ID: "id ids guid uuid seq index idx no nr num number rank row # № 番号",
    Role.EXTRA: "tag tags note notes comment comments example examples sentence pos speech type "
    "level lesson chapter unit category gender audio sound image picture url date frequency "
    "article artikel beispiel ejemplo exemple 例文 品詞",
    Role.READING: "reading kana hiragana furigana yomi pinyin pronunciation transcription ipa "
    "読み 読み方 よみ かな ふりがな",
    Role.ROMAJI: "romaji romanization transliteration ローマ字",
    Role.RESPONSE: "response target back answer meaning meanings definition definitions "
    "translation gloss bedeutung ubersetzung ruckseite significado traduccion definicion "
    "traduction signification verso vertaling betekenis tłumaczenie znaczenie 意味 訳 "
    "перевод значение переклад překlad traduzione significato traducao",
    Role.CUE: "cue source front question word words term expression phrase vocab vocabulary "
    "kanji hanzi wort vokabel begriff vorderseite palabra termino mot terme recto woord słowo "
    "単語 漢字 語彙 słowko слово slovo slovicko parola palavra",
}
_LANGUAGE_NAMES = {
    "en": "english englisch ingles anglais engels angielski anglicky английский 英語",
    "es": "spanish espanol spanisch espagnol spaans hiszpanski スペイン語",
    "fr": "french francais franzosisch frances frans francuski フランス語",
    "de": "german deutsch aleman allemand duits niemiecki ドイツ語",
    "nl": "dutch nederlands niederlandisch",
    "pl": "polish polski polnisch",
    "it": "italian italiano italienisch italien",
    "pt": "portuguese portugues",
    "ja": "japanese japanisch japones japonais 日本語",
    "zh": "chinese mandarin 中文 中国語",
    "ko": "korean 한국어",
    "cs": "czech cestina cesky",
    "ru": "russian русский",
    "uk": "ukrainian",
    "ar": "arabic",
    "he": "hebrew",
    "hi": "hindi",
    "el": "greek",
    "la": "latin latein",
    "sv": "swedish svenska",
    "tr": "turkish turkce",
    "vi": "vietnamese",
}
# A code alone is a header only where it is no common word as well.
_BARE_CODES = {"en", "es", "fr", "de", "nl", "pl", "pt", "ja", "zh", "ko", "ru"}
_EXPORTED = re.compile(rf"(?:cue|response) \(({LANGUAGE_TAG.pattern})\)", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+|[#№]")
_MOST_WORDS = 3


@dataclass(frozen=True)
class Header:
    role: Role | None = None
    language: str | None = None
    exported: bool = False  # written by `deck_csv`

    @property
    def known(self) -> bool:
        return self != Header()


def read_header(name: str) -> Header:
    words = _words(name[:100])
    if len(words) > _MOST_WORDS and not _EXPORTED.fullmatch(name):
        return Header()
    if exported := _EXPORTED.fullmatch(name):
        return Header(Role[words[0].upper()], exported[1].lower(), exported=True)
    role = next((role for role, known in _ROLES.items() if known.intersection(words)), None)
    if len(words) == 1 and words[0] in _BARE_CODES:
        return Header(language=words[0])
    return Header(role, next((_LANGUAGES[word] for word in words if word in _LANGUAGES), None))


def names_columns(cells: Sequence[str], share: float = 0.5) -> bool:
    """Two headers must differ, for "word, mot" and "English, inglés" are items."""
    known = [header for header in map(read_header, cells) if header.known]
    return len(set(known)) >= 2 and len(known) >= share * len(cells)


def _words(text: str) -> list[str]:
    parted = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", parted.casefold()))
    return _WORD.findall(unicodedata.normalize("NFC", bare))


_ROLES = {role: set(_words(words)) for role, words in _ROLE_WORDS.items()}
_LANGUAGES = {word: code for code, names in _LANGUAGE_NAMES.items() for word in _words(names)}
