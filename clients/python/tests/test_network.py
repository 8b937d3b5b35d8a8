import time
import unittest
from unittest.mock import patch

from support import Case

from discordsdk import Result
from discordsdk._outbox import Outbox
from discordsdk._protocol import Message


def numbered(first, last):
    return [b"%d" % number for number in range(first, last)]


class OverTheLimit(unittest.TestCase):
    def test_each_peer_gets_its_turn(self):
        now_s, peers, reached = time.monotonic() + 60, "abcdefghijklmnop", []
        with patch("discordsdk._outbox.monotonic", lambda: now_s):
            outbox = Outbox({"messagesPerSecond": 200, "messageBurst": 2, "bytesPerSecond": 10**6, "byteBurst": 10**6})
            outbox.note_joined("lobby", 1, {"id": "stream", "accepted": 0, "next": 0})
            for _ in range(60):
                now_s += 1 / 60
                outbox.add_messages([Message("lobby", peer, 1, False, b"") for peer in peers])
                while isinstance(frame := outbox.next_frame(), bytes):
                    reached.append(chr(frame[-1]))
        self.assertEqual("".join(reached[:48]), peers * 3)


class Network(Case):
    def send(self, lobby, sender, receiver, messages):
        for data in messages:
            sender.lobbies.send_network_message(lobby.id, receiver.id, 0, data)
        sender.lobbies.flush_network()

    def expect(self, receiver, messages):
        def received():
            return [data for _, _, channel, data in receiver.of("on_network_message") if channel == 0]

        self.until(lambda: received()[-1:] == messages[-1:])
        self.assertEqual(received(), messages)

    def test_peers_who_share_no_lobby_reach_each_other_and_a_channel_that_opens_late_loses_nothing(self):
        ada, bram = self.player("Ada"), self.player("Bram")
        self.until(lambda: bram.of("on_route_update"))
        for one, other in [(ada, bram), (bram, ada)]:
            one.network.open_peer(other.id, other.of("on_route_update")[0][0])
            one.network.open_channel(other.id, 0, True)
        ada.network.open_channel(bram.id, 200, True)
        sent = [(ada.id, 200, b"early"), (ada.id, 0, b""), (ada.id, 0, bytes(range(256)) * 1000)]
        for _, channel, data in sent:
            ada.network.send_message(bram.id, channel, data)
        self.until(lambda: len(bram.of("on_message")) == 2)
        bram.network.open_channel(ada.id, 200, True)
        self.until(lambda: bram.of("on_message") == [*sent[1:], sent[0]])
        self.assertEqual(ada.of("on_member_connect") + bram.of("on_activity_invite"), [])

    def test_a_game_with_no_frame_limit_stays_within_the_limits_and_its_last_position_arrives(self):
        ada, *others = [self.player(name) for name in "ABCD"]
        lobby = self.gather(ada, *others)
        for frame in range(3000):
            for other in others:
                ada.lobbies.send_network_message(lobby.id, other.id, 1, b"%d %d" % (frame, other.id))
            self.send(lobby, ada, others[0], [b"%d" % (frame // 10)] if frame % 10 == 0 else [])
        for other in others:
            self.until(lambda: (lobby.id, ada.id, 1, b"2999 %d" % other.id) in other.of("on_network_message"))
        self.expect(others[0], numbered(0, 300))
        self.assertEqual(ada.log, [])

    def test_a_game_that_was_busy_gets_the_last_position_and_every_reliable_message(self):
        ada, bram = self.player("Ada"), self.player("Bram")
        lobby = self.gather(ada, bram)
        with patch("discordsdk._connection.UNREAD_FRAMES", 10):
            for data in numbered(0, 50):
                ada.lobbies.send_network_message(lobby.id, bram.id, 1, data)
                self.send(lobby, ada, bram, [data])
                time.sleep(0.01)
            time.sleep(1)
            self.expect(bram, numbered(0, 50))
        positions = [data for _, _, channel, data in bram.of("on_network_message") if channel == 1]
        self.assertEqual(positions[-1], b"49")
        self.assertEqual(positions, sorted(positions, key=int))

    def test_a_channel_that_never_opens_keeps_only_so_much(self):
        ada, bram = self.player("Ada"), self.player("Bram")
        lobby = self.gather(ada, bram)
        ada.lobbies.open_network_channel(lobby.id, 2, True)
        with patch("discordsdk._channels.EARLY_BYTES", 25_000):
            for number in range(5):
                ada.lobbies.send_network_message(lobby.id, bram.id, 2, bytes([number]) * 10_000)
            self.send(lobby, ada, bram, [b"done"])
            self.expect(bram, [b"done"])
        bram.lobbies.open_network_channel(lobby.id, 2, True)
        bram.discord.run_callbacks()
        self.assertEqual([data[0] for *_, data in bram.of("on_network_message")[1:]], [0, 1])
        self.assertEqual(bram.log, ["Too many reliable messages wait for channel 2 to open. Later ones are lost."])

    def test_the_same_to_everyone_reaches_each_once_even_just_before_leaving(self):
        ada, *others = [self.player(name) for name in "ABCD"]
        lobby = self.gather(ada, *others)
        for data in numbered(0, 600):
            for other in others:
                ada.lobbies.send_network_message(lobby.id, other.id, 0, data)
            ada.lobbies.flush_network()
            # A game at 1,000 frames a second.
            time.sleep(0.001)
        self.call(ada.lobbies.disconnect_lobby, lobby.id)
        for other in others:
            self.expect(other, numbered(0, 600))

    def test_a_drop_loses_and_repeats_nothing_either_way(self):
        proxy = self.proxy()
        ada, bram = self.player("Ada", proxy.url), self.player("Bram")
        lobby, results = self.gather(ada, bram), []
        for first, swallows in [(0, False), (20, True), (40, False)]:
            proxy.is_swallowing = swallows
            self.send(lobby, ada, bram, numbered(first, first + 20))
            self.send(lobby, bram, ada, numbered(first, first + 20))
            change = ada.lobbies.get_member_update_transaction(lobby.id, ada.id)
            change.set_metadata("sent", str(first))
            ada.lobbies.update_member(lobby.id, ada.id, change, results.append)
            if swallows:
                self.until(lambda: proxy.swallowed > 400)
                proxy.is_down = True
                proxy.cut()
                cleo = self.player("Cleo")
                self.call(cleo.lobbies.connect_lobby, lobby.id, lobby.secret)
                proxy.is_down = False
        self.expect(ada, numbered(0, 60))
        self.expect(bram, numbered(0, 60))
        self.until(lambda: results == [Result.ok] * 3)
        self.assertEqual(bram.lobbies.get_member_metadata_value(lobby.id, ada.id, "sent"), "40")
        self.assertEqual(ada.of("on_member_connect"), [(lobby.id, bram.id), (lobby.id, cleo.id)])
        self.assertEqual((len(ada.of("on_route_update")), bram.of("on_member_disconnect")), (1, []))

    def test_it_resumes_though_an_attempt_is_answered_by_something_else(self):
        proxy = self.proxy()
        ada, bram = self.player("Ada", proxy.url), self.player("Bram")
        lobby = self.gather(ada, bram)
        # What the library raises for a redirect to a page.
        with patch("websocket.create_connection", side_effect=ValueError("scheme http is invalid")) as connect:
            proxy.cut()
            self.until(lambda: connect.called)
        self.send(lobby, bram, ada, [b"back"])
        self.expect(ada, [b"back"])

    def test_a_restart_keeps_the_lobby_and_what_was_sent_meanwhile(self):
        ada, bram = self.player("Ada"), self.player("Bram")
        lobby = self.gather(ada, bram)
        self.send(lobby, ada, bram, numbered(0, 50))
        self.server.stop()
        self.send(lobby, ada, bram, numbered(50, 100))
        self.server.start()
        self.expect(bram, numbered(0, 100))
        self.assertEqual(ada.log + bram.log, [])

        self.server.stop(crash=True)
        self.server.start()
        self.until(lambda: ada.log and bram.log)
        self.assertEqual(bram.log, ["Reliable messages may have been lost."])
        self.send(lobby, ada, bram, [b"100"])
        self.expect(bram, numbered(0, 101))
