"""Finds out who is playing: from the environment, from the saved sign-in, or from a code that /link gives."""

from __future__ import annotations

import json
import os
import sys
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypedDict, cast
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from ._connection import CONNECT_TIMEOUT_S, NETWORK_ERRORS, Connection
from ._protocol import Refusal, UserInfo
from ._session import logger

FILE_VERSION = 1
CODE_ATTEMPTS = 3
SIGN_IN_ERRORS = (Refusal, HTTPException, *NETWORK_ERRORS)


class SignedIn(TypedDict):
    token: str
    user: UserInfo


def server_url() -> str:
    typed = os.environ.get("MOULIN_URL", "").strip().strip("\"'") or "http://localhost:3000"
    parts = urlsplit(typed)
    # Reading the port raises if it is none.
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError(f"MOULIN_URL must begin with http:// or https://, and is {typed!r}.")
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"


def _call(url: str, body: dict[str, str] | None = None) -> object:
    data = None if body is None else json.dumps(body).encode()
    # Some proxies turn away urllib's own name.
    headers = {"Content-Type": "application/json", "User-Agent": "moulin-discordsdk"}
    try:
        with urlopen(Request(url, data, headers), timeout=CONNECT_TIMEOUT_S) as response:
            return json.load(response)
    except HTTPError as error:
        if error.headers.get_content_type() != "application/json":
            raise
        answer = json.load(error)
        problem = answer.get("error") if isinstance(answer, dict) else None
        if not isinstance(problem, dict):
            raise
        raise Refusal(problem.get("code", ""), problem.get("message", str(error))) from None


def _sign_in(url: str, way: str, body: dict[str, str]) -> SignedIn:
    answer = _call(f"{url}/api/sign-in/{way}", body)
    if not isinstance(answer, dict) or not {"token", "user"} <= answer.keys():
        raise ValueError("That is not a Moulin server.")
    return cast(SignedIn, answer)


def saved_path(url: str) -> Path:
    """One for each server. The old SDK told two players on one machine apart by DISCORD_INSTANCE_ID."""
    folder = os.environ.get("XDG_CONFIG_HOME") or os.environ.get("APPDATA") or Path.home() / ".config"
    key = f"{url} {os.environ.get('DISCORD_INSTANCE_ID', '0')}"
    return Path(folder, "moulin", f"sign-in-{sha256(key.encode()).hexdigest()[:16]}.json")


def _saved_token(url: str) -> str | None:
    """A file that cannot be read is as none: the player is asked for a code again."""
    try:
        return str(json.loads(saved_path(url).read_bytes())["token"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


def save(url: str, token: str) -> None:
    path = saved_path(url)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is made for its user's eyes alone.
    with NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        json.dump({"version": FILE_VERSION, "url": url, "token": token}, file)
    try:
        os.replace(file.name, path)
    except OSError:
        os.unlink(file.name)
        raise


def _ask_for_code(url: str) -> str:
    try:
        code = input(f"To play online at {url}, type /link in Discord, and enter its code here: ").strip()
    except (EOFError, RuntimeError):
        code = ""
    if not code:
        raise Refusal("unauthorized", "No code was given. To sign in, run: python -m discordsdk link")
    return code


def link(url: str) -> SignedIn:
    """Asks for a code, and signs in with it."""
    # With no server, the player is not kept from their game by a question.
    _call(f"{url}/api/config")
    attempts = CODE_ATTEMPTS
    while True:
        try:
            return _sign_in(url, "code", {"code": _ask_for_code(url)})
        except Refusal as refusal:
            attempts -= 1
            if refusal.code != "link-expired" or attempts == 0:
                raise
            print(refusal, file=sys.stderr)


def sign_out(url: str) -> bool:
    """Returns whether there was a sign-in. Its file stays unless the server has ended it."""
    token = _saved_token(url)
    if token is not None:
        _call(f"{url}/api/sign-out", {"token": token})
        saved_path(url).unlink()
    return token is not None


def connect(url: str) -> Connection:
    token, name = (os.environ.get(key, "").strip() for key in ("MOULIN_TOKEN", "MOULIN_NAME"))
    if token:
        return Connection(url, token)
    if name:
        return Connection(url, _sign_in(url, "guest", {"name": name})["token"])
    saved = _saved_token(url)
    try:
        if saved is not None:
            return Connection(url, saved)
    except Refusal as refusal:
        if refusal.code not in ("unauthorized", "signed-out", "too-large"):
            raise
    token = link(url)["token"]
    try:
        save(url, token)
    except OSError as error:
        logger.warning("The sign-in could not be saved, so the next start will ask for a code again: %s", error)
    return Connection(url, token)
