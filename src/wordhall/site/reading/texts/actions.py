"""Adding a text, keeping one's place in it, and marking words as known."""

from dataclasses import dataclass
from functools import partial

from pydantic import Field, StrictInt, ValidationError

from wordhall.errors import BadInput, TooLarge
from wordhall.runtime.processes import Reporter, ignore_progress, run_job
from wordhall.site.common import Body, Player, Tx, clean_title, digest
from wordhall.site.common.titles import LONGEST_TITLE
from wordhall.site.common.validation import complaint_in, invalid
from wordhall.site.reading.queries import TEXTS, SavedText, Volume, change_text
from wordhall.site.reading.texts import queries
from wordhall.site.reading.texts.views import ShownText, checked_page, own_text
from wordhall.site.vocabulary.access import QuotaLeft, check_may_add, quota_left
from wordhall.site.vocabulary.actions import new_of
from wordhall.site.vocabulary.deletion.actions import put_in_bin
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.words.decks.builder import language_tag
from wordhall.words.dictionaries.dictionary import base_language
from wordhall.words.files.streams import read_up_to
from wordhall.words.files.tables.cells import tidy
from wordhall.words.headwords import Block, key_of
from wordhall.words.texts.reader import LARGEST_FILE, ParsedText, read_pasted, read_text

MOST_MARKED = 200_000

_LONGEST_WORD = 100


class PastedText(Body):
    text: str
    title: str | None = None
    language: str | None = Field(None, description="By default it is told from the text.")


@dataclass(frozen=True)
class TextChoices:
    """What is not chosen is told from the file."""

    title: str | None = None
    language: str | None = None
    encoding: str | None = None


class TextChange(Body):
    page: StrictInt | None = Field(None, description="The page at which it opens from now on.")
    title: str | None = None
    language: str | None = None


class KnownWordsChange(Body):
    language: str
    add: list[str] = []
    remove: list[str] = []


@dataclass(frozen=True)
class AddedText(ShownText):
    """`is_new` is false where the player had the very same text, which keeps its place."""

    encoding: str | None
    is_new: bool


@dataclass(frozen=True)
class _Filled:
    title: str
    language: str
    encoding: str | None
    digest: str
    size: int
    bytes: int


def add_text(
    tx: Tx,
    owner: Player,
    file: UploadedFile,
    choices: TextChoices | None,
    report: Reporter = ignore_progress,
) -> AddedText:
    """With no `choices`, the file is the JSON of a `PastedText`."""
    check_may_add(tx, TEXTS, owner)
    job = partial(_fill, file, choices, volume := Volume.new(tx), quota_left(tx, owner.id))
    read = run_job(job, report, file.is_long)
    had = next((it for it in TEXTS.owned(tx, owner.id) if it.digest == read.digest), None)
    saved = had or SavedText(
        **new_of(tx, owner, read.title),
        size=read.size,
        language=read.language,
        volume=volume.id,
        bytes=read.bytes,
        digest=read.digest,
    )
    if not had:
        quota_left(tx, owner.id).check(read.bytes)  # another import may have ended meanwhile
        TEXTS.add(tx, saved)
    return AddedText(**vars(ShownText.of(saved)), encoding=read.encoding, is_new=not had)


def edit_text(tx: Tx, player: Player, text_id: str, edit: TextChange) -> ShownText:
    saved = own_text(tx, player, text_id)
    changes: dict[str, object] = {}
    if edit.page is not None:
        changes["page"] = checked_page(saved, edit.page)
    if edit.title is not None:
        changes["title"] = clean_title(edit.title)
    if edit.language is not None:
        changes["language"] = language_tag(edit.language)
    change_text(tx, saved.name, **changes)
    return ShownText.of(own_text(tx, player, text_id))


def delete_text(tx: Tx, player: Player, text_id: str) -> None:
    put_in_bin(tx, TEXTS, player, own_text(tx, player, text_id))


def change_known_words(tx: Tx, player: Player, change: KnownWordsChange) -> None:
    language = base_language(language_tag(change.language))
    added, removed = (
        {key_of(tidy(it)) for it in words} - {""} for words in (change.add, change.remove)
    )
    if any(len(key) > _LONGEST_WORD for key in added):
        raise BadInput("A word has at most {most} characters.", field="add", most=_LONGEST_WORD)
    if added and queries.count_marked(tx, player.id) + len(added) > MOST_MARKED:
        raise TooLarge("Up to {most:,} words can be marked as known.", most=MOST_MARKED)
    queries.mark(tx, player.id, language, added)
    queries.unmark(tx, player.id, language, removed)


def _fill(
    file: UploadedFile,
    choices: TextChoices | None,
    volume: Volume,
    quota: QuotaLeft,
    report: Reporter,
) -> _Filled:
    """A job for a worker process."""
    read, choices = _read(file, choices, report)
    named = choices.title or read.title[:LONGEST_TITLE] or (file.name and file.title)
    title = clean_title(named or read.opening)
    if (language := choices.language or read.likely_language()) is None:
        raise BadInput(
            "The text's language is not clear. Choose it.", code="no_language", field="language"
        )
    language = language_tag(language)
    size = volume.fill((Block("", page.encode()) for page in read.pages), quota)
    whole = digest("\n".join((title, language, *read.pages)))
    return _Filled(title, language, read.encoding, whole, len(read.pages), size)


def _read(
    file: UploadedFile, choices: TextChoices | None, report: Reporter
) -> tuple[ParsedText, TextChoices]:
    with file.open(report) as stream:
        if choices:
            return read_text(stream, choices.encoding), choices
        try:
            pasted = PastedText.model_validate_json(read_up_to(stream, LARGEST_FILE))
        except ValidationError as error:
            errors = error.errors(include_input=False)
            raise invalid(errors[0], complaint_in(errors), "bad_request") from None
    return read_pasted(pasted.text), TextChoices(pasted.title, pasted.language)
