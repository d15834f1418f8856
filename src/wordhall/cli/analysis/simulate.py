"""`wordhall simulate`."""

from wordhall.cli.analysis.chances import chances_as_json, chances_as_text
from wordhall.cli.analysis.positions import answer_each
from wordhall.cores import usable_cores
from wordhall.games.crossword.lookahead import check_limits
from wordhall.games.crossword.position import CrosswordPosition


def run(
    position: list[str],
    top: int,
    plies: int,
    iterations: int | None,
    moves: str | None,
    seed: int | None,
    threads: int | None,
    as_json: bool,
    **words: str | None,
) -> int:
    used = threads or min(usable_cores(), 16)
    check_limits(None, top=top, plies=plies, iterations=iterations, threads=used)
    given = None if moves is None else [each.strip() for each in moves.split(",") if each.strip()]

    def answer(each: CrosswordPosition) -> str:
        found = each.simulate(
            top, moves=given, plies=plies, iterations=iterations, seed=seed, threads=used
        )
        return chances_as_json(found) if as_json else chances_as_text(found)

    return answer_each(position, words, answer)
