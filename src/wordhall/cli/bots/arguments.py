"""The arguments and help of `match`, `arena`, `bot` and `train`."""

from wordhall.cli.arguments import (
    Commands,
    Parser,
    add_json,
    add_word_options,
    command,
    positive,
)

_BOTS = "beginner, casual, greedy, expert, master, or your own as module:Class or exec:COMMAND"


def add_match(commands: Commands) -> None:
    match = command(commands, "match", "play two crossword bots against each other", "bots.match")
    match.add_argument("bots", nargs=2, metavar="BOT", help=_BOTS)
    match.add_argument("--save", metavar="FOLDER", help="write each game there, as a GCG file")
    match.add_argument("--turns", metavar="FILE", help="write each turn to this new file, as JSON")
    _add_play(match, "games to play")


def add_arena(commands: Commands) -> None:
    arena = command(commands, "arena", "rate crossword bots in a round robin", "bots.arena")
    arena.add_argument("bots", nargs="+", metavar="BOT", help=f"two or more of {_BOTS}")
    arena.add_argument(
        "--all-games", action="store_true", help="play on when a pairing is already clear"
    )
    _add_play(arena, "the most games for each pair")


def _add_play(parser: Parser, games: str) -> None:
    parser.add_argument(
        "--games", type=positive, default=100, metavar="N", help=f"{games} (default: 100)"
    )
    parser.add_argument("--seed", type=int, help="the same number plays the same games")
    _add_move_seconds(parser)
    _add_workers(parser)
    add_word_options(parser)
    add_json(parser)


def add_bot(commands: Commands) -> None:
    summary = "play on a site, as the account whose token is in WORDHALL_TOKEN"
    bot = command(commands, "bot", summary, "bots.bot")
    bot.add_argument("bot", metavar="BOT", help=_BOTS)
    bot.add_argument("--site", required=True, metavar="URL", help="the site's address")
    _add_move_seconds(bot)


def _add_move_seconds(parser: Parser) -> None:
    parser.add_argument(
        "--move-seconds",
        type=float,
        default=30,
        metavar="S",
        help="a bot that takes longer over a move loses the game (default: 30)",
    )


def add_train(commands: Commands) -> None:
    train = command(
        commands, "train", "learn what the tiles kept on a crossword rack are worth", "bots.train"
    )
    train.add_argument(
        "--games",
        type=positive,
        default=5000,
        metavar="N",
        help="games to learn from (default: 5000)",
    )
    train.add_argument(
        "--seed", type=int, default=1, help="the same number learns the same values (default: 1)"
    )
    train.add_argument(
        "--out", metavar="FILE", help="the file to write (default: where the bots look)"
    )
    _add_workers(train)
    add_word_options(train)


def _add_workers(parser: Parser) -> None:
    parser.add_argument("--workers", type=positive, metavar="N", help="cores to use (default: all)")
