"""Carries the Game SDK's three kinds of message over the relay's one."""

from __future__ import annotations

from itertools import groupby
from typing import Callable

from ._lobbies import Lobbies, LobbyCopy
from ._protocol import Message
from ._session import Session
from .enum import LogLevel, Result
from .exception import get_exception

# The relay's channel 0 carries lobby messages, which are UTF-8. No text begins with this, so it marks the network's.
NETWORK_MARK = b"\xff"
# What may wait for channels to open. Each message counts for a little more than its data.
EARLY_BYTES = 16 * 1024 * 1024
OVERHEAD_BYTES = 256

# Delivers a message, or returns False if it has no open channel for it.
Receiver = Callable[[Message], bool]


def require_channel(channel_id: int) -> int:
    if not 0 <= channel_id <= 255:
        raise get_exception(Result.invalid_channel, f"Channels go from 0 to 255, and not to {channel_id}.")
    return int(channel_id)


def _weight(message: Message) -> int:
    return len(message.data) + OVERHEAD_BYTES


class Channels:
    """`receivers` are asked in turn for each network message."""

    receive_text: Receiver

    def __init__(self, session: Session, lobbies: Lobbies) -> None:
        self.receivers: list[Receiver] = []
        self._session, self._lobbies = session, lobbies
        self._unflushed: list[tuple[LobbyCopy, Message]] = []
        # Reliable messages that came before the game was ready for them.
        self._early: list[Message] = []
        self._early_bytes = 0
        self._may_be_ready = False
        session.flush, session.message_handler = self.flush, self._receive

    def require_size(self, data: bytes) -> bytes:
        most = self._session.connection.welcome["limits"]["messageBytes"] - len(NETWORK_MARK)
        if len(data) > most:
            raise get_exception(Result.invalid_payload, f"A message may be at most {most} bytes.")
        return bytes(data)

    def send_text(self, lobby: LobbyCopy, text: str) -> Message:
        message = Message(lobby.info["id"], "", 0, True, self.require_size(text.encode()))
        self._unflushed.append((lobby, message))
        self.flush()
        return message

    def send(self, lobby: LobbyCopy, user_id: int, channel: int, is_reliable: bool, data: bytes) -> None:
        marked = (NETWORK_MARK if channel == 0 else b"") + self.require_size(data)
        message = Message(lobby.info["id"], lobby.members[user_id]["id"], channel, is_reliable, marked)
        self._unflushed.append((lobby, message))

    def flush(self) -> None:
        """
        The old SDK had no broadcast, so games send the same to each player in turn. That can go as one frame, which
        also reaches someone who is just joining. So a reliable one does only where the game is over the limits.
        """
        unflushed, self._unflushed = self._unflushed, []
        messages: list[Message] = []
        for to_all, group in groupby(unflushed, key=lambda each: each[1]._replace(user_id="")):
            lobbies, alike = zip(*group)
            others = sorted(each["id"] for each in lobbies[0].members.values() if each["id"] != self._session.own_id)
            is_to_all = len(others) > 1 and sorted(each.user_id for each in alike) == others
            may_join = not to_all.is_reliable or self._session.connection.is_behind
            messages.extend([to_all] if is_to_all and may_join else alike)
        if messages:
            self._session.connection.send(messages)

    def note_opening(self) -> None:
        self._may_be_ready = True

    def deliver_early(self) -> None:
        """A handler may open another channel, and then the oldest messages must come first again."""
        while self._may_be_ready:
            self._may_be_ready = False
            joined_ids = {lobby.info["id"] for lobby in self._lobbies.joined.values()}
            early, self._early = [each for each in self._early if each.lobby_id in joined_ids], []
            # A handler that runs the callbacks may add more meanwhile.
            self._early[:0] = [each for each in early if self._may_be_ready or not self._deliver(each)]
            self._early_bytes = sum(map(_weight, self._early))

    def _receive(self, message: Message) -> None:
        self.deliver_early()
        if not self._deliver(message) and message.is_reliable:
            self._keep_early(message)

    def _keep_early(self, message: Message) -> None:
        was_full = self._early_bytes > EARLY_BYTES
        self._early_bytes += _weight(message)
        if self._early_bytes <= EARLY_BYTES:
            self._early.append(message)
        elif not was_full:
            warning = f"Too many reliable messages wait for channel {message.channel} to open. Later ones are lost."
            self._session.fire(lambda: self._session.log(LogLevel.warning, warning))

    def _deliver(self, message: Message) -> bool:
        if message.channel == 0:
            if not message.data.startswith(NETWORK_MARK):
                return self.receive_text(message)
            message = message._replace(data=message.data[1:])
        return any(receive(message) for receive in self.receivers)
