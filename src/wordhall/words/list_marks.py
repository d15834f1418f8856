"""What worksheets put around a word: numbers, articles, definitions and blanks to fill in."""

import re

DEFINITION_MARK = re.compile(r"\s*[\t:=(\[]|\s+[-–—]\s|\s{2,}|\s+#")

# Word's own bullets are pasted as characters of a private range.
BULLET = r"(?:[-*–·◦▪■□●○☐✓✔➢]\s+|[•\uf0a7\uf0b7\uf0d8\uf0fc]\s*)"

_LIST_MARK = re.compile(rf"(?:\d+\s*[.):]\s*|\d+\s+(?:[-–]\s+)?|{BULLET})(?=[^\W\d])")
_NUMBERED_WORD = re.compile(r"\d++[.)]\s*+([^\W\d]++)[\s,;]*+")
_NUMBERED_WORDS = re.compile(rf"(?:{_NUMBERED_WORD.pattern}){{2,}}+")
_FORM_FIELD = re.compile(r"(?:name|date|class|score) *: *_{3}", re.IGNORECASE)
_ARTICLE = re.compile(
    r"(?:(?:the|an?|to|el|las?|los|una?|les?|une|der|die|das|eine?|de|het|een|il|lo) |l['’])"
    r"(?=[^\W\d]+$)",
    re.IGNORECASE,
)


def split_word(text: str) -> tuple[str, str]:
    """A line's entry without its list number, and what follows a mark such as a colon."""
    if _FORM_FIELD.match(text):
        return text, ""
    if mark := _LIST_MARK.match(text):
        text = text[mark.end() :]
    word, *rest = DEFINITION_MARK.split(text, maxsplit=1)
    return " ".join(word.strip('"“”,;').split()) or text, "".join(rest).strip(" )]")


def numbered_words(line: str) -> list[str]:
    """The words of a line that holds several, each with its number: "1. cat  6. dog"."""
    return _NUMBERED_WORD.findall(line) if _NUMBERED_WORDS.fullmatch(line) else []


def without_article(entry: str) -> str:
    """The word of "der Hund", "l'école" or "to eat". Any other entry stays as it is."""
    article = _ARTICLE.match(entry)
    return entry[article.end() :] if article else entry
