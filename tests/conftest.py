import gc
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import pytest
from psycopg.conninfo import make_conninfo

from service import commands
from service.operations.postgres import schema
from service.operations.postgres.private import PrivatePostgres
from service.store import database

pytest.register_assert_rewrite("tests.support")

from tests.support.client import Client  # noqa: E402
from tests.support.processes import Server, environment, run  # noqa: E402


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that the other workers aren't left waiting for them."""
    items.sort(key=lambda item: item.path.name != "test_installed.py" and "sixty_four_pairs" not in item.name)
    gc.freeze()  # the specifications and samples that have been loaded would slow every collection
    gc.set_threshold(20_000)


@contextmanager
def open_folder():
    """pytest's own folders are closed to the user that PostgreSQL runs as under root."""
    folder = Path(tempfile.mkdtemp(prefix="scorekeeper-test-"))
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def folder():
    with open_folder() as path:
        yield path


@pytest.fixture(scope="session")
def postgres():
    with open_folder() as path, (private := PrivatePostgres(path)).running():
        with database.connect(private.url) as db:  # the tests that crash PostgreSQL have their own, which is durable
            db.execute("ALTER SYSTEM SET fsync = off")
            db.execute("SELECT pg_reload_conf()")
        yield private


@pytest.fixture(scope="session")
def new_database(postgres):
    def create(options=""):
        name = f"test_{uuid4().hex}"
        with database.connect(postgres.url) as db:
            db.execute(f"CREATE DATABASE {name} {options}")
        return make_conninfo(postgres.url, dbname=name)

    return create


@pytest.fixture(scope="session")
def database_url(new_database):
    return new_database()


@pytest.fixture(scope="session")
def server(database_url, tmp_path_factory):
    """One real server for most tests, each of which has a club of its own."""
    with Server(environment(DATABASE_URL=database_url), tmp_path_factory.mktemp("server") / "log") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def db(server, database_url):
    with database.connect(database_url) as connection:
        yield connection


@pytest.fixture
def new_club(server, db):
    def create(name="La Cueva", timezone="America/La_Paz"):
        created, key = commands.clubs.create(db, name, timezone)
        client = Client(server.url, key)
        client.id = created.id
        return client

    return create


@pytest.fixture
def club(new_club):
    return new_club()


@pytest.fixture
def trio(club):
    return club.players("Ana", "Beto", "Carla")


@contextmanager
def _service(url, log):
    env = environment(DATABASE_URL=url)
    with Server(env, log, workers=1) as running, database.connect(url) as running.db:
        running.database_url = url
        running.club = Client(running.url, running.key)
        running.run = lambda *arguments, **options: run(*arguments, env=env, **options)
        yield running


@pytest.fixture
def new_service(new_database, tmp_path):
    """For tests of a worker's memory, which no other test may have filled."""
    with _service(new_database(), tmp_path / "log") as running:
        yield running


@pytest.fixture(scope="session")
def _spare_service(new_database, tmp_path_factory):
    with _service(new_database(), tmp_path_factory.mktemp("spare") / "log") as running:
        yield running


@pytest.fixture
def own_service(_spare_service):
    """A server with a database to itself, for tests that damage or read all of it."""
    service = _spare_service
    service.db.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    schema.migrate(service.database_url)
    service.key = commands.clubs.create(service.db, "My club")[1]
    service.club = Client(service.url, service.key)
    service.log.write_text("")
    return service
