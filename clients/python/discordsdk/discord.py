from __future__ import annotations

import os
import weakref
from collections import deque
from time import monotonic
from typing import Callable

from ._channels import Channels
from ._lobbies import PEERS_KEY, Lobbies
from ._protocol import Event
from ._session import Session, logger
from ._sign_in import SIGN_IN_ERRORS, connect, server_url
from ._unsupported import Unsupported
from .activity import ActivityManager
from .enum import CreateFlags, LogLevel, Result
from .exception import get_exception
from .lobby import LobbyManager
from .network import NetworkManager
from .user import UserManager

# A game that always has a call open is taken to be set up after this long.
SET_UP_S = 3.0


class Discord:
    """Signs in and connects. If it cannot, it raises `internal_error`, as the old package did with no Discord."""

    def __init__(self, client_id: int, flags: CreateFlags = CreateFlags.default) -> None:
        url = "Moulin"
        try:
            url = server_url()
            connection = connect(url)
        except SIGN_IN_ERRORS as error:
            cause = f"Cannot play online at {url}: {error}"
            # Games catch the exception and say nothing.
            logger.warning(cause)
            raise get_exception(Result.internal_error, cause) from error
        weakref.finalize(self, connection.close)
        session = self._session = Session(connection, client_id)
        lobbies = Lobbies(session)
        self._channels = Channels(session, lobbies)
        self._users = UserManager(session)
        self._lobbies = LobbyManager(session, lobbies, self._channels)
        network = self._network = NetworkManager(session, lobbies, self._channels)
        activities = self._activities = ActivityManager(session, lobbies)
        self._has_started = False
        self._joins_from = 0.0
        joins: deque[Callable[[], None]] = deque()
        self._joins = joins
        secret = os.environ.get("MOULIN_JOIN", "").strip()
        if secret:
            joins.append(lambda: activities.on_activity_join(secret))

        def note_offer(event: Event) -> None:
            is_for_peers = event["offer"]["note"] == PEERS_KEY
            session.fire(lambda: (network._note_invitation if is_for_peers else activities._note_offer)(event["offer"]))

        session.event_handlers["offer"] = note_offer
        session.event_handlers["join"] = lambda event: joins.append(lambda: activities._join(event))

    def run_callbacks(self) -> None:
        """Every callback and handler is called from here. Raises `not_running` once the sign-in has been ended."""
        session = self._session
        self._network.flush()
        # A game sets itself up from the first callbacks, often with a lobby of its own, and only then can it join one.
        while self._has_started and self._joins and (session.is_idle or monotonic() > self._joins_from):
            session.fire(self._joins.popleft())
        if not self._has_started:
            self._has_started, self._joins_from = True, monotonic() + SET_UP_S
            session.fire(self._users.on_current_user_update)
            session.fire(lambda: self._network.on_route_update(session.own_id))
        failure = session.connection.failure
        session.run()
        self._channels.deliver_early()
        if failure:
            raise get_exception(Result.not_running, f"The connection to Moulin has ended: {failure}")

    def set_log_hook(self, min_level: LogLevel, hook: Callable[[LogLevel, str], None]) -> None:
        self._session.log_hook = min_level, hook

    def get_user_manager(self) -> UserManager:
        return self._users

    def get_lobby_manager(self) -> LobbyManager:
        return self._lobbies

    def get_network_manager(self) -> NetworkManager:
        return self._network

    def get_activity_manager(self) -> ActivityManager:
        return self._activities

    def get_achievement_manager(self) -> Unsupported:
        return Unsupported("achievements")

    def get_application_manager(self) -> Unsupported:
        return Unsupported("the application manager")

    def get_image_manager(self) -> Unsupported:
        return Unsupported("images")

    def get_overlay_manager(self) -> Unsupported:
        return Unsupported("the overlay")

    def get_relationship_manager(self) -> Unsupported:
        return Unsupported("relationships")

    def get_storage_manager(self) -> Unsupported:
        return Unsupported("storage")

    def get_store_manager(self) -> Unsupported:
        return Unsupported("the store")

    def get_voice_manager(self) -> Unsupported:
        return Unsupported("voice")
