from playwright.sync_api import expect

from tests.browser.screens import assert_fits, go


def test_the_courses_and_the_topics_have_headings_of_their_own(visit):
    page = visit("/words", "phone")
    courses = page.get_by_role("region", name="Courses").get_by_role("link")
    expect(courses).to_have_count(5)
    expect(courses.first).to_contain_text("Japanese: the kana")
    expect(page.get_by_role("region", name="Japanese by topic").get_by_role("link")).to_have_count(
        10
    )
    assert_fits(page, "words-courses")

    go(page, "/print/animals")
    decks = page.locator("select[name=deck]")
    expect(decks.locator("optgroup[label=Courses] option")).to_have_count(5)
    expect(decks.locator("optgroup[label='Japanese by topic'] option")).to_have_count(10)
    expect(decks.locator("option")).to_have_count(15)
