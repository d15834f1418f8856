"""Short crossword games in which each seat is one player's."""

from sqlalchemy import select, update

from wordhall.site.play.tables import games, seats

WORDS = "AQUATIC\tof water [adj]\nMAXIMUM\tthe most [n -S]\nCAT\ta pet [n -S]\nAT\nMUM\n"
MISSED_BINGO = """#player1 a Ann
#player2 b Bo
>a: AQUATIC 8G CAT +10 10
>b: MAXIMUM H7 M.MUX +20 20
>b: MAXIMUM -- -20 0
>a: AQUATIC - +0 10
>b: MAXIMUM H7 M.XIMUM +24 24
"""
BINGO = "#player1 a Ann\n#player2 b Bo\n>a: MAXIMUM 8H MAXIMUM +96 96\n>b: AQUATIC - +0 0\n"


def played(api, text, *players):
    """A record whose seats have been claimed."""
    words = players[0].call("POST", "/lists", content=WORDS).json()["name"]
    game = players[0].call("POST", f"/records/crossword?words={words}", content=text).json()["id"]
    seat(api, game, *players)
    return game


def seat(api, game, *players):
    number = select(games.c.number).filter_by(id=game).scalar_subquery()
    for place, each in enumerate(players):
        change = update(seats).where(seats.c.game == number, seats.c.seat == place)
        api.site.run(lambda tx, query: tx.execute(query), change.values(player_id=each.id))
