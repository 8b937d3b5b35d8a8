"""Changes and searches, as the game builds them up."""

from __future__ import annotations

from math import isfinite

from ._protocol import Body
from ._session import Session
from .enum import LobbySearchCast, LobbySearchComparison, LobbySearchDistance, LobbyType, Result
from .exception import get_exception

OPERATORS = dict(zip(sorted(LobbySearchComparison), ("<=", "<", "=", ">", ">=", "!=")))


class LobbyMemberTransaction:
    def __init__(self) -> None:
        self._metadata: dict[str, str | None] = {}

    def set_metadata(self, key: str, value: str) -> None:
        self._metadata[key] = value

    def delete_metadata(self, key: str) -> None:
        self._metadata[key] = None


class LobbyTransaction(LobbyMemberTransaction):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._settings: Body = {}

    def set_type(self, type: LobbyType) -> None:
        self._settings["visibility"] = LobbyType(type).name

    def set_owner(self, user_id: int) -> None:
        self._settings["ownerId"] = self._session.text_id(user_id)

    def set_capacity(self, capacity: int) -> None:
        self._settings["capacity"] = int(capacity)

    def set_locked(self, locked: bool) -> None:
        self._settings["locked"] = bool(locked)


class LobbySearchQuery:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._filters: list[Body] = []
        self._orders: list[Body] = []
        self._limit = 25

    def filter(self, key: str, comp: LobbySearchComparison, cast: LobbySearchCast, value: str) -> None:
        name, typed = self._translate(key, cast, value)
        self._filters.append({"key": name, "op": OPERATORS[comp], "value": typed})

    def sort(self, key: str, cast: LobbySearchCast, value: str) -> None:
        name, typed = self._translate(key, cast, value)
        self._orders.append({"key": name, "near": typed})

    def limit(self, limit: int) -> None:
        self._limit = limit

    def distance(self, distance: LobbySearchDistance) -> None:
        """A server is in one place, so this changes nothing."""

    def _translate(self, key: str, cast: LobbySearchCast, value: str) -> tuple[str, str | float]:
        try:
            if key == "owner_id":
                return "ownerId", self._session.text_id(int(value))
            number = float(value) if cast == LobbySearchCast.Number else None
            # JSON has no such numbers.
            if number is not None and not isfinite(number):
                raise ValueError
            return key, value if number is None else number
        except ValueError:
            raise get_exception(Result.invalid_payload, f"{key} is compared with {value!r}: no number.") from None
