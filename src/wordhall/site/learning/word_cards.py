"""Making cards of anagrams and hooks from a word list."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from wordhall.errors import BadInput
from wordhall.messages import Message, MessageData
from wordhall.refusals import Conflict
from wordhall.site.accounts.queries import lock_player
from wordhall.site.common import Player, Tx, clean_title
from wordhall.site.learning.collecting import add_card, own_deck, own_decks
from wordhall.site.learning.definitions import follow_lists
from wordhall.site.learning.queries.notebook import StoredNotebook
from wordhall.site.vocabulary.decks.actions.items import extend_deck
from wordhall.site.vocabulary.decks.actions.whole import make_deck
from wordhall.site.vocabulary.decks.queries.decks import SavedDeck
from wordhall.site.vocabulary.decks.source import StoredDeck
from wordhall.site.vocabulary.views import Listed
from wordhall.study.cards import ANAGRAMS
from wordhall.study.word_cards import CardKind, items_for, subjects_found, subjects_of
from wordhall.words.decks.deck import Item
from wordhall.words.finding import WordQuery
from wordhall.words.lists.reader import read_pasted_words
from wordhall.words.word_list import WordList

_OWN_WORDS, _MOST_SUBJECTS, _NAMED = "My words", 5000, 20


@dataclass(frozen=True, kw_only=True)
class MadeCards(Listed):
    """The deck that got the cards. The player `had` some already, in it or in another."""

    added: int
    had: int = 0
    notes: list[Message] = field(default_factory=list)
    messages: list[MessageData] = field(default_factory=list)


def make_anagram_deck(
    tx: Tx,
    player: Player,
    title: str,
    words: WordList,
    source: WordQuery | str,
    kind: CardKind = "anagrams",
    first: int = 1,
    merge: bool = False,
) -> MadeCards:
    """From a search, whose `likeliest` counts alphagrams for anagrams, or from pasted words."""
    if isinstance(source, str):
        subjects, notes = _pasted(source, words, kind)
    else:
        subjects, notes = subjects_found(words, source, first, kind), []
    if first > 1 and not subjects:
        raise BadInput("That range begins after the last that there is.", field="first")
    if not 0 < len(subjects) <= _MOST_SUBJECTS:
        raise BadInput(
            "A deck is made of 1 to {most:,} alphagrams. Change the search."
            if kind == ANAGRAMS
            else "Cards are made of 1 to {most:,} words at a time. Change the search.",
            most=_MOST_SUBJECTS,
        )
    if not (items := items_for(subjects, words, kind)):
        raise BadInput("None of these words takes a hook.", code="no_hooks")
    if hookless := len(subjects) - len({item.cue.text.strip("?") for item in items}):
        notes.append(
            Message(
                "Words that take no hook, and so have no card: {count:,}.",
                code="hookless",
                count=hookless,
            )
        )
    if merge:
        made = merge_cards(tx, player, title, items, [words])
    else:
        follow_lists(tx, deck := make_deck(tx, player, title, items), [words])
        made = _made(deck, player, len(items), 0)
    return replace(made, notes=notes, messages=[each.data for each in notes])


def merge_cards(
    tx: Tx,
    player: Player,
    title: str,
    items: Sequence[Item],
    lists: Collection[WordList],
    is_urgent: bool = False,
) -> MadeCards:
    """Into the player's deck of this title, so that none is asked twice or starts again.

    One that they have in any deck stays there, and is brought up to date. If it `is_urgent` and
    they have yet to meet it, it comes before the rest of that deck. `lists` are those that the
    items were made from.
    """
    box = own_deck(tx, player, title := clean_title(title))
    held = _held(tx, player, box, items)
    had = {item.id for own in held.values() for item, _ in own}
    new = [item for item in items if item.id not in had]
    changes = {deck: [now for was, now in own if was != now] for deck, own in held.items()}
    if new and box:
        changes[box] = [*changes.get(box, ()), *new]
    elif new:
        box = _make_only_deck(tx, player, title, new)
    saved = {deck: extend_deck(tx, player, deck, some) for deck, some in changes.items() if some}
    for deck, own in held.items() if is_urgent else ():
        met = StoredNotebook.of(tx, player.id, deck.name).cards_of(it.id for _, it in own)
        for item in (item for _, item in own if deck != box and item.id not in met):
            add_card(tx, player, deck.name, item)
    for deck in {*held, *([box] if box and new else ())}:
        follow_lists(tx, deck, lists)
    shown = box if box and new else max(held, key=lambda deck: len(held[deck]))
    return _made(saved.get(shown, shown), player, len(new), len(had))


def add_word(tx: Tx, player: Player, word: str, words: WordList) -> Listed:
    """Its alphagram joins the player's own deck of words, and their cards."""
    if word not in words:
        raise BadInput("{word:quoted} is not in the word list.", code="not_a_word", word=word)
    plain = words.tiles.write(words.tiles.spell_word(word.strip()))
    items = anagram_items([plain], words)
    old = own_deck(tx, player, _OWN_WORDS)
    deck = extend_deck(tx, player, old, items) if old else make_deck(tx, player, _OWN_WORDS, items)
    follow_lists(tx, deck, [words])
    add_card(tx, player, deck.name, items[0])
    return Listed.of(deck, player)


def anagram_items(words: Sequence[str], listed: WordList) -> list[Item]:
    return items_for(subjects_of(words, listed, "anagrams"), listed, "anagrams")


_Held = dict[SavedDeck, list[tuple[Item, Item]]]
"""By deck, the items as they are and as they should be."""


def _held(tx: Tx, player: Player, box: SavedDeck | None, items: Sequence[Item]) -> _Held:
    """Outside the `box`, one with another answer is from another word list, and is another card."""
    wanted, held = {item.id: item for item in items}, _Held()
    for deck in (each for each in own_decks(tx, player) if each.item_set):
        pairs = ((was, wanted[was.id]) for was in StoredDeck(tx, deck).find(wanted))
        if same := [(was, now) for was, now in pairs if deck == box or was.key == now.key]:
            held[deck] = [(was, _updated(was, now)) for was, now in same]
    return held


def _updated(was: Item, now: Item) -> Item:
    """It keeps any picture, sound or sentence that the player gave it."""
    response = replace(was.response, text=now.response.text)
    return replace(was, response=response, notes=now.notes or was.notes)


def _make_only_deck(tx: Tx, player: Player, title: str, items: Sequence[Item]) -> SavedDeck:
    made = make_deck(tx, player, title, items)
    lock_player(tx, player.id)
    if sum(deck.title == title for deck in own_decks(tx, player)) > 1:
        raise Conflict("These cards were being made already. Try again.")
    return made


def _made(deck: SavedDeck, player: Player, added: int, had: int) -> MadeCards:
    return MadeCards(**vars(Listed.of(deck, player)), added=added, had=had)


def _pasted(text: str, words: WordList, kind: CardKind) -> tuple[list[str], list[Message]]:
    """For anagrams, a word's letters in any order will do."""
    read = read_pasted_words(text, words.tiles)
    given = list(map(words.tiles.write, read.uses))
    known = {it: bool(words.find(it) if kind == ANAGRAMS else it in words) for it in given}
    notes = [
        *read.notes,
        *(
            Message("Line {line}: {why}.", code="pasted_line", line=it.line, why=it.reason)
            for it in read.skipped[:_NAMED]
        ),
    ]
    if lacking := [word.upper() for word in given if not known[word]]:
        notes.append(
            Message(
                "Not in the word list ({count:,}): {words}.",
                code="not_in_list",
                count=len(lacking),
                words=lacking[:_NAMED] + ["…"] * (len(lacking) > _NAMED),
            )
        )
    if len(lacking) == len(given):
        raise BadInput("None of these is in the word list.", field="pasted")
    return subjects_of(filter(known.get, given), words, kind), notes
