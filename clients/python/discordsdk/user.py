from __future__ import annotations

from typing import Callable, cast

from ._session import Session, ignore, number_of
from .enum import PremiumType, Result, UserFlag
from .model import User


class UserManager:
    on_current_user_update: Callable[[], None] = ignore

    def __init__(self, session: Session) -> None:
        self._session = session

    def get_current_user(self) -> User:
        return cast(User, self._session.user(number_of(self._session.own_id)))

    def get_user(self, user_id: int, callback: Callable[[Result, User | None], None]) -> None:
        """Only those whom this program has met, in a lobby or through an invitation, are found."""

        def answer(_: Result) -> None:
            user = self._session.user(user_id)
            callback(Result.ok if user else Result.not_found, user)

        self._session.later(answer)

    def get_current_user_premium_type(self) -> PremiumType:
        """Moulin does not know of Nitro."""
        return PremiumType.none_

    def current_user_has_flag(self, flag: UserFlag) -> bool:
        """Moulin does not know of badges."""
        return False
