from service.api import club, games, house_rules, live, players, standings

RESOURCES = (games.resource, players.resource, standings.resource, live.resource, house_rules.resource, club.resource)
