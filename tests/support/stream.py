import json

import requests


class Stream:
    """GET /live, from just after its first reset."""

    def __init__(self, client):
        headers = {"Authorization": f"Bearer {client.key}"}
        self.response = requests.get(f"{client.url}/v1/live", headers=headers, stream=True, timeout=30)
        self._lines = self.response.iter_lines(chunk_size=None, decode_unicode=True)

    def __enter__(self):
        assert self.next() == ("reset", {})
        return self

    def __exit__(self, *_):
        self.response.close()

    def next(self):
        """The next event's name and data, or None if the stream has ended."""
        for count, line in enumerate(self._lines):
            assert count < 30, "nothing but heartbeats"
            if line.startswith("event: "):
                return line.removeprefix("event: "), json.loads(next(self._lines).removeprefix("data: "))
        return None
