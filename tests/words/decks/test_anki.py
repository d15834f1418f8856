"""Anki's own package is the judge: it writes what we read, and opens what we write."""

import io
import zipfile
from contextlib import closing
from datetime import date

import pytest
from anki.collection import (
    Collection,
    DeckIdLimit,
    ExportAnkiPackageOptions,
    ImportAnkiPackageOptions,
    ImportAnkiPackageRequest,
)
from anki.exporting import AnkiPackageExporter

from tests.words.decks.samples import ANKI_KINDS, goal_of, package, pairs, png, read, wav, zipped
from wordhall import BadInput
from wordhall.words.decks.anki.writer import deck_package
from wordhall.words.decks.deck import Note
from wordhall.words.decks.history import CardHistory, PastAnswer
from wordhall.words.decks.identity import carried_over
from wordhall.words.decks.media import name_of_media

NOW = 1_800_000_000
WORDS = [("猫[ねこ]", "cat"), ("犬[いぬ]", "dog"), ("鳥[とり]", "bird")]


def add(collection, note_type, deck, fields, tags=()):
    note = collection.new_note(note_type)
    note.fields, note.tags = list(fields), list(tags)
    collection.add_note(note, collection.decks.id(deck))
    return note


def vocabulary_type(collection):
    """As shared decks have it: a rank first, and the meaning before the word."""
    models = collection.models
    model = models.new("Vocabulary")
    for name in ("Rank", "Sense", "Headword", "Audio", "Photo"):
        models.add_field(model, models.new_field(name))
    for name, front, back in (
        ("Read", "{{Rank}}. {{kanji:Headword}}", "{{Photo}}{{Sense}}{{Audio}}"),
        ("Say", "{{Sense}}", "{{furigana:Headword}}"),
    ):
        template = models.new_template(name) | {"qfmt": front, "afmt": "{{FrontSide}}<hr>" + back}
        models.add_template(model, template)
    models.add(model)
    return model


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("anki")
    with closing(Collection(str(folder / "mine.anki2"))) as collection:
        model = vocabulary_type(collection)
        for rank, (word, sense) in enumerate(WORDS):
            sound = collection.media.write_data(f"{sense} é.wav", wav(rank))
            photo = collection.media.write_data(f"{sense}&.png", png(rank)).replace("&", "&amp;")
            fields = str(rank + 1), sense, word, f"[sound:{sound}]", f'<img src="{photo}">'
            note = add(collection, model, f"Zoo::{'Pets' if rank < 2 else 'Wild'}", fields, ["n5"])
        for card, rating in zip(note.cards(), (3, 1), strict=True):
            card.start_timer()
            collection.sched.answerCard(card, rating)
        gaps = ["{{c1::猫}}と{{c2::犬::pet}}", "Cats and dogs"]
        add(collection, collection.models.by_name("Cloze"), "Zoo", gaps)
        for kind in ANKI_KINDS[1:]:
            options = ExportAnkiPackageOptions(
                with_scheduling=True, with_media=True, legacy=kind == "anki21"
            )
            limit = DeckIdLimit(collection.decks.id("Zoo"))
            collection.export_anki_package(
                out_path=str(folder / kind), options=options, limit=limit
            )
        oldest = AnkiPackageExporter(collection)
        oldest.includeSched = False
        oldest.exportInto(str(folder / "anki2.apkg"))
        (folder / "anki2.apkg").rename(folder / "anki2")
    return {kind: (folder / kind).read_bytes() for kind in ANKI_KINDS}


@pytest.mark.parametrize("kind", ANKI_KINDS)
def test_what_anki_writes_is_read_whole(packages, kind):
    media = {}
    reading = read(packages[kind], media.__setitem__)
    items = {item.response.text: item for item in reading.deck.items}
    cat, gaps = items["cat"], items["猫; 犬"]
    assert (reading.deck.title, len(items), reading.media_count) == ("Zoo", 4, 6)
    assert (cat.cue.text, cat.cue.reading, cat.subdeck, cat.tags) == ("猫", "ねこ", "Pets", ("n5",))
    assert (media[cat.cue.sound], media[cat.response.picture]) == (wav(0), png(0))
    assert (gaps.cue.text, gaps.sentences[0].cue.text) == ("[…]と[pet]", "Cats and dogs")
    answers = [(each.item_id, each.card, each.rating) for each in reading.history]
    bird = items["bird"].id
    assert answers == ([] if kind == "anki2" else [(bird, "understand", 3), (bird, "produce", 1)])
    assert read(goal_of(reading, media)).deck == reading.deck


def test_other_fields_become_notes_and_a_long_glossary_is_one_of_them(tmp_path):
    senses = [f"sense {number} of it" for number in range(60)]
    glossary = "".join(f"<li>{each}</li>" for each in senses)
    with closing(Collection(str(tmp_path / "mine.anki2"))) as collection:
        model = collection.models.by_name("Basic")
        for name in ("Mnemonic", "Rank"):
            collection.models.add_field(model, collection.models.new_field(name))
        collection.models.update_dict(model)
        add(collection, model, "Zoo", ["掛ける", f"<ol>{glossary}</ol>", "<b>Hang</b> on", "1"])
        add(collection, model, "Zoo", ["犬", "dog", "", "2"])
        options = ExportAnkiPackageOptions()
        collection.export_anki_package(out_path=str(tmp_path / "a"), options=options, limit=None)
    reading = read((tmp_path / "a").read_bytes())
    long, short = reading.deck.items
    assert long.response.text == "; ".join(senses[:8])
    assert long.notes == (Note("Back", "; ".join(senses)), Note("Mnemonic", "Hang on"))
    assert (short.notes, reading.skipped) == ((), ())
    assert read(goal_of(reading)).deck == reading.deck
    again = read(b"".join(deck_package(reading.deck, {}.get, {}, NOW))).deck.items
    assert carried_over(reading.deck.items, again) == [long, short]


def test_a_subdeck_or_a_tag_can_be_chosen(packages):
    pets = read(packages["anki21b"], part="pets")
    assert (pairs(pets), pets.answer_count) == ([("猫", "cat"), ("犬", "dog")], 0)
    assert len(read(packages["anki21b"], part="n5").deck.items) == 3
    with pytest.raises(BadInput, match='The file has "Pets", "Wild", "n5"'):
        read(packages["anki21b"], part="Farm")


def test_anki_opens_what_we_write_and_so_do_we(packages, tmp_path):
    media = {}
    deck = read(packages["anki21b"], media.__setitem__).deck
    cat = next(item for item in deck.items if item.response.text == "cat")
    past = CardHistory(
        [PastAnswer(cat.id, "produce", NOW - 99, 3)], date(2027, 2, 1), 40, 41.5, 5.0, 0
    )
    content = b"".join(deck_package(deck, media.get, {(cat.id, "produce"): past}, NOW))
    (path := tmp_path / "ours.apkg").write_bytes(content)
    with closing(Collection(str(tmp_path / "theirs.anki2"))) as collection:
        options = ImportAnkiPackageOptions(with_scheduling=True)
        collection.import_anki_package(
            ImportAnkiPackageRequest(package_path=str(path), options=options)
        )
        assert (collection.note_count(), collection.card_count()) == (4, 6)
        (card,) = map(collection.get_card, collection.find_cards("deck:Zoo::Pets is:review"))
        assert (card.ivl, card.memory_state.stability) == (40, 41.5)
        assert ("cat" in card.question(), "ねこ" in card.answer()) == (True, True)
        assert not collection.media.check().missing
        assert collection.media.have(cat.cue.sound)
    again = read(content)
    assert (again.deck, again.history) == (deck, past.answers)


@pytest.mark.parametrize("start", ["fffa", "fffb", "fff2", "fff3", "ffe2", "ffe3"])
def test_an_mp3_with_no_tag_is_known_by_its_first_frame(start):
    assert name_of_media(bytes.fromhex(f"{start}90c4") + bytes(400)).endswith(".mp3")


def with_media(field, content):
    collection = zipfile.ZipFile(io.BytesIO(package([(field, "one"), ("b", "two")], "anki2")))
    parts = {"collection.anki2": collection.read("collection.anki2")}
    return zipped(parts | {"media": '{"0": "a.png"}', "0": content})


def test_a_side_may_be_only_a_picture():
    cue = read(with_media('<img src="a.png">', png())).deck.items[0].cue
    assert (cue.text, cue.picture) == ("", name_of_media(png()))


def test_media_are_known_by_their_content_and_have_a_limit():
    reading = read(with_media('a<img src="a.png">', b"<svg onload='go()'/>"))
    assert (reading.media_count, reading.notes[-1].endswith('first "a.png".')) == (0, True)
    with pytest.raises(BadInput, match="limit of 10 MB"):
        read(with_media('a<img src="a.png">', png() + bytes(10 << 20)))
