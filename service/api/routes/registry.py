from service.api.route import routes_of
from service.api.routes import (
    club,
    club_file,
    competitions,
    games,
    house_rules,
    imports,
    keys,
    links,
    live,
    pairings,
    planned,
    players,
    ratings,
    results,
    rounds,
    skill,
    standings,
)

_RESOURCES = {
    "Games": [games],
    "Players": [players],
    "Standings": [standings],
    "Competitions": [competitions, planned, rounds],
    "Ratings": [ratings],
    "Results": [results],
    "Imports": [imports],
    "Links": [links],
    "Luck": [skill],
    "Live": [live],
    "Rules": [house_rules],
    "Club": [club, club_file],
    "Keys": [keys],
    "Pairings": [pairings],
}
ROUTES = [(tag, route) for tag, modules in _RESOURCES.items() for module in modules for route in routes_of(module)]
