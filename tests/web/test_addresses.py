import pytest

from wordhall.site.http import addresses
from wordhall.web.settings import read_settings


@pytest.mark.parametrize(
    ("settings", "host", "expected"),
    [
        ({}, "127.0.0.1", None),
        ({}, "words.example", "http://words.example:8000"),
        ({"host": "0.0.0.0"}, "localhost", "http://192.168.1.7:8000"),
        ({"host": "0.0.0.0"}, "0.0.0.0", "http://192.168.1.7:8000"),
        ({"host": "fd00::1"}, "::1", "http://[fd00::1]:8000"),
        ({"public_url": "https://school.example/"}, "10.0.0.1", "https://school.example"),
    ],
)
def test_links_use_an_address_that_others_can_reach(monkeypatch, settings, host, expected):
    monkeypatch.setattr(addresses, "_network_address", lambda: "192.168.1.7")
    assert addresses.shared_address(read_settings(**settings), "http", host, 8000) == expected
