from wordhall.runtime.cache import Cache


def test_what_was_used_longest_ago_makes_way_by_size():
    cache = Cache(5.5, lambda text: len(text) * 1_000_000)
    for text in ("aa", "bb", "aa", "c"):
        cache.put(text, text)
    cache.get("bb")
    cache.put("dd", "dd")
    assert [cache.get(each) for each in ("aa", "bb", "c", "dd")] == [None, "bb", "c", "dd"]
    cache.put("large", "x" * 9)
    assert cache.values() == ["x" * 9]
    cache.drop("large")
    assert (cache.values(), cache.size) == ([], 0)
