"""The lobbies and networking of Discord's retired Game SDK, on a Moulin server."""

from . import _unsupported, exception, sdk
from .activity import ActivityManager
from .discord import Discord
from .enum import (
    ActivityActionType, ActivityJoinRequestReply, ActivityType, CreateFlags, LobbySearchCast, LobbySearchComparison,
    LobbySearchDistance, LobbyType, LogLevel, PremiumType, Result, UserFlag,
)
from .exception import DiscordException, NotOffered, exceptions, get_exception
from .lobby import LobbyManager, LobbyMemberTransaction, LobbySearchQuery, LobbyTransaction
from .model import (
    Activity, ActivityAssets, ActivityParty, ActivitySecrets, ActivityTimestamps, Lobby, Model, PartySize, User,
)
from .network import NetworkManager
from .user import UserManager

__all__ = [
    "Activity", "ActivityActionType", "ActivityAssets", "ActivityJoinRequestReply", "ActivityManager", "ActivityParty",
    "ActivitySecrets", "ActivityTimestamps", "ActivityType", "CreateFlags", "Discord", "DiscordException", "Lobby",
    "LobbyManager", "LobbyMemberTransaction", "LobbySearchCast", "LobbySearchComparison", "LobbySearchDistance",
    "LobbySearchQuery", "LobbyTransaction", "LobbyType", "LogLevel", "Model", "NetworkManager", "NotOffered",
    "PartySize", "PremiumType", "Result", "User", "UserFlag", "UserManager", "exceptions", "get_exception", "exception",
    "sdk",
]


def __getattr__(name: str) -> _unsupported.Unsupported:
    if name not in _unsupported.NAMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _unsupported.Unsupported(name)
