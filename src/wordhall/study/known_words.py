"""Whether a spelling is a word of its language, and so no slip of the pen."""

from functools import cache

from wordhall.study.spelling import key_of, keys_of
from wordhall.words.built_in import built_in_words
from wordhall.words.decks.built_in import built_in_decks, built_in_headings


def is_known_word(word: str, language: str) -> bool:
    """False in a language that has no dictionary here. A language's first word takes a moment."""
    if language == "en":
        return word.isascii() and word in built_in_words()
    if language == "ja":
        return key_of(word, language) in _japanese_keys()
    import simplemma

    try:
        return simplemma.is_known(word, language, low_memory=True)
    except ValueError:
        return False


@cache
def _japanese_keys() -> set[str]:
    names = (name for name, it in built_in_headings().items() if it.cue_language == "ja")
    items = (item for name in names for item in built_in_decks()[name].items)
    return {key for item in items for key in keys_of(item.cue)}
