from service.api import club, games, house_rules, players, standings

RESOURCES = (games.resource, players.resource, standings.resource, house_rules.resource, club.resource)
