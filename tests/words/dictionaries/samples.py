"""Dictionaries in Yomitan's format."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile


def zipped(files):
    with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def term(word, *senses, reading="", tags="", rules="", score=0):
    return [word, reading, tags, rules, score, list(senses), 1, ""]


def files_of(*banks, title="Test", **index):
    files = {"index.json": {"title": title, "format": 3, "revision": "1", **index}}
    files |= {f"term_bank_{number}.json": bank for number, bank in enumerate(banks, 1)}
    return {name: json.dumps(it, ensure_ascii=False) for name, it in files.items()}


def yomitan(*banks, **index):
    return zipped(files_of(*banks, **index))


def spanish(**index):
    terms = [
        term("hablar", "to speak", "to talk", tags="v"),
        term("gato", "cat <b>or</b> jack", tags="n"),
        term("de", "of", tags="prep"),
        term("dar", "to give"),
        term("dámelo", ["dar", ["imperative"]]),
    ]
    about = {"title": "Spanish", "sourceLanguage": "es", "targetLanguage": "en", "author": "Us"}
    return yomitan(terms, **about | index)
