"""Names as people type them."""

import pytest

from service.store import players

ALIKE = {
    "森川 花子": ["森川花子", "森川　花子", "川花"],
    "Mariajosé": ["maria jose"],
    "髙木": ["高木"],
    "山﨑": ["山崎"],
    "渡邊": ["渡辺", "渡邉"],
    "齋藤": ["斎藤", "斉藤", "齊藤"],
    "Ch´aska": ["ch'aska", "ch’aska", "chʼaska", "ch`aska", "chaska"],
    "Sæther": ["saether"],
    "Œil": ["oeil"],
    "Þór Groß": ["thor gross"],
    "Müller": ["muller", "mueller"],
    "Mar\u00adta": ["marta"],
    "Lucho": ["lu\u200dch\u200eo"],
}


def found(club, typed=""):
    return [player["name"] for player in club.every("/players", q=typed, limit=2)]


def test_every_way_of_typing_a_name_finds_it(club):
    club.players(*ALIKE)
    assert [(name, typed) for name, ways in ALIKE.items() for typed in ways if found(club, typed) != [name]] == []


@pytest.mark.parametrize("name", ["\uffa0", "\u00ad", "\u115f\u1160", "\u200d \ufe0f", "\U000e0020"])
def test_a_name_that_cannot_be_seen_is_blank(club, name):
    assert "blank" in str(club.post("/players", {"name": name}, 422))


def test_names_come_in_alphabetical_order(club):
    names = ["Álvaro", "Ana Zapata", "Anabel", "nadia", "Nuria", "Ñato", "Olga", "Øystein", "Penz", "Peña", "Zoe"]
    club.players(*names[::-1])
    assert found(club) == names


def test_names_that_an_earlier_release_stored_are_refolded(club, db):
    club.players("Sæther", "Ñato", "Nuria")
    db.execute("UPDATE players SET spellings = '', sort_key = '', folding = 0 WHERE club_id = %s", [club.id])
    players.refold(db)
    assert (found(club, "saether"), found(club)) == (["Sæther"], ["Nuria", "Ñato", "Sæther"])


def test_a_guest_is_found_and_shown_in_every_language(club):
    [ana, _], guest = club.players("Ana", "Vito"), club.post("/players", {"guest": True})["id"]
    club.post("/players", {"guest": True})
    club.post("/players", {"members": [ana, guest]})

    def search(typed):
        return [player["name"] for player in club.every("/players", q=typed, all=True)]

    for typed in ("Guest 1", "Invitado 1", "invitada1", "invit 1", "ゲスト1", "げすと　１"):
        assert search(typed) == ["Ana & Guest 1", "Guest 1"], typed
    assert (search("Ana & Invitado 1"), search("vit"), search("in")) == (["Ana & Guest 1"], ["Vito"], [])
    club.cacho({guest: 18, ana: 6})
    assert "1. ゲスト1:" in club.send("get", "/nights/tonight/standings?format=text&language=ja").text
