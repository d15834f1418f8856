"""`wordhall train`."""

from itertools import count

from wordhall.cli.bots.progress import progress_bar
from wordhall.cli.sources import chosen_word_store
from wordhall.cores import usable_cores
from wordhall.errors import BadInput, printable
from wordhall.folders import expand_home
from wordhall.search.crossword.engine import Engine
from wordhall.search.crossword.leaves import table_path, write_table
from wordhall.search.crossword.training import games_by_round, train_leaves

_SHOWN = 5


def run(games: int, seed: int, workers: int | None, out: str | None, **words: str | None) -> None:
    word_store, played = chosen_word_store(**words), count(1)
    path = expand_home(out) if out else table_path(word_store.words, word_store.tiles)
    if path.is_dir():
        raise BadInput(f"{printable(str(path))} is a folder, not a file.")
    with progress_bar(sum(games_by_round(games)), "games") as progress:
        engine = Engine(word_store.words, word_store.tiles)
        threads = min(workers or usable_cores(), games)
        table = train_leaves(
            engine, games_by_round(games), seed, threads, lambda: progress(next(played))
        )
    try:
        write_table(table, path)
    except OSError as error:
        raise BadInput(f"{printable(str(path))} cannot be written: {error.strerror}.") from None
    worth = dict(zip([*word_store.tiles.letters, "?"], table.single_tiles(), strict=True))
    ranked = [f"{tile.upper()} {worth[tile]:+.1f}" for tile in sorted(worth, key=worth.__getitem__)]
    print(f"Best to keep: {', '.join(ranked[: -_SHOWN - 1 : -1])}")
    print(f"Worst to keep: {', '.join(ranked[:_SHOWN])}")
    print(f"Saved {table.size:,} leave values in {path}")
