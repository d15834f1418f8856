from tests.server import FINISH, word


def test_a_watcher_gets_the_game_and_then_every_change(guest, other, game):
    with other.watch(game) as stream:
        assert next(stream)["version"] == 0
        last = guest.play(game, word("tin"), word("air"), FINISH)
        seen = [next(stream) for _ in range(3)]
    assert [(each["version"], each["view"]["total"]) for each in seen] == [(1, 9), (2, 18), (3, 18)]
    assert seen[-1]["view"] == last["view"]


def test_a_watcher_who_was_cut_off_catches_up(guest, game):
    guest.play(game, word("tin"), word("air"), FINISH)
    with guest.watch(game, **{"Last-Event-ID": "1"}) as stream:
        assert [next(stream)["version"], next(stream)["version"]] == [2, 3]
