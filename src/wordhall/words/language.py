"""Guessing the language of some words or phrases, from their script and their spelling."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from wordhall.words.built_in import built_in_words
from wordhall.words.tiles import script_of

UNSPACED = "ja", "zh", "ko", "th"
"""In these, a space does not come between every two words."""

_MOST_TEXTS = 5000
_FEWEST_WORDS = 3
_ENGLISH_SHARE = 0.8
_WORD = re.compile(r"[^\W\d_]{2,}")

# The first word of a letter's Unicode name, and the likeliest language that is written in it.
_SCRIPTS = {
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "HANGUL": "ko",
    "CJK": "zh",
    "CYRILLIC": "ru",
    "GREEK": "el",
    "HEBREW": "he",
    "ARABIC": "ar",
    "THAI": "th",
    "DEVANAGARI": "hi",
    "BENGALI": "bn",
    "TAMIL": "ta",
    "GEORGIAN": "ka",
    "ARMENIAN": "hy",
}
# Letters that tell another language of the same script.
_RELATIVES = {
    "ru": {"uk": "[іїєґ]", "sr": "[ђћ]", "bg": "ъ[бвгджзклмнпрстфхцчшщ]"},
    "ar": {"fa": "[پچژگ]"},
}

_ACCENTED = {
    "en": "",
    "es": "áéíóúüñ",
    "fr": "àâæçéèêëîïôœùûüÿ",
    "de": "äöüß",
    "nl": "éèëïöü",
    "pl": "ąćęłńóśźż",
    "cs": "áčďéěíňóřšťúůýž",
    "it": "àèéìòù",
    "pt": "áàâãçéêíóôõú",
    "fi": "äö",
    "hu": "áéíóöőúüű",
    "tr": "âçğıîöşûü",
}

# Letter groups and small words that are frequent in one language and rare in the others.
# The last five are here so that they are not taken for Spanish or German.
_SIGNS = {
    "en": r"\b(?:the|to|of|and|you|with|it)\b|\b(?:wh|th|sh|kn)|ght|ough|oa|[^e]ea[^u]|ness\b"
    r"|[^aeiouzcw]y\b|[^i]ed\b|ous\b|sh\b|th\b|ow\b|[ae]y\b|ful\b|ings\b|tch",
    "es": r"\b(?:el|los|las|una|del|por|y)\b|[ñáíú¿¡]|ón\b|[aie]d[oa]s?\b|dad\b|[^aeiou]ar\b"
    r"|(?:er|ill|it|nt|ic|os|rr)[oa]s?\b|ue[rvnlb][a-df-z]",
    "fr": r"\b(?:le|les|une|du|et|est|je|vous)\b|\b[ld]['’]|[àâçèêîôûœ]|é|eau|[eao]ux\b|oi[rst]"
    r"|ais\b|ait\b|aient\b|ez\b|eur\b|ions\b|ille\b|ou[ri]",
    "de": r"\b(?:der|die|das|ein|eine|und|ich|ist|nicht)\b|[äöüß]|sch[^aeo]|ung(?:en)?\b|[hk]eit"
    r"|lich|tz|pf|[aeou]h[lmnr]|\bzu|\bau[fs]|nde[mnrs]\b|ste[mn]\b",
    "nl": r"\b(?:het|een|ik|niet|van)\b|ij|aa|uu|oe[dfgklmnpr]|ui[dkpz]|heid|[tp]je|oo[grs]"
    r"|\bz[oeaw]|sch[aeo]|ee[fu]|ouw",
    "pl": r"[ąćęłńśźż]|[csr]z|dz|ow[aeiy]|nie|ych\b|ymi?\b|ego\b|\bwy|ej\b",
    "cs": r"[ěřů]",
    "it": r"\b(?:il|gli|di|che)\b|[ìò]|à\b|zion|zz|cch|cci|ggi|gli[aeo]|tt[aio]\b|ll[io]\b"
    r"|[aei]re\b|[ai]t[oi]\b|[nrs][ct]?i\b",
    "pt": r"\b(?:uma|os|não)\b|[ãõ]|[ln]h[ao]|eir[ao]|dade\b|vel\b|agem\b",
    "fi": r"ää|yy|ii|kk|uo|yö|ä\b|inen\b|[ls][lst]ä|[aiu]ja\b|[aiu]k[aiou]",
    "hu": r"[őű]|gy|cs|zs|sz[áéóö]|ás|á[gkrt]\b|é[gkr]\b",
    "tr": r"[ğış]|m[ae]k\b",
}


def guess_language(texts: Iterable[str]) -> str | None:
    """A two-letter code, or None where the texts leave it in doubt."""
    sample = [unicodedata.normalize("NFC", text.lower()) for text in islice(texts, _MOST_TEXTS)]
    letters = Counter(filter(str.isalpha, "".join(sample)))
    scripts: Counter[str] = Counter()
    for letter, count in letters.items():
        scripts[script_of(letter)] += count
    latin = scripts.pop("LATIN", 0)
    # A letter of Chinese or Japanese says as much as several Latin ones.
    if 3 * scripts.total() > latin:
        return _by_script(scripts, " ".join(sample))
    return "en" if _is_everyday_english(sample) else _by_spelling(sample, letters)


def _by_script(scripts: Counter[str], text: str) -> str | None:
    language = _SCRIPTS.get(scripts.most_common(1)[0][0])
    if language == "zh" and (scripts["HIRAGANA"] or scripts["KATAKANA"]):
        return "ja"
    for relative, signs in _RELATIVES.get(language or "", {}).items():
        if 200 * len(re.findall(signs, text)) > scripts.total():
            return relative
    return language


def is_english(text: str) -> bool:
    """Whether most of its words are in the built-in list, as they are spelled."""
    words = _WORD.findall(text)
    return 2 * sum(word.isascii() and word in built_in_words() for word in words) > len(words)


def _is_everyday_english(texts: list[str]) -> bool:
    """Spelling alone misleads on a few words: "car" looks Spanish, and "door" Dutch."""
    words = set(_WORD.findall(" ".join(texts)))
    if len(words) < _FEWEST_WORDS:
        return False
    english = built_in_words()
    spellings = (english.tiles.spell(word) for word in words if word.isascii())
    common = sum(level.is_common for level in map(english.commonness, spellings) if level)
    return common > _ENGLISH_SHARE * len(words)


def _by_spelling(texts: list[str], letters: Counter[str]) -> str | None:
    accented = {letter: count for letter, count in letters.items() if not letter.isascii()}
    scores: Counter[str] = Counter()
    for language, signs in _SIGNS.items():
        strangers = sum(n for each, n in accented.items() if each not in _ACCENTED[language])
        # Every language borrows a word or two, with its accents.
        if strangers <= len(texts) / 50:
            scores[language] = sum(map(bool, map(re.compile(signs).search, texts)))
    (best, score), (_, second) = [*scores.most_common(2), ("", 0), ("", 0)][:2]
    is_clear = score >= max(1.5 * second, second + 1, len(texts) / 6)
    return best if is_clear else None
