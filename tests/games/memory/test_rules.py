from collections import Counter
from fractions import Fraction
from random import Random
from statistics import mean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.memory.table import Rigged
from tests.support import FakeClock, table
from wordhall import BadInput, IllegalMove, MemoryGame
from wordhall.games.memory.dealing import MemoryOptions
from wordhall.games.memory.review import par
from wordhall.games.memory.rules import Flip, MemoryRules
from wordhall.games.memory.view import DownCard
from wordhall.words.decks.deck import Deck, Item, Phrase


def deck(*pairs):
    return Deck(
        "Test", tuple(Item(Phrase(cue, "ja"), Phrase(response, "en")) for cue, response in pairs)
    )


class TestDealing:
    def test_the_default_board_has_eight_pairs_and_four_effects(self):
        view = MemoryGame().view
        assert (len(view.cards), view.pairs, view.move_seconds) == (20, 8, 10)

    @pytest.mark.parametrize(("pairs", "shown"), [(2, 2), (3, 3), (8, 3)])
    def test_word_cards_of_different_items_show_until_the_first_flip(self, pairs, shown):
        game = Rigged("retry", pairs=pairs)
        faces = [card.face for card in game.view.cards]
        names = [name for name, face in zip(game.board, faces, strict=True) if face == "preview"]
        assert (len(names), len({name.lower() for name in names} - {"retry"})) == (shown, shown)
        game.flip(names[0])
        assert game.view.flips == 1
        assert Counter(card.face for card in game.view.cards) == {"up": 1, "down": 2 * pairs}

    @pytest.mark.parametrize(
        "clash",
        [
            ("見る", "watch"),
            ("観る", "See"),
            ("観る", "look; to see (a film)"),
            ("見える、見る", "appear"),
        ],
    )
    def test_items_that_share_a_text_or_a_meaning_never_share_a_board(self, clash):
        with pytest.raises(BadInput, match="only 2 distinct items, too few for 3 pairs"):
            MemoryGame(deck(("見る", "see"), clash, ("猫", "cat")), pairs=3)

    def test_a_tight_deck_always_deals(self):
        tight = deck(("一", "x, y"), ("二", "x"), ("三", "y"))
        assert all(MemoryGame(tight, pairs=2, seed=seed).view.pairs == 2 for seed in range(12))

    def test_effects_come_from_the_enabled_kinds_and_named_words_come_first(self):
        options = MemoryOptions(2, 8, effect_kinds=("retry",), words=("猫",))
        deal = table(MemoryRules(), options).deal
        assert (set(deal.effects), deal.items[0].cue.text) == ({"retry"}, "猫")

    @pytest.mark.parametrize(
        "options",
        [{"pairs": 1}, {"pairs": 25}, {"effects": 9}, {"move_seconds": 2}, {"effect_kinds": ["x"]}],
    )
    def test_an_option_out_of_range_is_refused(self, options):
        with pytest.raises(BadInput, match=r"Choose|no effect"):
            MemoryGame(**options)


class TestMoves:
    def test_a_match_stays_up_and_shows_its_item(self):
        game = Rigged().flip("a A")
        assert (game.up, game.view.match) == ({"a", "A"}, game.local.deal.items[0])

    def test_a_mismatch_turns_back_at_once_and_is_named_until_the_next_flip(self):
        game = Rigged().flip("a b")
        assert game.up == set()
        assert [game.board[each.position] for each in game.view.mismatch] == ["a", "b"]
        assert game.flip("a").view.mismatch == ()

    def test_a_bad_flip_is_refused_and_not_counted(self):
        game = Rigged().flip("a")
        before = game.view
        for position, cause in [
            (-1, "no such"),
            (8, "no such"),
            (game.board.index("a"), "already"),
        ]:
            with pytest.raises(IllegalMove, match=cause):
                game.local.play(Flip(position))
        assert game.view == before

    def test_all_pairs_win_whatever_effects_are_left_and_those_are_revealed(self):
        view = Rigged("trick", pairs=2).wait(50).flip("a A").wait(30).flip("B b").view
        assert (view.result, view.ended_at - view.started_at) == ("won", 30)
        assert [card.effect for card in view.cards if card.face == "revealed"] == ["trick"]


class TestTheMoveTimer:
    def test_it_runs_only_within_a_move(self):
        game = Rigged().wait(99).flip("a").wait(9.5).flip("b").wait(99)
        assert (game.view.result, game.seconds_left, game.flip("a").seconds_left) == (
            None,
            None,
            10,
        )

    def test_running_out_loses_and_reveals_every_card(self):
        view = Rigged("timer").flip("a").wait(10).view
        assert (view.result, DownCard() in view.cards) == ("lost", False)

    def test_a_late_flip_is_refused_even_before_the_loss_is_recorded(self):
        game = Rigged().flip("a")
        game.clock.now += 10
        with pytest.raises(IllegalMove, match="run out"):
            game.flip("A")

    def test_it_can_be_off(self):
        assert Rigged(move_seconds=None).flip("a").wait(10**6).flip("A").view.pairs_found == 1


class TestTheReview:
    def review(self, flips):
        game = Rigged("shuffle", pairs=6)
        game.flip("shuffle")  # voids the preview
        return game, game.flip(flips).wait(10).view.review

    def test_a_mismatch_is_forgetting_only_if_the_partner_had_been_seen(self):
        game, review = self.review("a b  c d  B e  A f  A d  a A  b B  c C  d D  e")
        assert [each.forgotten for each in review.mismatches] == [False, False, True, True, True]
        assert (review.unlucky, review.forgotten) == (2, 3)
        missed = [(game.local.deal.items.index(m.item), m.times_forgotten) for m in review.missed]
        assert missed == [(0, 2), (1, 1), (4, 0), (5, 0)]

    def test_a_shuffle_voids_what_was_seen(self):
        review = Rigged("shuffle").flip("a b shuffle A c d").wait(10).view.review
        assert not review.mismatches[1].forgotten

    def test_the_preview_counts_as_seen(self):
        game = Rigged()
        shown = game.local.deal.preview[0]
        game.flip(f"{game.names[shown ^ 1]} {game.names[(shown + 2) % 8]} a").wait(10)
        assert game.view.review.forgotten == 1

    def test_par_has_its_known_values(self):
        assert [par(2), par(3), par(4)] == [Fraction(8, 3), Fraction(13, 3), Fraction(622, 105)]
        assert [round(float(par(pairs)), 4) for pairs in (6, 8)] == [9.1625, 12.3930]

    @pytest.mark.parametrize("pairs", [2, 3, 4, 6, 8])
    def test_simulated_perfect_memory_plays_to_par(self, pairs):
        moves = [moves_with_perfect_memory(pairs, seed) for seed in range(400)]
        assert abs(mean(moves) - par(pairs)) < 3.5 * stdev(moves) / len(moves) ** 0.5


def moves_with_perfect_memory(pairs, seed):
    """It learns a card only by flipping it, and ignores the preview."""
    game = table(MemoryRules(), MemoryOptions(pairs, 0), seed=seed)
    unseen, singles = list(range(2 * pairs)), {}

    def flip(position):
        game.play(Flip(position))
        return game.state.flipped // 2, position

    while not game.over:
        item, position = flip(unseen.pop())
        if item in singles:
            flip(singles.pop(item))
            continue
        other, other_position = flip(unseen.pop())
        if other != item:
            singles[item] = position
            if other in singles:
                flip(other_position)
                flip(singles.pop(other))
            else:
                singles[other] = other_position
    return game.state.moves


@given(pairs=st.integers(2, 5), effects=st.integers(0, 8), seed=st.integers())
def test_random_games_hold_the_invariants(pairs, effects, seed):
    clock, chance = FakeClock(), Random(seed)
    game = MemoryGame(pairs=pairs, effects=effects, seed=seed, clock=clock)
    while not game.over:
        before = game.view
        position = chance.choice([at for at, card in enumerate(before.cards) if card.face != "up"])
        game.flip(position)
        view = game.view
        words = [card for card in view.cards if card.face == "up" and hasattr(card, "text")]
        waiting = [card for card in words if not card.matched]
        assert (view.flips, len(view.cards)) == (before.flips + 1, 2 * pairs + effects)
        assert len(waiting) <= 1
        assert len(words) - len(waiting) == 2 * view.pairs_found
        assert view.deadline == (clock.now + view.move_seconds if waiting else None)
        assert view.move_seconds == (20 if view.longer_moves else 10)
        assert view.retries >= 0
        assert (view.result == "won") == (view.pairs_found == pairs)
        if effect := getattr(view.cards[position], "effect", None):
            assert (view.pairs_found, view.result) == (before.pairs_found, None)
            assert view.note.startswith(effect.title())
            assert effect == "trick" or view.moves == before.moves
        clock.now += chance.uniform(0, 10.2)
    assert DownCard() not in game.view.cards
