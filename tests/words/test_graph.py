from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhall import WordList, word_list
from wordhall.words.graph_kernel import WordFinder, WordGraph, pack_graph

spellings = st.lists(st.sampled_from([0, 1, 2, 62]), min_size=1, max_size=6).map(bytes)
word_sets = st.dictionaries(spellings, st.integers(1, 6), max_size=40)


def found_in(graph, hand):
    finder = WordFinder()
    finder.find(graph, hand)
    return [finder.spelling(index) for index in range(finder.count)]


@given(word_sets, spellings)
def test_a_graph_holds_exactly_its_words(words, other):
    graph = WordGraph(pack_graph(words), 63)
    assert list(graph.entries()) == sorted(words.items())
    for spelling in (*words, other):
        assert graph.commonness(spelling) == words.get(spelling, 0)


@given(word_sets, spellings)
def test_the_finder_gives_the_words_that_a_hand_spells(words, hand):
    expected = [w for w in sorted(words) if Counter(w) <= Counter(hand)]
    assert found_in(WordGraph(pack_graph(words), 63), hand) == expected


def test_words_share_their_endings():
    one = pack_graph({b"\0\5\6\7": 1})
    two = pack_graph({b"\0\5\6\7": 1, b"\1\5\6\7": 1})
    assert len(two) == len(one) + 8


@pytest.mark.parametrize("child", [1, 2, 99])
def test_a_node_that_points_to_itself_or_ahead_is_refused(child):
    packed = bytearray(pack_graph({b"\0\1": 1}))
    packed[12] = child
    with pytest.raises(ValueError, match="damaged"):
        WordGraph(bytes(packed), 26)


@pytest.mark.parametrize(
    "buffer", [b"", b"1234567", b"\xff" * 16, memoryview(bytearray(8)).toreadonly()]
)
def test_what_is_no_graph_is_refused(buffer):
    with pytest.raises(ValueError, match="word graph"):
        WordGraph(buffer, 26)


def test_a_list_s_stored_form_gives_the_same_version():
    words = word_list(["a", "ab", "zax", "zebra"])
    assert WordList.from_records(words.tiles, b"".join(words.records())).version == words.version


def test_a_version_names_the_content_not_its_order_or_case():
    version = word_list(["cat", "dog"]).version
    assert word_list(["DOG", "cat", "cat"]).version == version
    assert word_list(["cat", "dogs"]).version != version


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-8], lambda data: data[:-8] + b"\5" + data[-7:]]
)
def test_a_damaged_cache_file_is_rebuilt(write, tmp_path, monkeypatch, damage):
    monkeypatch.setenv("WORDHALL_HOME", str(tmp_path))
    path = write("cat 1\ndog 2\n")
    word_list(path)
    [cached] = (tmp_path / "cache" / "graphs").iterdir()
    whole = cached.read_bytes()
    cached.write_bytes(damage(whole))
    assert list(word_list(path)) == ["cat", "dog"]
    assert cached.read_bytes() == whole


def test_a_list_loads_where_no_cache_can_be_written(write, monkeypatch):
    monkeypatch.setenv("WORDHALL_HOME", str(write("a file", "home")))
    assert list(word_list(write("cat 1\n"))) == ["cat"]
