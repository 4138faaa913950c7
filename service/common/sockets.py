import select
import socket


def is_readable(connection: socket.socket, seconds: float | None) -> bool:
    """Waits so long for data or for the end of the stream. It uses poll, because select fails past 1,024 open files."""
    poller = select.poll()
    poller.register(connection, select.POLLIN)
    return bool(poller.poll(seconds and 1000 * seconds))
