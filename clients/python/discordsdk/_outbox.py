"""What waits to be sent, and what must be sent again after a drop. It has no socket and no lock."""

from __future__ import annotations

import json
from collections import deque
from dataclasses import dataclass, field
from itertools import count
from time import monotonic
from typing import Iterable

from ._protocol import Body, Limits, Message, Route, StreamInfo, encode

RECEIPT_EVERY_S = 0.2
RESEND_AFTER_S = 0.2
# An unreliable message that has waited this long makes way for a newer one like it.
STALE_AFTER_S = 0.05
OPEN_REQUESTS = 32


class Budget:
    """Keeps a little under one of the server's limits, since frames may reach it in bunches."""

    def __init__(self, per_second: int, burst: int) -> None:
        self._per_second, self._most = 0.95 * per_second, burst / 2
        self._left, self._at = self._most, monotonic()

    def spend(self, amount: int) -> float:
        """Returns the seconds until more may be spent."""
        now = monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._per_second) - amount
        self._at = now
        return max(0.0, -self._left / self._per_second)


@dataclass(eq=False)
class Entry:
    """For a request, `serial` is also its id."""

    serial: int
    item: Message | Body
    queued_at: float = field(default_factory=monotonic)


@dataclass
class Stream:
    """One lobby's reliable messages, each way."""

    id: str
    handle: int
    accepted: int
    received: int
    receipted: int
    # Numbered from `accepted`.
    unconfirmed: deque[Entry] = field(default_factory=deque)

    def confirm(self, accepted: int) -> None:
        while self.accepted < accepted and self.unconfirmed:
            self.unconfirmed.popleft()
            self.accepted += 1


class Outbox:
    def __init__(self, limits: Limits) -> None:
        self.streams: dict[str, Stream] = {}
        self._frames = Budget(limits["messagesPerSecond"], limits["messageBurst"])
        self._bytes = Budget(limits["bytesPerSecond"], limits["byteBurst"])
        self._serials = count(1)
        self._queue: deque[Entry] = deque()
        self._unanswered: dict[int, Entry] = {}
        self._control: deque[Body] = deque()
        self._ready_at = self._receipts_at = 0.0

    @property
    def is_delivered(self) -> bool:
        return not self._queue and not any(stream.unconfirmed for stream in self.streams.values())

    @property
    def is_behind(self) -> bool:
        return bool(self._queue) and self._queue[0].queued_at < monotonic() - STALE_AFTER_S

    def add_request(self, body: Body) -> int:
        self._queue.append(Entry(next(self._serials), body))
        return self._queue[-1].serial

    def add_messages(self, messages: list[Message]) -> None:
        if self.is_behind:
            messages = self._make_way_for(messages)
        self._queue.extend(Entry(next(self._serials), message) for message in messages)

    def add_control(self, body: Body) -> None:
        """It goes ahead of the queue, whatever the budget."""
        self._control.append(body)

    def note_answer(self, request_id: int) -> None:
        self._unanswered.pop(request_id, None)

    def note_joined(self, lobby_id: str, handle: int, info: StreamInfo) -> None:
        known = self.streams.get(lobby_id)
        if known and known.id == info["id"]:
            self.note_receipt(lobby_id, info["accepted"], resend=True)
        self.streams[lobby_id] = Stream(info["id"], handle, info["accepted"], info["next"], info["next"])

    def note_receipt(self, lobby_id: str, accepted: int, resend: bool) -> None:
        stream = self.streams.get(lobby_id)
        if stream is None:
            return
        stream.confirm(accepted)
        if resend and stream.unconfirmed:
            self._requeue(stream.unconfirmed)
            stream.unconfirmed.clear()
            self._ready_at = monotonic() + RESEND_AFTER_S

    def note_drop(self) -> None:
        """Every request may be made twice: a lobby that a lost one made or joined is not resumed."""
        self._requeue(self._unanswered.values())
        self._unanswered.clear()
        self._control.clear()

    def next_frame(self) -> str | bytes | float:
        """The next frame to send, or the seconds to wait before asking again."""
        now = monotonic()
        if now >= self._receipts_at:
            self._add_receipts()
            self._receipts_at = now + RECEIPT_EVERY_S
        if self._control:
            return self._charged(json.dumps(self._control.popleft()))
        if now < self._ready_at:
            return min(self._ready_at, self._receipts_at) - now
        if not self._queue or self._must_wait(self._queue[0].item):
            return self._receipts_at - now
        entry = self._queue.popleft()
        if not isinstance(entry.item, Message):
            return self._charged(self._take_request(entry, entry.item))
        packet = self._take_message(entry, entry.item)
        return self._charged(packet) if packet else 0.0

    def _make_way_for(self, messages: list[Message]) -> list[Message]:
        """Drops what these replace. Their routes keep their turns, or those that a game sends last would never go."""
        replaced = {_route_of(message) for message in messages} - {None}
        turns: dict[Route | None, int] = {}
        for entry in self._queue:
            turns.setdefault(_route_of(entry.item), len(turns))
        self._queue = deque(entry for entry in self._queue if _route_of(entry.item) not in replaced)
        unreliable = [each for each in messages if not each.is_reliable]
        in_turn = iter(sorted(unreliable, key=lambda each: turns.get(_route_of(each), len(turns))))
        return [each if each.is_reliable else next(in_turn) for each in messages]

    def _charged(self, frame: str | bytes) -> str | bytes:
        wait_s = max(self._frames.spend(1), self._bytes.spend(len(frame)))
        self._ready_at = max(self._ready_at, monotonic() + wait_s) if wait_s else self._ready_at
        return frame

    def _must_wait(self, item: Message | Body) -> bool:
        if isinstance(item, Message):
            return False
        # The last words before leaving must not be lost.
        stream = self.streams.get(str(item.get("lobbyId"))) if item["op"] in ("leaveLobby", "deleteLobby") else None
        return len(self._unanswered) >= OPEN_REQUESTS or bool(stream and stream.unconfirmed)

    def _take_message(self, entry: Entry, message: Message) -> bytes | None:
        stream = self.streams.get(message.lobby_id)
        if stream is None:
            return None
        number = stream.accepted + len(stream.unconfirmed)
        if message.is_reliable:
            stream.unconfirmed.append(entry)
        return encode(message, stream.handle, number)

    def _take_request(self, entry: Entry, body: Body) -> str:
        self._unanswered[entry.serial] = entry
        if body["op"] == "leaveLobby":
            self.streams.pop(str(body["lobbyId"]), None)
        return json.dumps({"type": "request", "id": entry.serial, "request": body})

    def _add_receipts(self) -> None:
        for lobby_id, stream in self.streams.items():
            if stream.unconfirmed or stream.received != stream.receipted:
                self._control.append({"type": "receipt", "lobbyId": lobby_id, "received": stream.received})
                stream.receipted = stream.received

    def _requeue(self, entries: Iterable[Entry]) -> None:
        self._queue = deque(sorted([*entries, *self._queue], key=lambda entry: entry.serial))


def _route_of(item: Message | Body) -> Route | None:
    """Where an unreliable message goes. None for anything else."""
    if isinstance(item, Message) and not item.is_reliable:
        return item.lobby_id, item.user_id, item.channel
    return None
