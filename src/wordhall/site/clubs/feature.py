"""What clubs add to the site."""

from wordhall.site.accounts.hooks import leaving
from wordhall.site.clubs import access, deletions, tables
from wordhall.site.clubs.actions.games import record_game
from wordhall.site.clubs.actions.members import ask_to_join
from wordhall.site.clubs.actions.removal import leave_all_clubs
from wordhall.site.clubs.queries.members import clubmate_names, names_alone
from wordhall.site.clubs.routes import clubs, files, tournaments
from wordhall.site.clubs.views.clubs import clubs_at_home
from wordhall.site.common import Feature
from wordhall.site.common.bin import account_losses, binned
from wordhall.site.groups.hooks import clubmates, code_entered, member_names
from wordhall.site.play.hooks import directs, game_ended

CLUBS = Feature(
    routers=[clubs.router, tournaments.router, files.router],
    owned=tables.OWNED,
    handlers=[
        code_entered.handled_by(ask_to_join),
        clubmates.handled_by(clubmate_names),
        member_names.handled_by(names_alone),
        directs.handled_by(access.directs_game),
        game_ended.handled_by(record_game),
        leaving.handled_by(leave_all_clubs),
        account_losses.handled_by(deletions.account_losses),
        binned.handled_by(deletions.binned_things),
    ],
    home=clubs_at_home,
)
