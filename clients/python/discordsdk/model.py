"""Plain records. As in the old package, a new one is empty, and its parts can be filled in place."""

from dataclasses import dataclass, field

from .enum import LobbyType


class Model:
    pass


@dataclass
class User(Model):
    id: int = 0
    username: str = ""
    discriminator: str = "0"
    avatar: str = ""
    bot: bool = False


@dataclass
class Lobby(Model):
    id: int = 0
    type: LobbyType = LobbyType.private
    owner_id: int = 0
    secret: str = ""
    capacity: int = 0
    locked: bool = False


@dataclass
class ActivityTimestamps(Model):
    start: int = 0
    end: int = 0


@dataclass
class ActivityAssets(Model):
    large_image: str = ""
    large_text: str = ""
    small_image: str = ""
    small_text: str = ""


@dataclass
class PartySize(Model):
    current_size: int = 0
    max_size: int = 0


@dataclass
class ActivityParty(Model):
    id: str = ""
    size: PartySize = field(default_factory=PartySize)


@dataclass
class ActivitySecrets(Model):
    match: str = ""
    join: str = ""
    spectate: str = ""


@dataclass
class Activity(Model):
    application_id: int = 0
    name: str = ""
    state: str = ""
    details: str = ""
    timestamps: ActivityTimestamps = field(default_factory=ActivityTimestamps)
    assets: ActivityAssets = field(default_factory=ActivityAssets)
    party: ActivityParty = field(default_factory=ActivityParty)
    secrets: ActivitySecrets = field(default_factory=ActivitySecrets)
    instance: bool = False
