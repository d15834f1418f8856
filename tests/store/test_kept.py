"""Each release's sample site still opens, shows what it showed, and can be played on."""

import json
import shutil
from contextlib import closing

import pytest

from tests.site import PASSWORD
from tests.store.kept.make import FOLDER, describe, holder, open_hall, play
from tests.support import cut_to
from wordhall.games.registry import GAMES
from wordhall.hall.upkeep.backups import restore

SITES = sorted(FOLDER.glob("*.db"))


def check_site(database, record):
    keys = record["keys"]
    with closing(open_hall(database)) as hall:
        hall.clock.now = record.get("at", hall.clock.now)
        assert cut_to(record["shown"], describe(hall, **keys)) == record["shown"]
        player = holder(hall, keys["token"])
        assert hall.players.sign_in(player.name, PASSWORD, "")[0] == player
        assert all(play(hall, player, each).over for each in keys["game_ids"])
        assert play(hall, player, hall.seating.start(player, "connect", {}, ["you"] * 2).id).over


def record_of(site):
    return json.loads(site.with_suffix(".json").read_text())


def test_every_kind_of_game_is_kept_both_over_and_in_play():
    games = [game for site in SITES for game in record_of(site)["shown"]["games"]]
    wanted = {(kind, over) for kind in GAMES for over in (True, False)}
    assert {(game["kind"], game["over"]) for game in games} == wanted


@pytest.mark.parametrize("site", SITES, ids=lambda site: site.stem)
def test_a_release_s_database_opens_in_place(site, tmp_path):
    check_site(shutil.copy(site, tmp_path), record_of(site))


@pytest.mark.parametrize("site", SITES, ids=lambda site: site.stem)
def test_a_release_s_database_replays_and_restores(site, tmp_path, new_database):
    copied = restore(shutil.copy(site, tmp_path), database := new_database())
    assert copied["games"] > len(record_of(site)["keys"]["game_ids"])
    check_site(database, record_of(site))
