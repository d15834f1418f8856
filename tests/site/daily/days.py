"""Playing Duplicate and the daily deals through the API."""

from wordhall.site.play.logs import latest

PASS, NEXT = {"type": "pass"}, {"type": "next"}


def best_move(api, game):
    best = api.site.run(latest, game["id"]).state.turn.best
    return {"type": "play", "at": best.at, "word": best.word}


def play_out(api, player, game, bests=50):
    """A game alone, with the best play in its first so many turns, and then passes."""
    while not game["over"]:
        game = game if game["view"]["turn"] else player.play(game, NEXT)
        is_best = game["view"]["turn"]["number"] <= bests
        game = player.play(game, best_move(api, game) if is_best else PASS)
    return game
