"""The part of AnkiConnect by which Yomitan and asbplayer add cards."""
