"""Signs in or out, for a game that has no terminal of its own."""

import sys
from argparse import ArgumentParser

from ._sign_in import SIGN_IN_ERRORS, link, save, server_url, sign_out

parser = ArgumentParser(prog="python -m discordsdk", description="Signs in to the server at MOULIN_URL, or out.")
parser.add_argument("command", choices=["link", "sign-out"])
command: str = parser.parse_args().command
try:
    if command == "link":
        signed_in = link(server_url())
        save(server_url(), signed_in["token"])
        print(f"Signed in as {signed_in['user']['name']}.")
    else:
        print("Signed out." if sign_out(server_url()) else "You were not signed in.")
except SIGN_IN_ERRORS as error:
    sys.exit(f"That did not work: {error}")
