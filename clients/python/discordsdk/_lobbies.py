"""The game's copy of its lobbies. It changes only inside `run_callbacks`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Callable

from ._protocol import Event, LobbyInfo, MemberInfo
from ._session import Session, ignore, number_of
from .enum import LobbyType, LogLevel
from .model import Lobby

APPLICATION_KEY = "discordsdk.application"
# Marks a lobby that only carries the messages of peers who share no other.
PEERS_KEY = "discordsdk.peers"
OWN_PREFIXES = ("discordsdk.", "card.", "moulin.")


class LobbyEvents:
    """Each handler is given the lobby's id, and then the member's, or why the lobby ended."""

    on_lobby_update: Callable[[int], None] = ignore
    on_lobby_delete: Callable[[int, str], None] = ignore
    on_member_connect: Callable[[int, int], None] = ignore
    on_member_update: Callable[[int, int], None] = ignore
    on_member_disconnect: Callable[[int, int], None] = ignore


@dataclass
class LobbyCopy:
    info: LobbyInfo
    members: dict[int, MemberInfo] = field(default_factory=dict)
    # The game hears nothing of a lobby before the callback that gives it.
    is_announced: bool = False
    is_leaving: bool = False

    def __post_init__(self) -> None:
        self.id = number_of(self.info["id"])

    @property
    def model(self) -> Lobby:
        info = self.info
        owner_id = number_of(info["ownerId"])
        return Lobby(self.id, LobbyType[info["visibility"]], owner_id, info["code"], info["capacity"], info["locked"])

    @property
    def metadata(self) -> dict[str, str]:
        """Without the keys that the game did not write."""
        return {key: value for key, value in self.info["metadata"].items() if not key.startswith(OWN_PREFIXES)}

    @property
    def activity_secret(self) -> str:
        return activity_secret(self.info["id"], self.info["code"])


def activity_secret(lobby_id: str, code: str) -> str:
    """In the old form, which some programs take apart."""
    return f"{number_of(lobby_id)}:{code}"


class Lobbies:
    """Follows the server's events, and tells `events` of each."""

    events: LobbyEvents

    def __init__(self, session: Session) -> None:
        # In the order in which they were joined.
        self.joined: dict[int, LobbyCopy] = {}
        self._session = session
        session.event_handlers["joined"] = self._join
        for kind in ("lobbyUpdate", "lobbyEnd", "memberJoin", "memberUpdate", "memberLeave"):
            session.event_handlers[kind] = self._change

    @property
    def announced(self) -> list[LobbyCopy]:
        return [lobby for lobby in self.joined.values() if lobby.is_announced and not lobby.is_leaving]

    def shared_with(self, user_id: int) -> LobbyCopy | None:
        return next((each for each in self.joined.values() if user_id in each.members and not each.is_leaving), None)

    def _join(self, event: Event) -> None:
        """After a drop, the game is told what changed meanwhile."""
        info = event["lobby"]
        lobby = self.joined.get(number_of(info["id"]))
        if lobby is None or lobby.is_leaving:
            lobby = LobbyCopy(info)
            self.joined[lobby.id] = lobby
        elif event["stream"]["lost"]:
            self._session.fire(lambda: self._session.log(LogLevel.warning, "Reliable messages may have been lost."))
        present = {number_of(member["id"]) for member in info["members"]}
        for user_id in [each for each in lobby.members if each not in present]:
            self._remove_member(lobby, user_id)
        for member in info["members"]:
            if lobby.members.get(number_of(member["id"])) != member:
                self._set_member(lobby, member)
        self._set_info(lobby, info)

    def _change(self, event: Event) -> None:
        lobby, kind = self.joined.get(number_of(event["lobbyId"])), event["type"]
        if lobby is None:
            return
        if kind == "lobbyUpdate":
            self._set_info(lobby, event["lobby"])
        elif kind == "memberLeave":
            self._remove_member(lobby, number_of(event["userId"]))
        elif kind != "lobbyEnd":
            self._set_member(lobby, event["member"])
        else:
            ended = self.joined.pop(lobby.id)
            if ended.is_announced:
                self._session.fire(lambda: self.events.on_lobby_delete(ended.id, event["reason"]))

    def _set_info(self, lobby: LobbyCopy, info: LobbyInfo) -> None:
        before = lobby.model, lobby.metadata
        lobby.info = info
        if lobby.is_announced and before != (lobby.model, lobby.metadata):
            self._session.fire(lambda: self.events.on_lobby_update(lobby.id))

    def _set_member(self, lobby: LobbyCopy, member: MemberInfo) -> None:
        user_id = self._session.remember(member)
        before = lobby.members.get(user_id)
        lobby.members[user_id] = member
        if lobby.is_announced and before is None:
            self._session.fire(lambda: self.events.on_member_connect(lobby.id, user_id))
        # A newcomer has metadata only if they came during a drop.
        if lobby.is_announced and member["metadata"] != (before["metadata"] if before else {}):
            self._session.fire(lambda: self.events.on_member_update(lobby.id, user_id))

    def _remove_member(self, lobby: LobbyCopy, user_id: int) -> None:
        if lobby.members.pop(user_id, None) and lobby.is_announced:
            self._session.fire(lambda: self.events.on_member_disconnect(lobby.id, user_id))
