from __future__ import annotations

from typing import Callable

from ._lobbies import Lobbies, LobbyCopy, activity_secret
from ._protocol import Body, Event, Offer, Reply
from ._session import Callback, Session, ignore, number_of, required
from .enum import ActivityActionType, ActivityJoinRequestReply, Result
from .model import Activity, User

NOTE_LENGTH = 128


class ActivityManager:
    """Moulin cannot set a status in Discord. The activity of a lobby's owner goes on the lobby's card."""

    on_activity_join: Callable[[str], None] = ignore
    on_activity_spectate: Callable[[str], None] = ignore
    on_activity_join_request: Callable[[User], None] = ignore
    on_activity_invite: Callable[[ActivityActionType, User, Activity], None] = ignore

    def __init__(self, session: Session, lobbies: Lobbies) -> None:
        self._session, self._lobbies = session, lobbies
        self._activity = Activity()
        # By lobby, the metadata that was last sent for its card.
        self._cards: dict[int, dict[str, str]] = {}
        # By their kind, and who made them.
        self._offers: dict[tuple[str, int], Offer] = {}

    def register_command(self, command: str) -> Result:
        """Nothing can start a game for its player, so this does nothing."""
        return Result.ok

    def register_steam(self, steam_id: int) -> Result:
        return Result.ok

    def update_activity(self, activity: Activity, callback: Callback) -> None:
        self._activity = activity
        lobby = self._lobby()
        if lobby is None or lobby.info["ownerId"] != self._session.own_id:
            self._session.later(callback)
            return
        card = {
            "card.title": activity.name,
            "card.description": activity.details,
            "card.state": activity.state,
            "card.secret": "" if activity.secrets.join == lobby.activity_secret else activity.secrets.join,
        }
        # Games repeat their activity often, and each change is stored.
        if self._cards.get(lobby.id) == card:
            self._session.later(callback)
            return
        self._cards[lobby.id] = card
        metadata = {key: value or None for key, value in card.items()}
        self._session.command({"op": "updateLobby", "lobbyId": lobby.info["id"], "metadata": metadata}, callback)

    def clear_activity(self, callback: Callback) -> None:
        self.update_activity(Activity(), callback)

    def send_invite(self, user_id: int, type: ActivityActionType, content: str, callback: Callback) -> None:
        role = "spectator" if type == ActivityActionType.spectate else "player"
        invitation = {"userId": self._session.text_id(user_id), "role": role, "note": content[:NOTE_LENGTH]}
        self._offer_lobby({"op": "invite", **invitation}, callback)

    def accept_invite(self, user_id: int, callback: Callback) -> None:
        offer = self._offers.pop(("invite", user_id), None)
        if offer is None:
            self._session.later(callback, Result.invalid_invite)
            return
        role = offer["role"]

        # The seat is taken now. The game finds it when it connects with the secret.
        def done(result: Result, reply: Reply) -> None:
            self._session.fire(lambda: callback(result))
            lobby = self._lobbies.joined.get(number_of(reply["lobbyId"])) if result == Result.ok else None
            if lobby:
                code = lobby.info["spectatorCode"] if role == "spectator" else lobby.info["code"]
                secret = lobby.info["metadata"].get("card.secret", "")
                self._join({"lobbyId": lobby.info["id"], "code": code, "role": role, "secret": secret})

        self._session.request({"op": "acceptInvite", "offerId": offer["id"]}, done)

    def send_request_reply(self, user_id: int, reply: ActivityJoinRequestReply, callback: Callback) -> None:
        offer = self._offers.pop(("request", user_id), None)
        if offer is None or reply == ActivityJoinRequestReply.ignore:
            self._session.later(callback, Result.ok if offer else Result.not_found)
        elif reply == ActivityJoinRequestReply.yes:
            self._offer_lobby({"op": "acceptRequest", "offerId": offer["id"]}, callback)
        else:
            self._session.command({"op": "decline", "offerId": offer["id"]}, callback)

    def _lobby(self) -> LobbyCopy | None:
        """The one that the activity names, or else the latest."""
        lobbies = self._lobbies.announced
        named = [each for each in lobbies if each.activity_secret == self._activity.secrets.join]
        return next(reversed(named or lobbies), None)

    def _offer_lobby(self, body: Body, callback: Callback) -> None:
        lobby = self._lobby()
        if lobby is None:
            self._session.later(callback, Result.no_eligible_activity)
        else:
            self._session.command({**body, "lobbyId": lobby.info["id"]}, callback)

    def _join(self, event: Event) -> None:
        secret = activity_secret(event["lobbyId"], event["code"])
        if event["role"] == "spectator":
            self.on_activity_spectate(secret)
        else:
            self.on_activity_join(event.get("secret") or secret)

    def _note_offer(self, offer: Offer) -> None:
        user = required(self._session.user(self._session.remember(offer["from"])), "That user is not known.")
        # After a drop, the server repeats those that are open.
        if self._offers.get((offer["kind"], user.id)) == offer:
            return
        self._offers[offer["kind"], user.id] = offer
        if offer["kind"] == "request":
            self.on_activity_join_request(user)
        elif offer["kind"] == "invite":
            action = ActivityActionType.spectate if offer["role"] == "spectator" else ActivityActionType.join
            self.on_activity_invite(action, user, Activity(details=offer["note"]))
