import os
from datetime import UTC, datetime

from service.operations.archive.archive import Archive
from tests.support.club_file import download, unzipped, zipped
from tests.support.device import PHONE


def choose(device, content):
    file = {"name": "La Cueva.club.zip", "mimeType": "application/zip", "buffer": content}
    device.page.locator("input[type=file]").set_input_files(file)
    return device


def test_the_manager_reads_in_their_own_language_what_is_wrong_with_the_backups(own_service, device, tmp_path):
    def update():
        Archive(tmp_path / "disk/archive").update(own_service.db, datetime.now(UTC))

    own_service.club.players("Ana")
    update()
    phone = device(own_service.club, locale="es-BO", size=PHONE).shows("Última copia").lacks("el mismo disco")
    phone.go("/manage/backup").shows("están en el mismo disco", "Descarga seguido el archivo del club")
    os.utime(*tmp_path.glob("disk/archive/*.backup"), (0, 86400))
    update()
    (tmp_path / "disk").rename(tmp_path / "unplugged")
    update()
    phone.go("/").shows("Falta el disco", "tiene más de un día y medio").lacks("Is its disk")


def test_a_bad_file_is_explained_and_one_whose_reply_was_lost_is_loaded_once(club, trio, new_club, on_wifi):
    club.cacho({trio[0]: 6, trio[1]: 24})
    file, new = download(club), new_club("New")
    phone = on_wifi(new, "/manage/backup", locale="es-BO", size=PHONE)
    phone.network.round_trip = 0.2
    choose(phone, file[:-1]).shows("está incompleto o fue modificado")
    choose(phone, zipped(unzipped(file) | {"scorekeeper-club.json": '{"format": 2}'})).shows("un Scorekeeper más nuevo")
    phone.network.set("lose replies")
    choose(phone, file).shows("La Cueva")
    assert new.table() == club.table()
