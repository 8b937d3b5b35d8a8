import os
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from unittest.mock import patch

import discordsdk
from discordsdk import _sign_in
from discordsdk.exception import internal_error
from support import Case


class WithAnotherServer(unittest.TestCase):
    """Port 3000 is the default of many."""

    def serve(self, status, body):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.rfile.read(int(self.headers.get("Content-Length", 0)))
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                self.wfile.write(body)

            do_POST = do_GET

            def log_message(self, *arguments):
                pass

        server = HTTPServer(("127.0.0.1", 0), Handler)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    def test_it_fails_as_with_no_server(self):
        for status, body in [(404, b'{"error":"Not Found"}'), (500, b"[]"), (200, b"{}"), (200, b"null")]:
            for name in ("", "Ada"):
                env = patch.dict(os.environ, MOULIN_URL=self.serve(status, body), MOULIN_NAME=name)
                with self.subTest(body=body, name=name), env, patch("builtins.input", lambda _: "x"), self.assertLogs():
                    self.assertRaises(internal_error, discordsdk.Discord, 1, 0)


class Saved(Case):
    def setUp(self):
        super().setUp()
        folder = TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, "sign-in.json")
        call = _sign_in._call

        def redeem_as_guest(url, body=None):
            return call(url.replace("/code", "/guest"), body and {"name": "Ada"})

        for each in (
            patch.object(_sign_in, "saved_path", lambda url: self.path),
            patch.object(_sign_in, "_call", redeem_as_guest),
            patch("builtins.input", lambda _: "a code"),
        ):
            each.start()
            self.addCleanup(each.stop)

    def test_a_damaged_file_is_replaced(self):
        for text in (b"", b"\xff\0", b"[]", b'{"token":null}', b'{"token":""}', b'{"token":"%s"}' % (b"x" * 99_999)):
            with self.subTest(text[:20]):
                self.path.write_bytes(text)
                self.assertEqual(self.player("").id, self.player("").id)

    def test_a_sign_in_that_cannot_be_saved_still_plays_and_leaves_no_token_behind(self):
        self.path.mkdir()
        with self.assertLogs("discordsdk", "WARNING"):
            self.player("")
        self.assertEqual(list(self.path.parent.iterdir()), [self.path])
