"""One exception for each result, under that result's name, such as `not_found`."""

from __future__ import annotations

from .enum import Result


class DiscordException(Exception):
    pass


exceptions: dict[Result, type[DiscordException]] = {
    result: type(result.name, (DiscordException,), {"__module__": __name__}) for result in Result
}


class NotOffered(DiscordException, NotImplementedError):
    """For a part of the Game SDK that Moulin does not have."""

    def __init__(self, what: str) -> None:
        super().__init__(f"Moulin does not offer {what}. It has users, lobbies, networking and activities.")


def get_exception(result: Result, cause: str = "") -> DiscordException:
    return exceptions[result](cause or f"result {result.value}")


def __getattr__(name: str) -> type[DiscordException]:
    if name not in Result.__members__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return exceptions[Result[name]]
