from service.api.route import Route
from service.api.routes import (
    club,
    competitions,
    games,
    house_rules,
    imports,
    keys,
    links,
    live,
    players,
    ratings,
    results,
    skill,
    standings,
)

_RESOURCES = {
    "Games": games,
    "Players": players,
    "Standings": standings,
    "Competitions": competitions,
    "Ratings": ratings,
    "Results": results,
    "Imports": imports,
    "Links": links,
    "Luck": skill,
    "Live": live,
    "Rules": house_rules,
    "Club": club,
    "Keys": keys,
}
ROUTES = [(tag, each) for tag in _RESOURCES for each in vars(_RESOURCES[tag]).values() if isinstance(each, Route)]
