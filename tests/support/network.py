"""A bar's wifi: a proxy on loopback that delays, cuts, hangs and loses replies."""

import asyncio
import threading
import time
from contextlib import suppress
from types import SimpleNamespace


class Network:
    """`fault` is None, "cut", "hang" or "lose replies". A connection that has hung stays dead, as after roaming."""

    def __init__(self, server_port, round_trip=0.0, tls=None):
        self.round_trip, self.fault = round_trip, None
        self._server_port, self._open = server_port, []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._carry, "127.0.0.1", 0, ssl=tls))
        self.port = self._listener.sockets[0].getsockname()[1]

    def set(self, fault):
        self._run(self._set(fault))

    def close(self):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.set("cut")
        while self._open:
            time.sleep(0.01)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _set(self, fault):
        self.fault = fault
        for connection in self._open:
            connection.is_dead |= fault == "hang"
            if fault == "cut":
                connection.ended.set()

    async def _carry(self, from_device, to_device):
        connection = SimpleNamespace(is_dead=self.fault == "hang", is_writing=False, ended=asyncio.Event())
        self._open.append(connection)
        writers, pumps = [to_device], []
        with suppress(OSError):
            if self.fault != "cut":
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
                writers.append(to_server)
                ways = ((from_device, to_server, True), (from_server, to_device, False))
                pumps = [asyncio.create_task(self._pump(connection, *way)) for way in ways]
                if self.fault != "cut":
                    await connection.ended.wait()
        for pump in pumps:
            pump.cancel()
        await asyncio.gather(*pumps, return_exceptions=True)
        for writer in writers:
            writer.transport.abort()
        self._open.remove(connection)

    async def _pump(self, connection, source, target, is_request):
        with suppress(OSError):
            while data := await source.read(2**20):
                if is_request and data.startswith((b"POST ", b"GET ")):
                    connection.is_writing = data.startswith(b"POST ")
                if not is_request and connection.is_writing and self.fault == "lose replies":
                    break
                await asyncio.sleep(self.round_trip / 2)
                if not connection.is_dead:
                    target.write(data)
                    await target.drain()
        if is_request or not connection.is_dead:
            connection.ended.set()
