"""Homework that keeps its words and its answers, sleeping cards, class owners, and the bin.

Each assignment is given the words and the marks that its report showed. A test or a round gets back
any that it asked and that its deck has lost.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op
from pydantic import TypeAdapter

from wordhall.study.cards import has_side
from wordhall.study.questions import sides_of
from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.decks.deck import Deck, Item
from wordhall.words.decks.identity import is_rewritten

revision = "0017"
down_revision = "0016"

_ROW_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_ITEM, _DECK = TypeAdapter(Item), TypeAdapter(Deck)
_OUT_OF = re.compile(r"\d+ of (\d+) right")
_ANSWER = "assignment", "player_id", "item_id", "at", "verdict", "prompt", "expected", "given"
_ANSWERS = sa.table("homework_answers", *map(sa.column, (*_ANSWER, "side", "remarked")))

_Answer = dict[str, Any]


def upgrade() -> None:
    _add_to_words()
    _add_to_study()
    _add_to_classes()
    for row in _rows("SELECT id, class_id, created_at, task FROM assignments"):
        _convert(row, json.loads(row.task))
    with op.batch_alter_table("attempts") as attempts:
        attempts.drop_column("marks")


def _add_to_words() -> None:
    for table in ("decks", "named_lists"):
        op.add_column(table, sa.Column("deleted_at", sa.Double))
        op.add_column(table, sa.Column("deleted_by", sa.Text))
    op.add_column("decks", sa.Column("choices", sa.Text))
    op.create_index("ix_decks_item_set", "decks", ["item_set"])
    op.create_table("erased_names", sa.Column("name", sa.Text, primary_key=True))
    op.create_table(
        "former_items",
        sa.Column("item_set", sa.Text, sa.ForeignKey("item_sets.id"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("item", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Index("ix_former_items_key", "item_set", "key"),
    )
    op.create_table(
        "kept_media",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "kept_media_uses",
        sa.Column("holder", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, sa.ForeignKey("kept_media.name"), primary_key=True, index=True),
    )


def _add_to_study() -> None:
    op.add_column("notebooks", sa.Column("checked", sa.Text))
    op.create_index("ix_notebooks_deck", "notebooks", ["deck"])
    op.create_table(
        "sleeping_cards",
        sa.Column("notebook", sa.Text, sa.ForeignKey("notebooks.id"), primary_key=True),
        sa.Column("item_id", sa.Text, primary_key=True),
        sa.Column("side", sa.Text, primary_key=True),
        sa.Column("queue", sa.Text, nullable=False),
        sa.Column("due", sa.Double, nullable=False),
        sa.Column("interval", sa.Integer, nullable=False),
        sa.Column("answers", sa.Integer, nullable=False),
        sa.Column("misses", sa.Integer, nullable=False),
        sa.Column("met_at", sa.Double),
        sa.Column("recalled_at", sa.Double),
        sa.Column("remarks", sa.Text),
        sa.Column("card", sa.Text, nullable=False),
        sa.Column("missed_day", sa.Integer),
    )


def _add_to_classes() -> None:
    no: dict[str, Any] = {"nullable": False, "server_default": sa.false()}
    op.add_column("players", sa.Column("suspended", sa.Boolean, **no))
    op.add_column("classes", sa.Column("deleted_at", sa.Double))
    op.create_table(
        "login_cards",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("hash", sa.Text, nullable=False, unique=True),
    )
    op.execute("""
        INSERT INTO login_cards (player_id, hash)
        SELECT player_id, max(login_hash) FROM members JOIN players ON players.id = player_id
        WHERE login_hash IS NOT NULL AND kind = 'pupil' GROUP BY player_id
    """)
    with op.batch_alter_table("members") as members:
        members.drop_column("login_hash")
        members.add_column(sa.Column("is_owner", sa.Boolean, **no))
        members.add_column(sa.Column("left_at", sa.Double))
        members.add_column(sa.Column("deleted_at", sa.Double))
    op.execute("""
        UPDATE members SET is_owner = TRUE WHERE player_id = (
            SELECT player_id FROM members AS others
            WHERE others.class_id = members.class_id AND role = 'teacher'
            ORDER BY joined_at, player_id LIMIT 1
        )
    """)
    op.add_column("assignments", sa.Column("deck", sa.Text, nullable=False, server_default=""))
    op.create_index("ix_assignments_deck", "assignments", ["deck"])
    for name in ("revision", "erased"):
        op.add_column(
            "assignments", sa.Column(name, sa.Integer, nullable=False, server_default="0")
        )
    for name in ("remarked_at", "deleted_at"):
        op.add_column("assignments", sa.Column(name, sa.Double))
    with op.batch_alter_table("attempts") as attempts:
        attempts.alter_column("game_id", existing_type=sa.Text, nullable=True)
        attempts.add_column(sa.Column("learned", sa.Integer))
        attempts.add_column(sa.Column("out_of", sa.Integer))
    op.create_table(
        "assignment_words",
        sa.Column("assignment", sa.Text, sa.ForeignKey("assignments.id"), primary_key=True),
        sa.Column("words", sa.Text, nullable=False),
    )
    op.create_table(
        "homework_answers",
        sa.Column("number", _ROW_NUMBER, primary_key=True),
        sa.Column("assignment", sa.Text, sa.ForeignKey("assignments.id"), nullable=False),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in _ANSWER[4:]),
        sa.Column("side", sa.Text),
        sa.Column("remarked", sa.Text),
        sa.Index("ix_homework_answers_item", "assignment", "player_id", "item_id"),
    )


def _convert(assignment: Any, terms: dict[str, Any]) -> None:
    played = _rows(
        """SELECT attempts.*, games.deal FROM attempts LEFT JOIN games ON games.id = game_id
        WHERE attempts.assignment = :id ORDER BY games.number""",
        id=assignment.id,
    )
    deals = {row.player_id: json.loads(row.deal or "{}") for row in played}
    words = _words(terms, [item for deal in deals.values() for item in _asked_in(deal).values()])
    _run(
        "UPDATE assignments SET deck = :deck, task = :task WHERE id = :id",
        id=assignment.id,
        deck=terms["deck"],
        task=json.dumps(terms | {"items": list(words.places)}),
    )
    text = _DECK.dump_json(words, exclude_defaults=True).decode()
    _run("INSERT INTO assignment_words VALUES (:id, :words)", id=assignment.id, words=text)
    _keep_media(assignment.id, {name for item in words.items for name in item.media()})
    for attempt in played:
        if attempt.done_at is not None:
            _convert_game(attempt, deals[attempt.player_id], words)
    if terms.get("goal", "learn") == "learn":
        learners = """SELECT members.player_id, joined_at, notebooks.id AS notebook FROM members
            JOIN notebooks ON notebooks.player_id = members.player_id AND deck = :deck
            WHERE class_id = :id AND role = 'pupil'"""
        for pupil in _rows(learners, id=assignment.class_id, deck=terms["deck"]):
            _convert_study(assignment, pupil, words)


def _words(terms: dict[str, Any], asked: list[Item]) -> Deck:
    title, items = terms["title"], {}
    if stored := _rows("SELECT title, item_set FROM decks WHERE name = :name", name=terms["deck"]):
        query = sa.text("SELECT id, item FROM deck_items WHERE item_set = :its AND id IN :ids")
        query = query.bindparams(sa.bindparam("ids", terms["items"], expanding=True))
        rows = op.get_bind().execute(query, {"its": stored[0].item_set})
        title, items = stored[0].title, {row.id: _ITEM.validate_json(row.item) for row in rows}
    elif deck := built_in_decks().get(terms["deck"]):
        title, items = deck.title, {item.id: item for item in deck.find(terms["items"])}
    for key, item in {item.id: item for item in asked}.items():
        if key not in items or is_rewritten(item, items[key]):
            items[key] = item
    return Deck(title, tuple(items[key] for key in terms["items"] if key in items))


def _asked_in(deal: dict[str, Any]) -> dict[str, Item]:
    items = (_ITEM.validate_python(each["item"]) for each in deal.get("asked", ()))
    return {item.id: item for item in items}


def _keep_media(holder: str, names: set[str]) -> None:
    for name in sorted(names):
        _run(
            """INSERT INTO kept_media SELECT name, content FROM media WHERE name = :name
            AND NOT EXISTS (SELECT 1 FROM kept_media WHERE name = :name) LIMIT 1""",
            name=name,
        )
        kept = "INSERT INTO kept_media_uses SELECT :holder, name FROM kept_media WHERE name = :name"
        _run(kept, holder=holder, name=name)


def _convert_game(attempt: Any, deal: dict[str, Any], words: Deck) -> None:
    asked, side = _asked_in(deal), deal.get("options", {}).get("direction", "understand")
    typed = {each["item"]["id"] for each in deal.get("asked", ()) if not each["options"]}
    answers = []
    for mark in json.loads(attempt.marks or "[]"):
        key, is_right = mark["item_id"], mark["is_right"]
        fault = "almost" if mark.get("is_almost") else "wrong"
        verdict = "met" if is_right is None else "right" if is_right else fault
        item = asked.get(key) or next(iter(words.find([key])), None)
        answer = _answer(key, item, side, attempt.done_at, verdict, mark.get("text", ""))
        answers.append(answer | {"side": side if key in typed else None})
    score = _OUT_OF.search(attempt.summary or "")
    _run(
        """UPDATE attempts SET learned = :learned, out_of = :out_of
        WHERE assignment = :id AND player_id = :pupil""",
        id=attempt.assignment,
        pupil=attempt.player_id,
        learned=len({each["item_id"] for each in answers if each["verdict"] == "right"}),
        out_of=int(score[1]) if score else None,
    )
    _add_answers(attempt.assignment, attempt.player_id, answers)


def _convert_study(assignment: Any, pupil: Any, words: Deck) -> None:
    since = max(assignment.created_at, pupil.joined_at)
    cards, log = defaultdict(list), defaultdict(list)
    for card in _rows("SELECT * FROM cards WHERE notebook = :id", id=pupil.notebook):
        cards[card.item_id].append(card)
    entries = "SELECT * FROM answers WHERE notebook = :id AND at >= :since ORDER BY at, number"
    for entry in _rows(entries, id=pupil.notebook, since=since):
        log[entry.item_id].append(entry)
    answers, recalls = list[_Answer](), list[float]()
    for item in (each for each in words.items if each.id in cards):
        its = list(_study_of(item, cards[item.id], log[item.id], since))
        if times := [card.recalled_at for card in cards[item.id] if card.recalled_at]:
            recalls.append(min(times))
            if not any(it["verdict"] == "right" or it["remarked"] for it in its):
                its.append(_answer(item.id, None, "", min(times), "earlier"))
        answers += its
    if answers:
        _run(
            """INSERT INTO attempts (assignment, player_id, done_at, learned)
            VALUES (:id, :pupil, :done_at, :learned)""",
            id=assignment.id,
            pupil=pupil.player_id,
            done_at=max(recalls) if len(recalls) == len(words.items) else None,
            learned=len(recalls),
        )
        _add_answers(assignment.id, pupil.player_id, answers)


def _study_of(item: Item, cards: list[Any], log: list[Any], since: float) -> Iterator[_Answer]:
    """A card that was begun before the homework counts from then, and any other from its start."""
    starts = {card.side: card.met_at or since for card in cards}
    if min(starts.values()) >= since:
        log = [entry for entry in log if entry.at >= starts.get(entry.side, entry.at + 1)]
    elif not log:
        return
    yield _answer(item.id, item, cards[0].side, log[0].at if log else since, "met")
    answers: list[_Answer] = []
    for entry in log:
        typed = [each for each in answers if each["side"] == entry.side]
        if entry.action == "overruled" and typed:
            typed[-1]["remarked"] = "insisted"
        elif entry.action in ("chose", "recalled", "imported"):
            is_typed = entry.action != "chose"
            verdict = "wrong" if entry.rating == 1 else "right" if is_typed else "chosen"
            answer = _answer(item.id, item, entry.side, entry.at, verdict, entry.text)
            answers.append(answer | {"side": entry.side if is_typed else None})
    yield from answers


def _answer(
    item_id: str, item: Item | None, side: str, at: float, verdict: str, given: str = ""
) -> _Answer:
    prompt, expected = (
        (it.text for it in sides_of(item, side)) if item and has_side(item, side) else ("", "")
    )
    asked = {"prompt": prompt, "expected": expected, "given": given.replace("\0", "")}
    return {
        "item_id": item_id,
        "at": at,
        "verdict": verdict,
        "side": None,
        "remarked": None,
    } | asked


def _add_answers(assignment_id: str, player_id: str, answers: list[_Answer]) -> None:
    if rows := [each | {"assignment": assignment_id, "player_id": player_id} for each in answers]:
        op.get_bind().execute(sa.insert(_ANSWERS), rows)


def _rows(query: str, **values: object) -> list[Any]:
    return list(op.get_bind().execute(sa.text(query), values))


def _run(statement: str, **values: object) -> None:
    op.get_bind().execute(sa.text(statement), values)
