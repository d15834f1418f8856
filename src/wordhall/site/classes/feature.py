"""What classes add to the site."""

from wordhall.site.accounts.hooks import card_holder, leaving
from wordhall.site.classes import access, tables, views
from wordhall.site.classes.actions.assignments import record_marks
from wordhall.site.classes.actions.classes import delete_sole_classes
from wordhall.site.classes.queries.members import classmate_names, holder_of_card
from wordhall.site.classes.routes import assignments, classes
from wordhall.site.common import Feature
from wordhall.site.learning.hooks import assigned_items
from wordhall.site.play.hooks import classmates, game_ended, watching
from wordhall.site.vocabulary.decks.hooks import grants, is_assigned_by

CLASSES = Feature(
    routers=[classes.router, assignments.router],
    owned=tables.OWNED,
    handlers=[
        card_holder.handled_by(holder_of_card),
        leaving.handled_by(delete_sole_classes),
        grants.handled_by(access.assigned_grants),
        is_assigned_by.handled_by(access.has_assigned),
        assigned_items.handled_by(views.items_to_learn),
        classmates.handled_by(classmate_names),
        watching.handled_by(access.check_may_watch),
        game_ended.handled_by(record_marks),
    ],
    home=views.at_home,
)
