"""What a column's header says about it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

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
    Role.ID: "id ids guid uuid seq index idx no nr num number rank row # № 番号 번호 序号",
    Role.MEDIA: "audio sound image picture url",
    Role.EXAMPLE: "example examples sentence sentences beispiel beispielsatz ejemplo exemple "
    "esempio exemplo пример 例文 例句 예문",
    Role.COUNT: "count frequency freq occurrences uses",
    Role.TAGS: "tag tags lesson chapter unit category topic",
    Role.LABEL: "note notes comment comments pos speech type class level gender date article "
    "artikel genus wortart 品詞 词性 품사",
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
    "kelime kata 单词 汉字 단어",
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
    words = _words(name[:100])
    if len(words) > _MOST_WORDS and not _EXPORTED.fullmatch(name):
        return Header()
    if exported := _EXPORTED.fullmatch(name):
        return Header((Role[words[0].upper()],), exported[1].lower(), exported=True)
    roles = tuple(role for role, known in _ROLES.items() if known.intersection(words))
    if len(words) == 1 and words[0] in _BARE_CODES:
        return Header(language=words[0])
    return Header(roles, next((_LANGUAGES[word] for word in words if word in _LANGUAGES), None))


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
