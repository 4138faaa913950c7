from typing import Annotated, Literal, get_args

from service.common.values import About, Value

FieldName = Literal["field_1", "field_2", "field_3", "field_4"]
HandName = Literal[FieldName, "dealer"]
Card = Annotated[int, About("A card's number.", low=1, high=13, example=7)]

FIELDS: tuple[FieldName, ...] = get_args(FieldName)
HANDS: tuple[HandName, ...] = get_args(HandName)
COPIES = 4


class Deck(Value, frozen=True):
    highest: int
    brights: tuple[int, ...] = ()

    @property
    def numbers(self) -> range:
        return range(1, self.highest + 1)


DeckName = Literal["kabufuda", "hanafuda", "playing_cards", "hanafuda_48", "playing_cards_52"]
DECKS: dict[DeckName, Deck] = {
    "kabufuda": Deck(10),
    "hanafuda": Deck(10, brights=(1, 3, 8)),
    "playing_cards": Deck(10),
    "hanafuda_48": Deck(12, brights=(1, 3, 8, 11, 12)),
    "playing_cards_52": Deck(13),
}


class Shown(Value, frozen=True):
    """A hand whose cards are all known."""

    cards: tuple[int, ...]  # in the order dealt
    values: tuple[int, ...]  # what each counts for in a total
    brights: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.values) % 10
