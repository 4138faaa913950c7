from service.api import club, games, house_rules, keys, live, players, skill, standings

RESOURCES = (
    games.resource,
    players.resource,
    standings.resource,
    skill.resource,
    live.resource,
    house_rules.resource,
    club.resource,
    keys.resource,
)
