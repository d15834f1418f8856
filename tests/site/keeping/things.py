"""What the stateful test's people have made, as they remember it."""

from dataclasses import dataclass, field

from tests.server import Guest


@dataclass(eq=False)
class Word:
    """It is the same word when its response is corrected."""

    cue: str
    response: str


@dataclass(eq=False)
class Thing:
    """`kind` and `title` are the bin's."""

    path: str
    kind: str
    title: str
    deleted_at: float | None = None
    is_erased: bool = False

    @property
    def is_there(self):
        return self.deleted_at is None and not self.is_erased


@dataclass(eq=False, kw_only=True)
class Deck(Thing):
    owner: Guest
    words: list[Word]
    is_swapped: bool
    former: list[Word] = field(default_factory=list)
    met: dict[Guest, set[Word]] = field(default_factory=dict)

    @property
    def name(self):
        return self.path.rpartition("/")[2]

    def file_of(self, words):
        pairs = ((it.cue, it.response)[:: -1 if self.is_swapped else 1] for it in words)
        return "word,meaning\n" + "\n".join(map(",".join, pairs))


@dataclass(eq=False, kw_only=True)
class Text(Thing):
    """Each page has one word, many times. `known` are those that its owner has marked."""

    owner: Guest
    words: list[str]
    page: int = 1
    known: set[str] = field(default_factory=set)


@dataclass(eq=False, kw_only=True)
class Place(Thing):
    """A pupil's in a class."""

    player: Guest
    has_left: bool = False


@dataclass(eq=False, kw_only=True)
class Class(Thing):
    code: str
    teachers: list[Guest]
    places: dict[Guest, Place] = field(default_factory=dict)

    @property
    def pupils(self):
        return [it.player for it in self.places.values() if not it.has_left]


@dataclass(eq=False, kw_only=True)
class Homework(Thing):
    """`answers` has each pupil's cues with what they typed, and `rows` their last seen marks."""

    of: Class
    deck: Deck
    goal: str
    key: dict[str, str]
    only: set[Guest] | None = None
    accepted: set[tuple[str, str]] = field(default_factory=set)
    earlier_tries: dict[Guest, list[list[tuple[str, str]]]] = field(default_factory=dict)
    answers: dict[Guest, list[tuple[str, str]]] = field(default_factory=dict)
    rows: dict[Guest, dict] = field(default_factory=dict)

    @property
    def pupils(self):
        return [it for it in self.of.pupils if self.only is None or it in self.only]

    def tries_of(self, pupil):
        """Each as a letter for each cue that was asked."""
        return [
            {cue: "mk"[text == self.key[cue] or (cue, text) in self.accepted] for cue, text in it}
            for it in (*self.earlier_tries.get(pupil, ()), self.answers.get(pupil, ()))
        ]


@dataclass(eq=False)
class Race:
    """The report in which a pupil has so many `answers`."""

    path: str
    of: Class
    pupil: Guest
    answers: int
