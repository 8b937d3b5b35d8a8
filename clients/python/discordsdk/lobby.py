from __future__ import annotations

from typing import Callable, Iterable, Optional, TypeVar

from ._channels import Channels, require_channel
from ._lobbies import APPLICATION_KEY, Lobbies, LobbyCopy, LobbyEvents
from ._protocol import Body, MemberInfo, Message, Reply
from ._session import Callback, Session, ignore, number_of, required
from ._transactions import LobbyMemberTransaction, LobbySearchQuery, LobbyTransaction
from .enum import Result
from .exception import NotOffered
from .model import Lobby, User

__all__ = ["LobbyManager", "LobbyMemberTransaction", "LobbySearchQuery", "LobbyTransaction"]

LobbyCallback = Callable[[Result, Optional[Lobby]], None]
Item = TypeVar("Item")

MOST_RESULTS = 100


def _at(items: Iterable[Item], index: int) -> Item:
    return required(dict(enumerate(items)).get(index), f"There is nothing at index {index}.")


class LobbyManager(LobbyEvents):
    # After the lobby's id comes the sender's, and for the network the channel. Nobody is ever heard speaking.
    on_lobby_message: Callable[[int, int, str], None] = ignore
    on_speaking: Callable[[int, int, bool], None] = ignore
    on_network_message: Callable[[int, int, int, bytes], None] = ignore

    def __init__(self, session: Session, lobbies: Lobbies, channels: Channels) -> None:
        self._session, self._lobbies, self._channels = session, lobbies, channels
        self._found: dict[int, LobbyCopy] = {}
        # By lobby and channel, whether it is reliable.
        self._open_channels: dict[int, dict[int, bool]] = {}
        lobbies.events = self
        channels.receive_text = self._receive_text
        channels.receivers.append(self._receive_network)

    def get_lobby_create_transaction(self) -> LobbyTransaction:
        return LobbyTransaction(self._session)

    def get_lobby_update_transaction(self, lobby_id: int) -> LobbyTransaction:
        return LobbyTransaction(self._session)

    def get_member_update_transaction(self, lobby_id: int, user_id: int) -> LobbyMemberTransaction:
        return LobbyMemberTransaction()

    def create_lobby(self, transaction: LobbyTransaction, callback: LobbyCallback) -> None:
        metadata = {key: value for key, value in transaction._metadata.items() if value is not None}
        metadata[APPLICATION_KEY] = self._session.application_id
        settings = {name: value for name, value in transaction._settings.items() if name != "ownerId"}
        self._enter({"op": "createLobby", **settings, "metadata": metadata}, Result.not_found, None, callback)

    def connect_lobby(self, lobby_id: int, lobby_secret: str, callback: LobbyCallback) -> None:
        self._enter({"op": "joinLobby", "code": lobby_secret}, Result.invalid_lobby_secret, lobby_id, callback)

    def connect_lobby_with_activity_secret(self, activity_secret: str, callback: LobbyCallback) -> None:
        """A lobby's code alone will do."""
        code = activity_secret.rpartition(":")[2]
        self._enter({"op": "joinLobby", "code": code}, Result.invalid_join_secret, None, callback)

    def update_lobby(self, lobby_id: int, transaction: LobbyTransaction, callback: Callback) -> None:
        changes: Body = {**transaction._settings, "metadata": dict(transaction._metadata)}
        self._command(lobby_id, {"op": "updateLobby", **changes}, callback)

    def update_member(
        self, lobby_id: int, user_id: int, transaction: LobbyMemberTransaction, callback: Callback
    ) -> None:
        """Only for the current user."""
        if user_id != number_of(self._session.own_id):
            self._session.later(callback, Result.invalid_permissions)
        else:
            self._command(lobby_id, {"op": "updateMember", "metadata": dict(transaction._metadata)}, callback)

    def delete_lobby(self, lobby_id: int, callback: Callback) -> None:
        self._command(lobby_id, {"op": "deleteLobby"}, callback)

    def disconnect_lobby(self, lobby_id: int, callback: Callback) -> None:
        lobby = self._lobbies.joined.get(lobby_id)

        def done(result: Result) -> None:
            if lobby and self._lobbies.joined.get(lobby_id) is lobby:
                del self._lobbies.joined[lobby_id]
            # However it came about, the user is no longer there.
            callback(Result.ok if lobby else result)

        self._command(lobby_id, {"op": "leaveLobby"}, done)
        self._open_channels.pop(lobby_id, None)
        if lobby:
            lobby.is_leaving = True

    def get_lobby(self, lobby_id: int) -> Lobby:
        return self._lobby(lobby_id).model

    def get_lobby_activity_secret(self, lobby_id: int) -> str:
        return self._lobby(lobby_id).activity_secret

    def lobby_metadata_count(self, lobby_id: int) -> int:
        return len(self._lobby(lobby_id).metadata)

    def get_lobby_metadata_key(self, lobby_id: int, index: int) -> str:
        return _at(self._lobby(lobby_id).metadata, index)

    def get_lobby_metadata_value(self, lobby_id: int, key: str) -> str:
        return required(self._lobby(lobby_id).info["metadata"].get(key), f"The lobby has no {key!r}.")

    def member_count(self, lobby_id: int) -> int:
        lobby = self._lobby(lobby_id)
        return len(lobby.members) or lobby.info.get("memberCount", 0)

    def get_member_user_id(self, lobby_id: int, index: int) -> int:
        return _at(self._lobby(lobby_id).members, index)

    def get_member_user(self, lobby_id: int, user_id: int) -> User:
        self._member(lobby_id, user_id)
        return required(self._session.user(user_id), "That user is not known.")

    def member_metadata_count(self, lobby_id: int, user_id: int) -> int:
        return len(self._member(lobby_id, user_id)["metadata"])

    def get_member_metadata_key(self, lobby_id: int, user_id: int, index: int) -> str:
        return _at(self._member(lobby_id, user_id)["metadata"], index)

    def get_member_metadata_value(self, lobby_id: int, user_id: int, key: str) -> str:
        return required(self._member(lobby_id, user_id)["metadata"].get(key), f"The member has no {key!r}.")

    def send_lobby_message(self, lobby_id: int, data: str, callback: Callback) -> None:
        """As in the old SDK, the sender gets it too."""
        lobby = self._lobbies.joined.get(lobby_id)
        self._session.later(callback, Result.ok if lobby else Result.not_found)
        if lobby:
            self._channels.send_text(lobby, data)
            self._session.later(lambda _: self.on_lobby_message(lobby_id, number_of(self._session.own_id), data))

    def get_search_query(self) -> LobbySearchQuery:
        return LobbySearchQuery(self._session)

    def search(self, search: LobbySearchQuery, callback: Callback) -> None:
        limit = search._limit

        def done(result: Result, reply: Reply) -> None:
            found = [lobby for lobby in map(LobbyCopy, reply.get("lobbies", [])) if self._is_of_this_game(lobby)]
            self._found = {lobby.id: lobby for lobby in found[:limit]}
            callback(result)

        query = {"filter": list(search._filters), "sort": list(search._orders), "limit": MOST_RESULTS}
        self._session.request({"op": "searchLobbies", **query}, done)

    def lobby_count(self) -> int:
        return len(self._found)

    def get_lobby_id(self, index: int) -> int:
        return _at(self._found, index)

    def connect_voice(self, lobby_id: int, callback: Callback) -> None:
        raise NotOffered("voice")

    def disconnect_voice(self, lobby_id: int, callback: Callback) -> None:
        raise NotOffered("voice")

    def connect_network(self, lobby_id: int) -> None:
        """Joining has already connected it."""
        self._lobby(lobby_id)

    def disconnect_network(self, lobby_id: int) -> None:
        self._open_channels.pop(lobby_id, None)

    def open_network_channel(self, lobby_id: int, channel_id: int, reliable: bool) -> None:
        self._open_channels.setdefault(self._lobby(lobby_id).id, {})[require_channel(channel_id)] = bool(reliable)
        self._channels.note_opening()

    def send_network_message(self, lobby_id: int, user_id: int, channel_id: int, data: bytes) -> None:
        """One for someone who has left is dropped."""
        lobby = self._lobby(lobby_id)
        is_reliable = required(self._open_channels.get(lobby_id, {}).get(channel_id), "That channel is not open.")
        if user_id in lobby.members and user_id != number_of(self._session.own_id):
            self._channels.send(lobby, user_id, int(channel_id), is_reliable, data)

    def flush_network(self) -> None:
        self._channels.flush()

    def _lobby(self, lobby_id: int) -> LobbyCopy:
        lobby = self._lobbies.joined.get(lobby_id) or self._found.get(lobby_id)
        return required(lobby, f"Lobby {lobby_id} has been neither joined nor found by the last search.")

    def _member(self, lobby_id: int, user_id: int) -> MemberInfo:
        return required(self._lobby(lobby_id).members.get(user_id), f"User {user_id} is not in that lobby.")

    def _is_of_this_game(self, lobby: LobbyCopy) -> bool:
        """Several games may share a server. A lobby that a backend made is for any of them."""
        own = self._session.application_id
        return lobby.info["metadata"].get(APPLICATION_KEY, own) == own

    def _command(self, lobby_id: int, body: Body, callback: Callback) -> None:
        lobby = self._lobbies.joined.get(lobby_id)
        if lobby is None:
            self._session.later(callback, Result.not_found)
        else:
            self._session.command({**body, "lobbyId": lobby.info["id"]}, callback)

    def _enter(self, body: Body, if_unknown: Result, expected_id: int | None, callback: LobbyCallback) -> None:
        def done(result: Result, reply: Reply) -> None:
            lobby = self._lobbies.joined.get(number_of(reply["lobbyId"])) if result == Result.ok else None
            if lobby is None:
                callback(if_unknown if result in (Result.ok, Result.not_found) else result, None)
            elif self._is_of_this_game(lobby) and expected_id in (None, lobby.id):
                lobby.is_announced = True
                self._channels.note_opening()
                callback(Result.ok, lobby.model)
            else:
                if not lobby.is_announced:
                    self.disconnect_lobby(lobby.id, ignore)
                callback(if_unknown if self._is_of_this_game(lobby) else Result.application_mismatch, None)

        self._session.request(body, done)

    def _receive_text(self, message: Message) -> bool:
        lobby_id, user_id = number_of(message.lobby_id), number_of(message.user_id)
        is_ready = any(lobby.id == lobby_id for lobby in self._lobbies.announced)
        if is_ready:
            self._session.fire(lambda: self.on_lobby_message(lobby_id, user_id, message.data.decode(errors="replace")))
        return is_ready

    def _receive_network(self, message: Message) -> bool:
        lobby_id, user_id = number_of(message.lobby_id), number_of(message.user_id)
        is_open = message.channel in self._open_channels.get(lobby_id, {})
        if is_open:
            self._session.fire(lambda: self.on_network_message(lobby_id, user_id, message.channel, message.data))
        return is_open
