"""What worksheets put around a word: numbers, bullets, emphasis and articles."""

import re
from collections import Counter
from collections.abc import Iterable

# Word's own bullets are pasted as characters of a private range.
LIST_MARK = re.compile(
    r"\s*(?:(\d+)[.)] +|[-*+–·◦▪■□●○☐✓✔➢]\s+(?:\[[ x]\] )?|[•\uf0a7\uf0b7\uf0d8\uf0fc]\s*)"
)
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|__?|`)(?=[^\s*_`])([^*_`]+)\1(?!\w)")
_LINK = re.compile(r"\[([^\[\]]+)\]\((?:https?:|[./#])[^()]*\)")
ARTICLES = {
    "en": "to|an?|the",
    "es": "el|l[ao]s?|un|una",
    "fr": "l[ae]|les|une?|des|se|[ls]['’]",
    "de": "der|die|das|eine?|sich",
    "nl": "de|het|een",
    "it": "il|l[aeo]|i|gli|un[ao]?|l['’]",
    "pt": "[oa]s?|uma?",
}


def _article_pattern(words: str) -> re.Pattern[str]:
    """An article, or several as in "el/la", with a word after it."""
    return re.compile(rf"(?:{words})(?: ?/ ?(?:{words}))*(?:(?<=['’])| )(?=[^\W\d])", re.IGNORECASE)


_ARTICLE_IN = {language: _article_pattern(words) for language, words in ARTICLES.items()}
_ANY_ARTICLE = _article_pattern("|".join(ARTICLES.values()))


def without_list_mark(text: str) -> str:
    mark = LIST_MARK.match(text)
    return (text[mark.end() :] if mark else text).strip()


def without_markdown(text: str) -> str:
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))


def without_article(entry: str, language: str | None = None) -> str:
    """The word of "der Hund", "l'école" or "to eat". Without a language, any article counts."""
    pattern = _ANY_ARTICLE if language is None else _ARTICLE_IN.get(language)
    article = pattern.match(entry) if pattern else None
    return entry[article.end() :] if article else entry


def language_of_articles(entries: Iterable[str]) -> str | None:
    """The one language that has more of these entries' articles than any other."""
    found = Counter(
        language for entry in entries for language, it in _ARTICLE_IN.items() if it.match(entry)
    )
    (best, count), (_, second) = [*found.most_common(2), (None, 0), (None, 0)][:2]
    return best if count > second else None
