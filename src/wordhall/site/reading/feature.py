"""What dictionaries and texts add to the site."""

from wordhall.site.common import Feature
from wordhall.site.common.bin import account_losses, binned
from wordhall.site.reading import deletion
from wordhall.site.reading.dictionaries import routes as dictionary_routes
from wordhall.site.reading.dictionaries import views as dictionary_views
from wordhall.site.reading.queries import DICTIONARIES, TEXTS, stored_bytes
from wordhall.site.reading.tables import KNOWN_WORDS
from wordhall.site.reading.texts import routes as text_routes
from wordhall.site.reading.texts import views as text_views
from wordhall.site.vocabulary.hooks import stored_elsewhere

READING = Feature(
    routers=[dictionary_routes.router, text_routes.router],
    owned=[DICTIONARIES.as_owned("dictionaries"), TEXTS.as_owned("texts"), KNOWN_WORDS],
    handlers=[
        binned.handled_by(deletion.binned_volumes),
        account_losses.handled_by(deletion.account_losses),
        stored_elsewhere.handled_by(stored_bytes),
    ],
    exports={
        "dictionaries": dictionary_views.own_dictionaries,
        "dictionary_entries": dictionary_views.own_entries,
        "texts": text_views.own_texts,
    },
)
