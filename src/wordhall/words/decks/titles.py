"""The titles that Wordhall gives to words, for a screen to translate."""

from wordhall.messages import Message, MessageData

STARTER = Message("Five-minute starter", code="deck_starter")
COLLECTED = Message("Collected words", code="deck_collected")

_TITLES: dict[str | None, MessageData] = {
    each: each.data
    for each in (
        STARTER,
        COLLECTED,
        Message("English for Japanese speakers", code="deck_english_ja"),
        Message("English for Spanish speakers", code="deck_english_es"),
        Message("Spanish: the course", code="deck_spanish"),
        Message("Japanese: the kana", code="deck_kana"),
        Message("Japanese: Adjectives", code="deck_adjectives"),
        Message("Japanese: Animals", code="deck_animals"),
        Message("Japanese: Body", code="deck_body"),
        Message("Japanese: Food", code="deck_food"),
        Message("Japanese: Home", code="deck_home"),
        Message("Japanese: the course", code="deck_japanese"),
        Message("Japanese: Nature", code="deck_nature"),
        Message("Japanese: People", code="deck_people"),
        Message("Japanese: Time", code="deck_time"),
        Message("Japanese: Town", code="deck_town"),
        Message("Japanese: Verbs", code="deck_verbs"),
    )
}


def title_message(title: str | None) -> MessageData | None:
    """None for a title that someone wrote. It goes by the title, which is all that deals keep."""
    return _TITLES.get(title)
