"""The one note type that other programs may fill, as an item and back."""

import html
import re
from collections.abc import Mapping
from dataclasses import replace

from wordhall.errors import BadInput
from wordhall.words.decks.builder import LONGEST_TEXT
from wordhall.words.decks.clues import sentence_with
from wordhall.words.decks.deck import Item, Note, Phrase, Sentence
from wordhall.words.decks.glossary import with_glossary, with_notes
from wordhall.words.decks.markup import glossary_text, media_in, plain_text, split_reading
from wordhall.words.decks.media import is_picture
from wordhall.words.language import guess_language, is_english

MODEL = "Wordhall"
FIELDS = "Word", "Reading", "Meaning", "Sentence", "Sound", "Picture"

_BOLD = re.compile(r"<b>([^<]+)</b>")
# asbplayer names its files so, and they are of a whole subtitle.
_CLIP = "asbp_"


def word_in(fields: Mapping[str, str]) -> str:
    """A note with no word is of its sentence."""
    return _text(fields.get("Word", "")) or _text(fields.get("Sentence", ""))


def blank_item(fields: Mapping[str, str]) -> Item:
    """In the languages that a note seems to have."""
    word, meaning = word_in(fields), glossary_text(fields.get("Meaning", ""))
    written = [word, *(plain_text(fields.get(name, "")) for name in ("Reading", "Sentence"))]
    language = guess_language(written) or ("en" if is_english(word) else "und")
    return Item(Phrase("", language), Phrase("", guess_language([meaning]) or "en"))


def files_named(fields: Mapping[str, str]) -> list[str]:
    return [name for field in ("Sound", "Picture") for name in media_in(fields.get(field, ""))]


def filled(item: Item, fields: Mapping[str, str], media: Mapping[str, str]) -> Item:
    """With the fields that are given, and with `media`: our names of files, by their sender's."""
    if unknown := fields.keys() - FIELDS:
        raise BadInput("The note type has no field {name:quoted}.", name=min(unknown))
    cue = item.cue
    if word := _text(fields.get("Word", "")) or (not cue.text and word_in(fields)):
        reading = split_reading(plain_text(fields.get("Word", "")))[1] or None
        cue = cue if word == cue.text else Phrase(word, cue.language, reading, sound=cue.sound)
    if "Reading" in fields:
        text, bracketed = split_reading(plain_text(fields["Reading"]))
        reading = bracketed or text or cue.reading
        cue = replace(cue, reading=None if reading == cue.text else reading, romaji=None)
    item = replace(item, cue=cue)
    if (meaning := glossary_text(fields.get("Meaning", ""))) not in ("", item.response.text):
        item = with_glossary(item, meaning, "Meaning")
    item = _with_sentence(item, fields.get("Sentence", ""))
    for called, name in media.items():
        item = _with_file(item, name, called.startswith(_CLIP))
    return item


def fields_of(item: Item) -> dict[str, str]:
    cue, response = item.cue, item.response
    said = item.sentences[0].cue if item.sentences else Phrase("", cue.language)
    sentence, marked = html.escape(said.text), html.escape(said.marked or "")
    sound, picture = cue.sound or said.sound, response.picture
    values = (
        *map(html.escape, (cue.text, cue.reading or "", response.text)),
        sentence.replace(marked, f"<b>{marked}</b>", 1) if marked else sentence,
        f"[sound:{sound}]" if sound else "",
        f'<img src="{picture}">' if picture else "",
    )
    return dict(zip(FIELDS, values, strict=True))


def _text(markup: str) -> str:
    return split_reading(plain_text(markup))[0]


def _with_sentence(item: Item, markup: str) -> Item:
    text = _text(markup)
    if text in ("", item.cue.text, item.first_sentence):
        return item
    if len(text) > LONGEST_TEXT:
        return with_notes(item, [Note("Sentence", text)])
    said = sentence_with(item.cue, text).cue
    if (bold := _BOLD.search(markup)) and (marked := _text(bold[1])) in text:
        said = replace(said, marked=marked or None)
    return replace(item, sentences=(Sentence(said), *item.sentences[1:]))


def _with_file(item: Item, name: str, is_clip: bool) -> Item:
    if is_picture(name):
        return replace(item, response=replace(item.response, picture=name))
    if is_clip and item.sentences:
        first, *rest = item.sentences
        return replace(item, sentences=(replace(first, cue=replace(first.cue, sound=name)), *rest))
    return replace(item, cue=replace(item.cue, sound=name))
