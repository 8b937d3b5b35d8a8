from __future__ import annotations

from dataclasses import dataclass, field
from typing import Callable

from ._channels import Channels, require_channel
from ._lobbies import PEERS_KEY, Lobbies
from ._protocol import Body, Message, Offer, Reply
from ._session import Session, ignore, number_of, required
from .enum import Result


@dataclass
class Peer:
    # A route is the user's id on the relay.
    route: str
    # By channel, whether it is reliable.
    channels: dict[int, bool] = field(default_factory=dict)
    has_met: bool = False
    # Reliable messages from before the two first shared a lobby.
    waiting: list[tuple[int, bytes]] = field(default_factory=list)


class NetworkManager:
    """
    The relay passes messages only within a lobby. For two peers who share none, the one with the lower id makes
    a lobby that the game never sees, and invites the other.
    """

    on_message: Callable[[int, int, bytes], None] = ignore
    on_route_update: Callable[[str], None] = ignore

    def __init__(self, session: Session, lobbies: Lobbies, channels: Channels) -> None:
        self._session, self._lobbies, self._channels = session, lobbies, channels
        self._peers: dict[int, Peer] = {}
        # By who made them.
        self._invitation_ids: dict[int, str] = {}
        self._own_lobby_id: str | None = None
        # Those to invite once that lobby is made.
        self._guest_routes: list[str] = []
        channels.receivers.insert(0, self._receive)

    def get_peer_id(self) -> int:
        """The same as the user's id."""
        return number_of(self._session.own_id)

    def open_peer(self, peer_id: int, route: str) -> None:
        self._peers.setdefault(peer_id, Peer(route))
        if self._lobbies.shared_with(peer_id):
            self._send_waiting()
        elif self.get_peer_id() < peer_id:
            self._invite(route)
        else:
            self._accept_invitation(peer_id)

    def update_peer(self, peer_id: int, route: str) -> None:
        """Routes never change."""

    def close_peer(self, peer_id: int) -> None:
        self._peers.pop(peer_id, None)

    def open_channel(self, peer_id: int, channel_id: int, reliable: bool) -> None:
        self._peer(peer_id).channels[require_channel(channel_id)] = bool(reliable)
        self._channels.note_opening()

    def close_channel(self, peer_id: int, channel_id: int) -> None:
        self._peer(peer_id).channels.pop(channel_id, None)

    def send_message(self, peer_id: int, channel_id: int, data: bytes) -> None:
        """One for a peer who has left is dropped."""
        peer = self._peer(peer_id)
        is_reliable = required(peer.channels.get(channel_id), f"Channel {channel_id} to that peer is not open.")
        self._send_waiting()
        lobby = self._lobbies.shared_with(peer_id)
        if lobby and peer_id != self.get_peer_id():
            self._channels.send(lobby, peer_id, int(channel_id), is_reliable, data)
        elif is_reliable and not peer.has_met:
            peer.waiting.append((int(channel_id), self._channels.require_size(data)))

    def flush(self) -> None:
        self._send_waiting()
        self._channels.flush()

    def _peer(self, peer_id: int) -> Peer:
        return required(self._peers.get(peer_id), f"Peer {peer_id} is not open.")

    def _send_waiting(self) -> None:
        for peer_id, peer in self._peers.items():
            lobby = None if peer.has_met else self._lobbies.shared_with(peer_id)
            if lobby:
                for channel, data in peer.waiting:
                    self._channels.send(lobby, peer_id, channel, True, data)
                peer.has_met, peer.waiting = True, []

    def _receive(self, message: Message) -> bool:
        peer_id = number_of(message.user_id)
        is_open = peer_id in self._peers and message.channel in self._peers[peer_id].channels
        if is_open:
            self._session.fire(lambda: self.on_message(peer_id, message.channel, message.data))
        return is_open

    def _invite(self, route: str) -> None:
        def done(result: Result, reply: Reply) -> None:
            routes, self._guest_routes, self._own_lobby_id = self._guest_routes, [], reply.get("lobbyId")
            for each in routes if self._own_lobby_id else []:
                self._invite(each)

        if self._own_lobby_id:
            body: Body = {"op": "invite", "lobbyId": self._own_lobby_id, "userId": route, "note": PEERS_KEY}
            self._session.command(body, ignore)
            return
        if not self._guest_routes:
            self._session.request({"op": "createLobby", "metadata": {PEERS_KEY: ""}}, done)
        self._guest_routes.append(route)

    def _note_invitation(self, offer: Offer) -> None:
        peer_id = number_of(offer["from"]["id"])
        self._invitation_ids[peer_id] = offer["id"]
        self._accept_invitation(peer_id)

    def _accept_invitation(self, peer_id: int) -> None:
        if peer_id in self._peers and peer_id in self._invitation_ids:
            self._session.command({"op": "acceptInvite", "offerId": self._invitation_ids.pop(peer_id)}, ignore)
