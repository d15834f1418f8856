"""One language's translations of the server's messages, as the text of a PO file."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from scripts.messages.source import Template
from wordhall.messages import GAP

Translations = dict[Template, str]


def read_catalogue(text: str) -> Translations:
    entries = (each for each in read_po(io.StringIO(text)) if each.id)
    return {Template(str(each.id), each.context): str(each.string) for each in entries}


def write_catalogue(templates: Iterable[Template], known: Translations) -> str:
    """Sorted, and with no places in the source, so that it changes only when a message does."""
    catalogue, file = Catalog(), io.BytesIO()
    for each in sorted(templates, key=lambda it: (it.text, it.code or "")):
        catalogue.add(each.text, known.get(each, ""), context=each.code).flags.clear()
    write_po(file, catalogue, width=0, omit_header=True)
    return file.getvalue().decode().rstrip() + "\n"


def faults_of(translations: Translations) -> Iterator[str]:
    for template, text in translations.items():
        if not text:
            yield f"no translation of {template.text!r}"
        elif set(GAP.findall(text)) != set(GAP.findall(template.text)):
            yield f"the gaps differ in the translation of {template.text!r}"
    uses = Counter(each.code for each in translations if each.code)
    yield from (f"the code {code} has several templates" for code, n in uses.items() if n > 1)
