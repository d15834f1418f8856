"""A school's sign-on, against a real provider."""

import secrets
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.configured import configured
from tests.ports import free_port
from tests.server import PASSWORD, Guest, administrator, assert_problem
from tests.site.classes.school import School, join
from wordhall import BadInput
from wordhall.site.common import Site
from wordhall.site.common.options import GOOGLE, SiteOptions
from wordhall.site.common.players import may_be_one_person
from wordhall.site.sign_on import provider as talking
from wordhall.web.settings import read_settings


@pytest.fixture(scope="module")
def schools_site(provider, new_database):
    with configured(new_database(), **provider.settings) as running:
        yield running


class Browser:
    """It keeps cookies, and follows no redirect by itself."""

    def __init__(self, server, provider):
        self.client, self._provider = server.client(), provider

    def post(self, path, **body):
        return self.client.post(f"/api/v1{path}", json=body)

    def get(self, path):
        return self.client.get(f"/api/v1{path}").json()

    def leave(self, subject, link=False):
        """Returns the address by which it would come back."""
        return self._provider.answer(self.post("/sign-on", link=link).json()["url"], subject)

    def come_back(self, address):
        """Returns what went wrong, if anything did."""
        page = urlsplit(self.client.get(address).headers["location"])
        assert page.path == "/signed-on"
        return parse_qs(page.query).get("failure", [None])[0]

    def sign_on(self, subject, link=False):
        return self.come_back(self.leave(subject, link))

    @property
    def id(self):
        return (self.get("/me")["player"] or {}).get("id")


@pytest.fixture
def browser(schools_site, provider):
    opened = []

    def open_one(subject=None):
        opened.append(Browser(schools_site, provider))
        assert subject is None or opened[-1].sign_on(subject) is None
        return opened[-1]

    yield open_one
    for each in opened:
        each.client.close()


@pytest.fixture
def person(provider):
    return lambda name="Ann Smith", **claims: provider.add(secrets.token_hex(6), name, **claims)


@pytest.fixture
def school(schools_site):
    with schools_site.client() as client:
        yield School(client, ["Cy Young"])


def pupils_of(school):
    members = school.teacher.get(school.path).json()["members"]
    return {it["name"]: it["role"] for it in members if it["role"] != "teacher"}


def test_the_first_sign_on_makes_an_account_and_the_next_finds_it(browser, person, provider):
    first, ann = browser(), person()
    guest = first.post("/guests").json()
    assert first.sign_on(ann) is None
    me = first.get("/me")
    assert (me["player"]["id"], me["player"]["account"]) == (guest["player"]["id"], True)
    assert me["sign_on"] == {"name": "Ann Smith", "has_password": False}
    assert "Ann" not in me["player"]["name"]
    as_guest = {"Authorization": f"Bearer {guest['token']}"}
    assert first.client.get("/api/v1/me", headers=as_guest).status_code == 401
    provider.add(ann, "Ann Jones", email="new@school.example")
    assert (browser(ann).id, first.get("/me")["sign_on"]["name"]) == (first.id, "Ann Jones")
    assert first.post("/sessions", name=me["player"]["name"], password="").status_code == 401


def test_an_e_mail_address_that_passes_to_another_takes_no_account_with_it(browser, person):
    ids = {browser(person(email="ann@school.example")).id for _ in range(2)}
    assert len(ids) == 2


@pytest.mark.parametrize(
    "claims",
    [
        {"email": "ann@elsewhere.example"},
        {"email": "ann@school.example.elsewhere.example"},
        {"email": "school.example"},
        {"email_verified": False},
        {"email": None},
    ],
)
def test_a_wrong_domain_is_refused(browser, person, claims):
    stranger = browser()
    assert (stranger.sign_on(person(**claims)), stranger.id) == ("wrong_domain", None)


def test_at_google_only_the_school_s_own_accounts_are_in_its_domain(tmp_path):
    settings = {"oidc_client_id": "a", "oidc_client_secret": "b", "oidc_domains": "school.example"}
    site = Site(str(tmp_path / "site.db"), options=SiteOptions(oidc_issuer=GOOGLE, **settings))
    private = {"email": "ann@school.example", "email_verified": True}
    domain_in = talking.Provider(site)._domain_in
    assert [*map(domain_in, (private, private | {"hd": "School.example"}))] == [
        None,
        "school.example",
    ]
    site.close()


def test_a_denied_consent_changes_nothing(browser):
    stranger = browser()
    assert (stranger.sign_on(None), stranger.id) == ("denied", None)


def test_an_answer_works_once_and_only_in_the_browser_that_asked(browser, person):
    own, other = browser(), browser()
    other.leave(person())
    address = own.leave(person())
    assert (other.come_back(address), other.id) == ("expired", None)
    assert own.come_back(address) is None
    own.client.delete("/api/v1/sessions/current")
    assert (own.come_back(address), own.id) == ("expired", None)


def test_another_s_code_is_no_good_with_one_s_own_state(browser, person):
    own, other = browser(), browser()
    stolen, fresh = (parse_qs(urlsplit(it.leave(person())).query) for it in (own, other))
    address = f"/api/v1/sign-on/callback?code={stolen['code'][0]}&state={fresh['state'][0]}"
    assert (other.come_back(address), other.id) == ("refused", None)


def test_two_tabs_can_be_on_their_way_at_once(browser, person):
    one, ann = browser(), person()
    assert [*map(one.come_back, [one.leave(ann), one.leave(ann)])] == [None, None]


def test_an_account_is_linked_and_unlinked(browser, person):
    own, ann, name = browser(), person(), secrets.token_hex(6)
    own.post("/guests")
    assert_problem(own.post("/sign-on", link=True), 403, "account_needed")
    made = own.post("/accounts", name=name, password=PASSWORD).json()["player"]
    assert [own.sign_on(it, link=True) for it in (ann, ann, person())] == [None, None, "linked"]
    assert browser(ann).get("/me")["player"] == made
    assert own.client.delete("/api/v1/me/sign-on").status_code == 204
    only_way = browser(ann)
    assert only_way.id != made["id"]
    assert only_way.client.delete("/api/v1/me/sign-on").status_code == 409
    only_way.post("/games", kind="hand")
    assert own.sign_on(ann, link=True) == "taken"
    assert only_way.post("/me/deletion").status_code == 204
    assert own.sign_on(ann, link=True) is None


def test_a_link_is_for_the_one_who_began_it(browser, person, school):
    shared = browser()
    shared.post("/accounts", name=secrets.token_hex(6), password=PASSWORD)
    address = shared.leave(person(), link=True)
    shared.post("/sessions", login_code=school.cards[0]["login_code"])
    assert shared.come_back(address) == "expired"


def test_a_class_s_code_makes_a_pupil_under_the_provider_s_name(browser, person, school):
    ann, twin = browser(person()), browser(person())
    long = browser(
        person(None, given_name="María\u200b José", family_name="de la Fuente Rodríguez")
    )
    for each in (ann, ann, twin, long):
        assert each.post("/join", code=school.code, name="Zorro").status_code == 200
    names = ["Ann Smith", "Ann Smith 2", "Cy Young", "María José de la Fuente"]
    assert pupils_of(school) == dict.fromkeys(names, "pupil")
    game = school.teacher.start("round", deck=school.deck)
    ann.post("/join", code=game["view"]["pin"])
    assert school.teacher.show(game)["seats"][1]["name"] == "Ann Smith"
    assert "Ann" not in str(join(Guest(school.client), game))
    school.teacher.call("DELETE", f"{school.path}/pupils/{ann.id}")
    for _ in range(2):
        ann.post("/join", code=school.code)
    assert pupils_of(school)["Ann Smith"] == "waiting"


def test_a_pupil_with_a_login_card_keeps_their_place(browser, person, school):
    own, card = browser(cy := person("Cy Young")), school.cards[0]
    assert_problem(own.post("/join", code=school.code), 409, "has_namesake")
    own.post("/sessions", login_code=card["login_code"])
    assert own.sign_on(cy, link=True) is None
    assert browser(cy).id == card["id"]
    (member,) = (it for it in school.teacher.get(school.path).json()["members"] if it["has_card"])
    assert member["signs_on_as"] == "Cy Young"
    school.teacher.call("PATCH", f"{school.path}/pupils/{card['id']}", {"unlink": True})
    other = browser(cy)
    assert (own.id, other.id == card["id"]) == (None, False)
    assert other.post("/join", code=school.code, namesake=True).status_code == 200
    refused = school.teacher.call("PATCH", f"{school.path}/pupils/{other.id}", {"unlink": True})
    assert (refused.status_code, [*pupils_of(school)]) == (403, ["Cy Young", "Cy Young 2"])


def linked_card(browser, school, subject):
    own = browser()
    own.post("/sessions", login_code=school.cards[0]["login_code"])
    assert own.sign_on(subject, link=True) is None
    return own.id


def test_a_linked_card_whose_class_is_in_the_bin_can_join_the_next(browser, person, school):
    card = linked_card(browser, school, cy := person("Cy Young"))
    school.teacher.call("DELETE", school.path)
    made = school.teacher.post("/classes", {"title": "8B"}).json()
    own = browser(cy)
    assert own.id == card
    own.post("/join", code=made["code"])
    assert own.get(f"/classes/{made['id']}")["role"] == "pupil"


@pytest.mark.parametrize(("name", "stays"), [("CY young", True), ("Finders Keepers", False)])
def test_a_new_card_shuts_out_whoever_linked_the_lost_one(browser, person, school, name, stays):
    card = linked_card(browser, school, subject := person(name))
    school.teacher.post(f"{school.path}/cards", {"pupils": [card]})
    assert (browser(subject).id == card) == stays


def test_a_reset_password_shuts_out_whoever_linked_the_account(browser, person, schools_site):
    own, admin, subject = browser(), administrator(schools_site), person()
    made = own.post("/accounts", name=secrets.token_hex(6), password=PASSWORD).json()["player"]
    own.sign_on(subject, link=True)
    admin.call("PATCH", f"/admin/players/{made['id']}", {"password": "a new password"})
    assert browser(subject).id != made["id"]


@pytest.mark.parametrize(
    ("on_card", "at_school", "is_alike"),
    [
        ("Zoë Dubois", "Zoe Dubois", True),
        ("Dee Park", "Park, Dee", True),
        ("Ben", "Ben Ito", True),
        ("Ann S.", "Ann Smith", True),
        ("佐藤さくら", "佐藤 さくら", True),
        ("Ann J.", "Ann Smith", False),
        ("Ann Jones", "Ann Smith", False),
        ("B", "Ben Ito", False),
    ],
)
def test_a_card_s_name_need_not_be_written_as_the_school_has_it(on_card, at_school, is_alike):
    assert may_be_one_person(on_card, at_school) == is_alike


def test_a_teacher_s_live_game_knows_a_newcomer_s_name_and_a_stranger_s_does_not(
    browser, person, school
):
    own, names = browser(person("Ann Smith")), []
    for host in (school.teacher, Guest(school.client)):
        own.post("/join", code=(game := host.start("race"))["view"]["pin"])
        names.append(host.show(game)["seats"][1]["name"])
    assert names == ["Ann Smith", own.get("/me")["player"]["name"]]


def test_a_namesake_with_marks_elsewhere_waits_for_the_teacher(browser, person, school):
    own = browser(person("Cy Young"))
    own.post("/join", code=school.teacher.post("/classes", {"title": "French"}).json()["code"])
    assert own.post("/join", code=school.code).status_code == 200
    assert own.get(school.path)["role"] == "waiting"


def test_a_closed_site_lets_the_school_in_but_not_one_who_is_disabled(
    provider, person, new_database
):
    with configured(new_database(), **provider.settings) as server:
        admin, own, ann = administrator(server), Browser(server, provider), person()
        closed = {"sign_up": False, "guest_play": False}
        closed["revision"] = admin.get("/admin/settings").json()["revision"]
        assert admin.call("PATCH", "/admin/settings", closed).status_code == 200
        assert own.sign_on(ann) is None
        assert own.post("/games", kind="hand").status_code == 201
        admin.call("PATCH", f"/admin/players/{own.id}", {"disabled": True})
        assert own.sign_on(ann) == "disabled"
        assert not any(it in server.stored() for it in (b"a secret", b"@school.example"))


def test_an_administrator_finds_a_leaver_by_name_and_erases_them(
    browser, person, school, schools_site
):
    admin, own = administrator(schools_site), browser(leaver := person("Ottoline Leaver"))
    own.post("/join", code=school.code)
    (found,) = admin.get("/admin/players", search="ottoline").json()["players"]
    assert (found["id"], found["signs_on_as"]) == (own.id, "Ottoline Leaver")
    path = f"/admin/players/{found['id']}"
    assert school.teacher.call("DELETE", path).status_code == 403
    assert admin.get(f"{path}/deletion").json()["notes"]
    assert [admin.call("DELETE", path).status_code for _ in range(2)] == [204, 404]
    assert (own.id, [*pupils_of(school)]) == (None, ["Cy Young"])
    assert browser(leaver).id != found["id"]
    kept = (admin.call("DELETE", f"/admin/players/{it.id}") for it in (admin, school.teacher))
    assert [each.status_code for each in kept] == [422, 409]
    assert admin.call("DELETE", f"/admin/players/{school.pupils[0].id}").status_code == 204
    assert pupils_of(school) == {}


def test_while_the_provider_is_down_only_signing_on_waits(browser, person, provider, schools_site):
    signed_on, on_the_way = browser(ann := person()), browser()
    address = on_the_way.leave(ann)
    with provider.stopped():
        assert on_the_way.come_back(address) == "provider_down"
        assert signed_on.post("/games", kind="hand").status_code == 201
    assert "provider did not answer" in schools_site.log()
    assert browser(provider.add(ann, "Ann Smith")).id == signed_on.id


def test_a_site_starts_without_its_provider(provider, new_database):
    settings = provider.settings | {"oidc_issuer": f"http://127.0.0.1:{free_port()}"}
    with configured(new_database(), **settings) as server:
        assert_problem(Browser(server, provider).post("/sign-on"), 503, "provider_down")


def test_with_it_off_nothing_changes(guest):
    assert guest.get("/me").json()["sign_on"] is None
    assert guest.post("/sign-on", {}).status_code == 404
    assert guest.get("/sign-on/callback").status_code == 404


@pytest.mark.parametrize(
    ("issuer", "secret", "cause"),
    [
        ("https://login.example", None, "go together"),
        ("http://login.example", "b", "oidc_issuer"),
        (GOOGLE, "b", "WORDHALL_OIDC_DOMAINS"),
    ],
)
def test_settings_that_cannot_work_or_would_let_anyone_in_are_refused(issuer, secret, cause):
    with pytest.raises(BadInput, match=cause):
        read_settings(oidc_issuer=issuer, oidc_client_id="a", oidc_client_secret=secret)
