"""The game's side of a connection. Everything here runs on the game's thread."""

from __future__ import annotations

import logging
from collections import deque
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from typing import Callable, TypeVar

from ._connection import Connection
from ._protocol import Body, Event, Message, Reply, UserInfo
from .enum import LogLevel, Result
from .exception import get_exception
from .model import User

Callback = Callable[[Result], None]
Value = TypeVar("Value")

logger = logging.getLogger("discordsdk")

RESULTS = {
    "bad-request": Result.invalid_payload,
    "too-large": Result.invalid_payload,
    "rate-limited": Result.rate_limited,
    "server-full": Result.service_unavailable,
    "lobby-full": Result.lobby_full,
    "lobby-not-found": Result.not_found,
    "not-member": Result.not_found,
    "user-not-found": Result.not_found,
    "invite-expired": Result.invalid_invite,
    "too-many-lobbies": Result.conflict,
    "channel-not-allowed": Result.invalid_channel,
    "guild-not-allowed": Result.invalid_guild,
    **dict.fromkeys(("not-owner", "is-moderator", "lobby-locked", "banned"), Result.invalid_permissions),
}
# Discord's ids stay below this until 2049.
HASHED = 1 << 62


def number_of(text_id: str) -> int:
    """The same on every client. A Discord id stays as it is, and any other is hashed."""
    if text_id.isascii() and text_id.isdigit() and text_id[0] != "0" and int(text_id) < HASHED:
        return int(text_id)
    return HASHED | int.from_bytes(sha256(text_id.encode()).digest()[:8], "big") >> 2


def ignore(*arguments: object) -> None:
    """Stands for each handler that the game has not set."""


def required(value: Value | None, cause: str) -> Value:
    if value is None:
        raise get_exception(Result.not_found, cause)
    return value


@dataclass
class Call:
    """`result` is None until the server has answered."""

    done: Callable[[Result, Reply], None]
    result: Result | None = None
    reply: Reply = field(default_factory=lambda: Reply())


class Session:
    def __init__(self, connection: Connection, application_id: int) -> None:
        self.connection = connection
        self.application_id = str(application_id)
        self.own_id = connection.welcome["user"]["id"]
        self.log_hook: tuple[LogLevel, Callable[[LogLevel, str], None]] | None = None
        # By their type. The managers fill these in.
        self.event_handlers: dict[str, Callable[[Event], None]] = {"reply": self._answer, "refusal": self._answer}
        self.message_handler: Callable[[Message], None] = ignore
        self.flush: Callable[[], None] = ignore
        self._users: dict[int, UserInfo] = {}
        self._calls: deque[Call] = deque()
        self._unanswered: dict[int, Call] = {}
        self.remember(connection.welcome["user"])

    @property
    def is_idle(self) -> bool:
        return not self._calls

    def remember(self, info: UserInfo) -> int:
        number = number_of(info["id"])
        self._users[number] = info
        return number

    def user(self, user_id: int) -> User | None:
        info = self._users.get(user_id)
        return User(user_id, info["name"], avatar=info["avatar"] or "") if info else None

    def text_id(self, user_id: int) -> str:
        return self._users[user_id]["id"] if user_id in self._users else str(user_id)

    def request(self, body: Body, done: Callable[[Result, Reply], None]) -> None:
        # Messages and requests keep the order in which the game made them.
        self.flush()
        self._calls.append(Call(done))
        self._unanswered[self.connection.request(body)] = self._calls[-1]

    def command(self, body: Body, callback: Callback) -> None:
        self.request(body, lambda result, reply: callback(result))

    def later(self, callback: Callback, result: Result = Result.ok) -> None:
        """For a call that needs no server. It is still answered in its turn."""
        self._calls.append(Call(lambda result, reply: callback(result), result))

    def log(self, level: LogLevel, message: str) -> None:
        if self.log_hook is None:
            logger.warning(message)
        elif level <= self.log_hook[0]:
            self.log_hook[1](level, message)

    def fire(self, callback: Callable[[], None]) -> None:
        """The old package printed a callback's exception and went on, and programs count on that."""
        try:
            callback()
        except Exception:
            logger.exception("A callback raised an exception.")

    def run(self) -> None:
        """Handles what had arrived when it was called, so that a flood cannot hold up the game."""
        inbox = self.connection.inbox
        self.connection.release_latest()
        self._finish_calls()
        for _ in range(len(inbox)):
            # A callback may have called `run_callbacks` itself.
            if not inbox:
                return
            item = inbox.popleft()
            if isinstance(item, Message):
                self.message_handler(item)
            elif item["type"] in self.event_handlers:
                self.event_handlers[item["type"]](item)

    def _answer(self, event: Event) -> None:
        call = self._unanswered.pop(event["id"] or 0, None)
        is_refused = event["type"] == "refusal"
        # A message to someone who has just left is no news.
        if is_refused and (call or event["code"] != "not-member"):
            self.fire(lambda: self.log(LogLevel.warning, f"Moulin refused: {event['message']}"))
        if call:
            call.result = RESULTS.get(event["code"], Result.internal_error) if is_refused else Result.ok
            call.reply = event.get("reply", {})
            self._finish_calls()

    def _finish_calls(self) -> None:
        """In the order in which they were made, though the server answers in any."""
        for _ in range(len(self._calls)):
            call = self._calls[0] if self._calls else None
            if call is None or call.result is None:
                return
            self._calls.popleft()
            self.fire(partial(call.done, call.result, call.reply))
