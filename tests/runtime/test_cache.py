from wordhall.runtime.cache import Cache


def test_what_was_used_longest_ago_makes_way_by_weight():
    cache = Cache(5, len)
    for text in ("aa", "bb", "aa", "c"):
        cache.put(text, text)
    cache.get("bb")
    cache.put("dd", "dd")
    assert [cache.get(each) for each in ("aa", "bb", "c", "dd")] == [None, "bb", "c", "dd"]
    cache.put("large", "x" * 9)
    assert [bool(cache.get(each)) for each in ("dd", "large")] == [False, True]
