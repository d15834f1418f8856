"""Each release's sample site still opens, shows what it showed, and can be played on."""

import json
import shutil
from contextlib import closing

import pytest

from tests.full import count
from tests.server import PASSWORD
from tests.site.support import holder
from tests.store.kept.make import FOLDER, describe, open_sample, play
from tests.support import cut_to
from wordhall.games.registry import GAMES
from wordhall.site.accounts.actions import sign_in
from wordhall.site.play.actions.seating import start_game
from wordhall.site.upkeep.backups import restore

SITES, LATEST = sorted(FOLDER.glob("*.db")), FOLDER / "format-3-clubs.db"


def check_site(database, record):
    keys = record["keys"]
    with closing(open_sample(database)) as site:
        site.clock.now = record.get("at", site.clock.now)
        assert cut_to(record["shown"], describe(site, **keys)) == record["shown"]
        player = holder(site, keys["token"])
        assert site.run(sign_in, player.name, PASSWORD, "")[0] == player
        assert all(play(site, player, each).over for each in keys["game_ids"])
        assert play(site, player, site.run(start_game, player, "connect", {}, ["you"] * 2).id).over


def record_of(sample):
    return json.loads(sample.with_suffix(".json").read_text())


def test_every_kind_of_game_is_kept_both_over_and_in_play():
    games = [game for sample in SITES for game in record_of(sample)["shown"]["games"]]
    wanted = {(kind, over) for kind in GAMES for over in (True, False)}
    assert {(game["kind"], game["over"]) for game in games} == wanted


@pytest.mark.parametrize("sample", SITES, ids=lambda sample: sample.stem)
def test_a_release_s_database_opens_in_place(sample, tmp_path):
    check_site(shutil.copy(sample, tmp_path), record_of(sample))


@pytest.mark.parametrize("sample", count([SITES[0], LATEST], SITES), ids=lambda sample: sample.stem)
def test_a_release_s_database_replays_and_restores(sample, tmp_path, new_database):
    copied = restore(shutil.copy(sample, tmp_path), database := new_database(bare=True))
    assert copied["games"] > len(record_of(sample)["keys"]["game_ids"])
    check_site(database, record_of(sample))
