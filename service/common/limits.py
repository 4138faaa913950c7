"""The limits that the API states."""

from datetime import timedelta

NAME_LENGTH = 80
NOTE_LENGTH = 200
BODY_BYTES = 2**20
BODY_VALUES = 70_000
BODY_SECONDS = 10
UNREAD_SECONDS = 10  # for which a client may leave a reply unread
REQUESTS_PER_SECOND = 300  # from one key, at one worker
BURST_SECONDS = 10
STREAMS_PER_KEY = 250  # at one worker
PAIRING_SECONDS = 600
OPEN_CODES = 2_000
OPEN_CODES_PER_ADDRESS = 100
WRONG_CODES = 30  # from one club, in the time that a code lasts
PAGE_ITEMS = 500
EVENTS_PER_REQUEST = 1_000
EVENTS_PER_GAME = 50_000
LAST_VERSION = 2**31 - 1  # the most that its column holds
ALLOWED_IN_FULL_GAME = ("finish", "void", "undo")
MOVES_REPLAYED_PER_REQUEST = 250_000
PLAYERS_PER_GAME = 100  # ever seated
IMPORT_BYTES = 20 * 2**20
IMPORT_SECONDS = 120  # for the file to arrive
IMPORT_UNPACKED_BYTES = 200 * 2**20
IMPORT_ROWS = 250_000
IMPORT_CELLS = 10_000_000  # with the empty ones between them
IMPORT_GAMES = 50_000
IMPORT_NAMES = 5_000
FILE_NAME_LENGTH = 255
CLUB_FILE_BYTES = 100 * 2**20  # for an upload; the command has no limit
CLUB_FILE_SECONDS = 900  # for it to arrive
CLUB_FILE_UNPACKED_BYTES = 2**30
ENTRANTS = 500
STEPS_PER_COMPETITION = 1_000  # rounds and adjustments
STAGES = 10
MATCHES_PER_TOURNAMENT = 10_000
SHORT_BODY_BYTES = 2**12  # a longer body is left to a helper process
HELPER_MEMORY_BYTES = 2**29  # beyond what a helper starts with
HELPER_CPU_SECONDS = 1_800  # for one request
QUEUED_PER_CLUB = 64  # requests in one queue of one worker
QUEUE_SECONDS = 60
QUIET_GAME = timedelta(hours=24)  # after this, changing it takes a manager
