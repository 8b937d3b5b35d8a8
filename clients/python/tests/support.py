"""A real Moulin server, a proxy that can cut the line, and players who record what they hear."""

import os
import re
import socket
import subprocess
import time
import unittest
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread, get_ident
from unittest.mock import patch

import discordsdk

LAUNCHER = Path(__file__).parents[3] / "bin" / "moulin.js"
DEADLINE_S = 40


class Server:
    def __init__(self):
        self.folder, self.port = TemporaryDirectory(), 0
        self.start()

    def start(self):
        env = {"PATH": os.environ["PATH"], "PORT": str(self.port), "SANDBOX": "off", "ALLOW_GUESTS": "true"}
        self.process = subprocess.Popen(
            ["node", LAUNCHER, "start"], cwd=self.folder.name, env=env, stdout=subprocess.PIPE, text=True
        )
        found = next(filter(None, (re.search(r":(\d+)/healthz", line) for line in self.process.stdout)))
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def stop(self, crash=False):
        (self.process.kill if crash else self.process.terminate)()
        self.process.communicate()

    def close(self):
        self.stop(crash=True)
        self.folder.cleanup()


class Proxy:
    def __init__(self, port):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.sockets, self.is_swallowing, self.is_down, self.swallowed = [], False, False, 0
        Thread(target=self.accept, args=(port,), daemon=True).start()

    def accept(self, port):
        with suppress(OSError):
            while True:
                near = self.listener.accept()[0]
                if self.is_down:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", port))
                self.sockets += [near, far]
                for pair in ((near, far), (far, near)):
                    Thread(target=self.copy, args=pair, daemon=True).start()

    def copy(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.is_swallowing:
                    self.swallowed += len(data)
                else:
                    target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    def cut(self):
        sockets, self.sockets = self.sockets, []
        for each in sockets:
            with suppress(OSError), each:
                each.shutdown(socket.SHUT_RDWR)
        self.is_swallowing = False

    def close(self):
        self.listener.close()
        self.cut()


class Player:
    """`heard` has every handler's name and arguments."""

    def __init__(self, url, name, application_id=1, **env):
        with patch.dict(os.environ, MOULIN_URL=url, MOULIN_NAME=name, **env):
            self.discord = discordsdk.Discord(application_id, discordsdk.CreateFlags.default)
        self.users, self.lobbies = self.discord.get_user_manager(), self.discord.get_lobby_manager()
        self.network, self.activities = self.discord.get_network_manager(), self.discord.get_activity_manager()
        self.id, self.heard, self.log, self.threads = self.users.get_current_user().id, [], [], set()
        self.discord.set_log_hook(discordsdk.LogLevel.debug, lambda level, line: self.log.append(line))
        for manager in (self.users, self.lobbies, self.network, self.activities):
            for handler in [each for each in dir(manager) if each.startswith("on_")]:
                setattr(manager, handler, self.recorder(handler))

    def recorder(self, name):
        def record(*arguments):
            self.threads.add(get_ident())
            self.heard.append((name, *arguments))

        return record

    def of(self, name):
        return [tuple(arguments) for each, *arguments in self.heard if each == name]


class Case(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.server = Server()
        cls.addClassCleanup(cls.server.close)

    def setUp(self):
        self.players = []
        # Nothing else refers to them but their own handlers.
        self.addCleanup(lambda: [vars(each).clear() for each in self.players])

    def player(self, name, url=None, **more):
        self.players.append(Player(url or self.server.url, name, **more))
        return self.players[-1]

    def proxy(self):
        proxy = Proxy(self.server.port)
        self.addCleanup(proxy.close)
        return proxy

    def until(self, condition):
        end = time.monotonic() + DEADLINE_S
        while not condition():
            self.assertLess(time.monotonic(), end, [each.heard[-5:] + each.log for each in self.players])
            for each in self.players:
                each.discord.run_callbacks()
            time.sleep(0.002)

    def call(self, method, *arguments):
        """Returns what its callback is given."""
        answers = []
        method(*arguments, lambda *given: answers.append(given))
        self.assertEqual(answers, [])
        self.until(lambda: answers)
        return answers[0] if len(answers[0]) > 1 else answers[0][0]

    def create(self, host, **metadata):
        transaction = host.lobbies.get_lobby_create_transaction()
        transaction.set_type(2)
        transaction.set_capacity(4)
        for key, value in metadata.items():
            transaction.set_metadata(key, value)
        return self.call(host.lobbies.create_lobby, transaction)[1]

    def gather(self, host, *guests):
        """Puts them in one lobby, with channel 0 reliable and channel 1 not."""
        lobby = self.create(host)
        for guest in guests:
            self.call(guest.lobbies.connect_lobby, lobby.id, lobby.secret)
        for each in (host, *guests):
            self.until(lambda: each.lobbies.member_count(lobby.id) == 1 + len(guests))
            each.lobbies.open_network_channel(lobby.id, 0, True)
            each.lobbies.open_network_channel(lobby.id, 1, False)
        return lobby
