"""The relay's frames. Moulin's docs/protocol.md describes them."""

from __future__ import annotations

from typing import Dict, NamedTuple, Tuple, TypedDict

Body = Dict[str, object]
# A lobby, a user and a channel.
Route = Tuple[str, str, int]
RELIABLE, UNRELIABLE, NUMBERED = 1, 2, 3


class UserInfo(TypedDict):
    id: str
    name: str
    avatar: str | None


class MemberInfo(UserInfo):
    metadata: dict[str, str]
    connected: bool


class LobbyInfo(TypedDict, total=False):
    """A joined lobby has `members`, and a search's result `memberCount`."""

    id: str
    code: str
    spectatorCode: str
    ownerId: str
    capacity: int
    locked: bool
    visibility: str
    metadata: dict[str, str]
    members: list[MemberInfo]
    memberCount: int


class StreamInfo(TypedDict):
    id: str
    accepted: int
    next: int
    lost: bool


class Limits(TypedDict):
    messageBytes: int
    messagesPerSecond: int
    messageBurst: int
    bytesPerSecond: int
    byteBurst: int


class Reply(TypedDict, total=False):
    lobbyId: str
    lobbies: list[LobbyInfo]


Offer = TypedDict("Offer", {"id": str, "kind": str, "from": UserInfo, "role": str, "note": str})


class Event(TypedDict, total=False):
    """A text frame from the server. Its `type` says which of the other fields it has."""

    type: str
    id: int | None
    reply: Reply
    code: str
    message: str
    sessionId: str
    user: UserInfo
    heartbeatMs: int
    limits: Limits
    lobbyId: str
    lobby: LobbyInfo
    handle: int
    stream: StreamInfo
    accepted: int
    resend: bool
    member: MemberInfo
    userId: str
    reason: str
    offer: Offer
    role: str
    secret: str


class Message(NamedTuple):
    """`user_id` is the sender of one that arrives. Of one that leaves, it is the recipient, or empty for all."""

    lobby_id: str
    user_id: str
    channel: int
    is_reliable: bool
    data: bytes


class Refusal(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message or code)
        self.code = code


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)


def encode(message: Message, handle: int, number: int) -> bytes:
    head = [NUMBERED, handle, number] if message.is_reliable else [UNRELIABLE, handle]
    numbers = [*head, message.channel, len(message.user_id)]
    return b"".join(map(_varint, numbers)) + message.user_id.encode() + message.data


def decode(frame: bytes) -> tuple[int, Message] | None:
    """Returns the lobby's handle, and the message without its lobby. None for a frame of Moulin's own games."""
    if frame[0] not in (RELIABLE, UNRELIABLE):
        return None
    numbers: list[int] = []
    at, number, shift = 1, 0, 0
    while len(numbers) < 3:
        number, shift = number | (frame[at] & 0x7F) << shift, shift + 7
        if frame[at] < 0x80:
            numbers.append(number)
            number = shift = 0
        at += 1
    handle, channel, length = numbers
    end = at + length
    return handle, Message("", frame[at:end].decode(), channel, frame[0] == RELIABLE, frame[end:])
