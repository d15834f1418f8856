"""The arguments and help of `play`."""

from wordhall.cli.arguments import Commands, add_word_options, command


def add_play(commands: Commands) -> None:
    play = command(commands, "play", "play a game in the terminal")
    games = play.add_subparsers(metavar="GAME", required=True)

    hand = command(games, "hand", "spend a hand of letters on words", "play.hand")
    deal = hand.add_mutually_exclusive_group()
    deal.add_argument("--letters", help="the hand to play, 2 to 30 letters (default: a random one)")
    deal.add_argument("--size", type=int, metavar="N", help="a random hand's size (default: 7)")

    draw = command(games, "draw", "find the most valuable word in seven letters", "play.draw")
    draw.add_argument("--letters", help="the seven letters to play (default: random ones)")
    for game in (hand, draw):
        game.add_argument("--deck", help="hide a word of this deck or file, and give its clue")
        game.add_argument(
            "--hide",
            choices=["cue", "response"],
            help="the side of --deck to hide: cue is the language studied",
        )
        add_word_options(game)
    _add_connect(games)
    _add_memory(games)
    _add_crossword(games)


def _add_connect(games: Commands) -> None:
    connect = command(games, "connect", "join letters until one of you cannot", "play.connect")
    board = connect.add_mutually_exclusive_group()
    board.add_argument("--letters", help="the board: 3 to 50 of a, b and c (default: random)")
    board.add_argument("--size", type=int, metavar="N", help="a random board's size (default: 10)")
    connect.add_argument(
        "--variant",
        choices=["circle", "classic"],
        default="circle",
        help="in circle, lines may not cross (default: circle)",
    )
    connect.add_argument(
        "--against",
        choices=["easy", "perfect", "human"],
        default="easy",
        help="a bot, or a person at this keyboard (default: easy)",
    )
    connect.add_argument("--second", action="store_true", help="let the bot move first")


def _add_memory(games: Commands) -> None:
    memory = command(games, "memory", "match words with their translations", "play.memory")
    memory.add_argument(
        "--deck", default="animals", help="a deck's name or file (default: animals)"
    )
    memory.add_argument(
        "--pairs", type=int, metavar="N", help="2 to 24 (default: 8, or all of a smaller deck)"
    )
    memory.add_argument(
        "--effects", type=int, default=4, metavar="N", help="effect cards, 0 to 8 (default: 4)"
    )
    timer = memory.add_mutually_exclusive_group()
    timer.add_argument(
        "--seconds",
        type=int,
        default=10,
        metavar="N",
        help="time for a move, 3 to 120 (default: 10)",
    )
    timer.add_argument(
        "--no-timer", action="store_const", const=None, dest="seconds", help="no time limit"
    )
    memory.add_argument(
        "--script",
        choices=["kanji", "readings", "kana", "romaji"],
        default="readings",
        help="how Japanese is written (default: readings, which is kanji with their readings)",
    )
    memory.add_argument("--seed", type=int, help="the same number deals the same board")


def _add_crossword(games: Commands) -> None:
    play = command(games, "crossword", "build words on a board, for two to four", "play.crossword")
    table = play.add_mutually_exclusive_group()
    table.add_argument(
        "--against",
        nargs="+",
        default=["casual"],
        metavar="SEAT",
        help="one to three of human, beginner, casual, greedy, expert, master (default: casual)",
    )
    table.add_argument(
        "--seats", nargs="+", metavar="SEAT", help="every seat in turn, such as: expert you human"
    )
    play.add_argument(
        "--challenge",
        choices=["void", "single", "double", "five", "ten"],
        default="void",
        help="void refuses a non-word; the others let it stand unless challenged (default: void)",
    )
    play.add_argument(
        "--minutes", type=int, metavar="N", help="each player's time, 1 to 180 (default: no clock)"
    )
    play.add_argument(
        "--increment", type=int, default=0, metavar="N", help="seconds that each turn adds to them"
    )
    play.add_argument(
        "--handicap",
        action="append",
        default=[],
        dest="handicaps",
        metavar="SEAT:TERMS",
        help="for a seat from 1, any of points=N, minutes=N, hints and common: 1:points=50,hints",
    )
    play.add_argument("--seed", type=int, help="the same number draws the same tiles")
    play.add_argument("--save", metavar="FILE", help="write the game's record there, as GCG")
    add_word_options(play)


def add_study(commands: Commands) -> None:
    study = command(commands, "study", "learn a deck's words, a few each day", "play.study")
    study.add_argument("deck", metavar="DECK", help="a deck's name or file")
    study.add_argument(
        "--new",
        type=int,
        default=10,
        dest="new_per_day",
        metavar="N",
        help="new words a day (default: 10)",
    )
    study.add_argument(
        "--directions",
        choices=["both", "understand", "produce"],
        default="both",
        help="ask for the meaning, the word, or in time both (default: both)",
    )
    study.add_argument(
        "--log", metavar="FILE", help="where your answers are kept (default: in your data folder)"
    )
