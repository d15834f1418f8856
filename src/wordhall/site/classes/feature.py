"""What classes add to the site."""

from wordhall.site.accounts.hooks import card_holders, deleting_account
from wordhall.site.classes import access, deletions, homework, tables
from wordhall.site.classes.actions.removal import leave_all_classes
from wordhall.site.classes.marks.games import record_game
from wordhall.site.classes.marks.study import record_study
from wordhall.site.classes.queries.members import classmate_names, holders_of_cards, is_in_class
from wordhall.site.classes.routes import assignments, attendance, classes, marks, members
from wordhall.site.classes.views import own_work
from wordhall.site.classes.views.classes import at_home
from wordhall.site.common import Feature
from wordhall.site.common.bin import account_losses, binned
from wordhall.site.groups.hooks import is_pupil
from wordhall.site.learning.hooks import assigned_decks, assigned_items, studied
from wordhall.site.play.hooks import (
    classmates,
    marked_again,
    open_assignments,
    progressed,
    watching,
)
from wordhall.site.vocabulary.decks.hooks import classes_using, grants, kept_at

CLASSES = Feature(
    routers=[classes.router, members.router, assignments.router, marks.router, attendance.router],
    owned=tables.OWNED,
    handlers=[
        card_holders.handled_by(holders_of_cards),
        deleting_account.handled_by(leave_all_classes),
        account_losses.handled_by(deletions.account_losses),
        binned.handled_by(deletions.binned_things),
        grants.handled_by(homework.assigned_grants),
        kept_at.handled_by(access.words_at),
        classes_using.handled_by(access.classes_using),
        assigned_decks.handled_by(own_work.decks_to_learn),
        assigned_items.handled_by(own_work.items_to_learn),
        studied.handled_by(record_study),
        classmates.handled_by(classmate_names),
        is_pupil.handled_by(is_in_class),
        open_assignments.handled_by(own_work.not_done),
        marked_again.handled_by(own_work.results_of_tries),
        watching.handled_by(access.check_may_watch),
        progressed.handled_by(record_game),
    ],
    home=at_home,
)
