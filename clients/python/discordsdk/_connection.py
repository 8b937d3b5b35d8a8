"""The socket to the relay. Two threads keep it alive and resume it, however busy the game is."""

from __future__ import annotations

import json
from collections import deque
from contextlib import suppress
from random import uniform
from threading import Condition, Thread
from typing import cast

import websocket
from websocket import ABNF

from ._outbox import Outbox
from ._protocol import Body, Event, Message, Refusal, Route, decode

CONNECT_TIMEOUT_S = 5.0
GOODBYE_TIMEOUT_S = 2.0
RETRY_S = (0.2, 5.0)
SILENT_HEARTBEATS = 3
CLOSE_GOODBYE = 4001
FINAL_CODES = ("unauthorized", "signed-out", "outdated", "replaced")
# Past this many unread frames the game is stalled, and only the newest unreliable message of each route is kept.
UNREAD_FRAMES = 1000
# A ValueError is an answer that is not Moulin's, such as a proxy's redirect to a page.
NETWORK_ERRORS = (OSError, ValueError, websocket.WebSocketException)


def _read(socket: websocket.WebSocket) -> Event | bytes:
    opcode, data = socket.recv_data()
    if opcode == ABNF.OPCODE_BINARY:
        return bytes(data)
    if opcode != ABNF.OPCODE_TEXT:
        raise ConnectionError("The server closed the connection.")
    event = cast(Event, json.loads(data))
    if event["type"] == "closing":
        raise Refusal(event["code"], event.get("message", ""))
    return event


class Connection:
    """Raises a `Refusal`, or one of `NETWORK_ERRORS`, if the first attempt fails."""

    def __init__(self, url: str, token: str) -> None:
        # For the game's thread to read.
        self.inbox: deque[Event | Message] = deque()
        self.failure: Refusal | None = None
        self._url, self._token = url.replace("http", "ws", 1) + "/ws", token
        self._changed = Condition()
        self._is_closed = False
        # Held back while the game is stalled.
        self._latest: dict[Route, Message] = {}
        # Joined, but not yet named in a reply.
        self._unconfirmed_ids: set[str] = set()
        socket, events = self._greet(None)
        self.welcome = events[-1]
        self._outbox = Outbox(self.welcome["limits"])
        self._socket: websocket.WebSocket | None = socket
        Thread(target=self._keep_reading, args=(socket,), name="discordsdk reader", daemon=True).start()
        Thread(target=self._keep_writing, name="discordsdk writer", daemon=True).start()

    @property
    def is_behind(self) -> bool:
        with self._changed:
            return self._outbox.is_behind

    def request(self, body: Body) -> int:
        with self._changed:
            self._changed.notify_all()
            return self._outbox.add_request(body)

    def send(self, messages: list[Message]) -> None:
        with self._changed:
            self._outbox.add_messages(messages)
            self._changed.notify_all()

    def release_latest(self) -> None:
        """Moves what was held back during a stall to the inbox."""
        with self._changed:
            self.inbox.extend(self._latest.values())
            self._latest.clear()

    def close(self) -> None:
        """Gives up the seats, once the server has what was sent."""
        with self._changed:
            self._changed.wait_for(lambda: not self._socket or self._outbox.is_delivered, GOODBYE_TIMEOUT_S)
            self._is_closed = True
            self._changed.notify_all()
            if self._socket:
                with suppress(*NETWORK_ERRORS):
                    self._socket.send_close(CLOSE_GOODBYE)
                # A socket that is closed with frames unread is reset, and the goodbye may be lost.
                self._changed.wait_for(lambda: not self._socket, GOODBYE_TIMEOUT_S)

    def _greet(self, resume: Body | None) -> tuple[websocket.WebSocket, list[Event]]:
        """Returns the socket, and the events up to the welcome."""
        socket = websocket.create_connection(self._url, CONNECT_TIMEOUT_S, skip_utf8_validation=True)
        try:
            hello = {"type": "hello", "version": 1, "token": self._token, "desktop": True, "resume": resume}
            socket.send(json.dumps(hello))
            events: list[Event] = []
            while not events or events[-1]["type"] != "welcome":
                events.append(cast(Event, _read(socket)))
        except BaseException:
            socket.shutdown()
            raise
        socket.settimeout(SILENT_HEARTBEATS * events[-1]["heartbeatMs"] / 1000)
        return socket, events

    def _keep_reading(self, first: websocket.WebSocket) -> None:
        socket: websocket.WebSocket | None = first
        while socket:
            try:
                while True:
                    frame = _read(socket)
                    with self._changed:
                        self._receive(frame)
            except (Refusal, *NETWORK_ERRORS) as error:
                with self._changed:
                    self._socket = None
                    self._outbox.note_drop()
                    self._note_error(error)
                socket.shutdown()
            socket = self._resume()

    def _note_error(self, error: Exception) -> None:
        if isinstance(error, Refusal) and error.code in FINAL_CODES:
            self.failure, self._is_closed = error, True
        self._changed.notify_all()

    def _resume(self) -> websocket.WebSocket | None:
        wait_s = RETRY_S[0]
        while True:
            with self._changed:
                if self._changed.wait_for(lambda: self._is_closed, uniform(wait_s / 2, wait_s)):
                    return None
                while self._unconfirmed_ids:
                    self._outbox.streams.pop(self._unconfirmed_ids.pop(), None)
                lobbies = [
                    {"lobbyId": lobby_id, "streamId": stream.id, "received": stream.received}
                    for lobby_id, stream in self._outbox.streams.items()
                ]
            wait_s = min(2 * wait_s, RETRY_S[1])
            try:
                socket, events = self._greet({"sessionId": self.welcome["sessionId"], "lobbies": lobbies})
            except (Refusal, *NETWORK_ERRORS) as error:
                with self._changed:
                    self._note_error(error)
                continue
            with self._changed:
                for event in events:
                    self._receive(event)
                self._unconfirmed_ids.clear()
                self._socket = socket
                self._changed.notify_all()
            return socket

    def _receive(self, frame: Event | bytes) -> None:
        if isinstance(frame, bytes):
            self._receive_message(frame)
            return
        outbox, kind = self._outbox, frame["type"]
        if kind == "heartbeat":
            outbox.add_control({"type": "heartbeat"})
        elif kind == "receipt":
            outbox.note_receipt(frame["lobbyId"], frame["accepted"], frame["resend"])
        else:
            if kind == "joined":
                outbox.note_joined(frame["lobby"]["id"], frame["handle"], frame["stream"])
                self._unconfirmed_ids.add(frame["lobby"]["id"])
            elif kind == "lobbyEnd":
                outbox.streams.pop(frame["lobbyId"], None)
            elif kind in ("reply", "refusal"):
                outbox.note_answer(frame["id"] or 0)
                self._unconfirmed_ids.discard(frame.get("reply", {}).get("lobbyId", ""))
            # No message may come after the news that its sender has left.
            self.release_latest()
            self.inbox.append(frame)
        self._changed.notify_all()

    def _receive_message(self, frame: bytes) -> None:
        handle, message = decode(frame) or (None, None)
        for lobby_id, stream in self._outbox.streams.items():
            if message and stream.handle == handle:
                stream.received += message.is_reliable
                self._keep(message._replace(lobby_id=lobby_id))

    def _keep(self, message: Message) -> None:
        route = message.lobby_id, message.user_id, message.channel
        earlier = self._latest.pop(route, None)
        if message.is_reliable or len(self.inbox) < UNREAD_FRAMES:
            self.inbox.extend([earlier, message] if earlier else [message])
        else:
            self._latest[route] = message

    def _keep_writing(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._is_closed or self._socket)
                socket = self._socket
                if self._is_closed or socket is None:
                    return
                frame = self._outbox.next_frame()
                if isinstance(frame, float):
                    self._changed.wait(frame)
                    continue
            try:
                socket.send(frame, ABNF.OPCODE_TEXT if isinstance(frame, str) else ABNF.OPCODE_BINARY)
            except NETWORK_ERRORS:
                # Wakes the reader, which resumes.
                with suppress(*NETWORK_ERRORS):
                    socket.abort()
