import os
import socket
import time
import unittest
from threading import get_ident
from unittest.mock import patch

import discordsdk
from discordsdk import ActivityActionType, LobbySearchCast, LobbySearchComparison, Result
from discordsdk.exception import internal_error, not_found
from support import Case


class WithNoServer(unittest.TestCase):
    def test_it_fails_as_the_old_package_did_and_asks_nothing(self):
        with socket.socket() as unused:
            unused.bind(("127.0.0.1", 0))
            closed = f"http://127.0.0.1:{unused.getsockname()[1]}"
            for url, cause in [(closed, "refused"), ("localhost:3000", "begin with http"), (f"{closed}x", "Port")]:
                with patch.dict(os.environ, MOULIN_URL=url), patch("builtins.input", self.fail), self.assertLogs():
                    self.assertRaisesRegex(internal_error, cause, discordsdk.Discord, 1, 0)


class Lobbies(Case):
    def test_the_user_comes_first_then_one_route_and_only_from_run_callbacks(self):
        ada = self.player("Ada")
        self.assertEqual(ada.heard, [])
        self.create(ada)
        self.assertEqual([name for name, *_ in ada.heard], ["on_current_user_update", "on_route_update"])
        self.assertEqual(ada.threads, {get_ident()})
        self.assertEqual((ada.users.get_current_user().username, ada.network.get_peer_id()), ("Ada", ada.id))

    def test_ids_metadata_and_events_agree_on_every_client(self):
        ada, bram = self.player("Ada"), self.player("Bräm")
        lobby = self.create(ada, map="mill")
        secret = ada.lobbies.get_lobby_activity_secret(lobby.id)
        self.assertEqual(self.call(bram.lobbies.connect_lobby_with_activity_secret, secret), (Result.ok, lobby))
        self.assertEqual([bram.lobbies.get_member_user_id(lobby.id, at) for at in (0, 1)], [ada.id, bram.id])
        self.assertTrue(all(0 < each < 2**63 for each in (lobby.id, ada.id)))
        self.assertEqual(bram.lobbies.lobby_metadata_count(lobby.id), 1)
        self.assertEqual(bram.lobbies.get_lobby_metadata_key(lobby.id, 0), "map")

        change = bram.lobbies.get_member_update_transaction(lobby.id, bram.id)
        change.set_metadata("colour", "red")
        self.assertEqual(self.call(bram.lobbies.update_member, lobby.id, bram.id, change), Result.ok)
        self.assertEqual(self.call(bram.lobbies.send_lobby_message, lobby.id, "héllo"), Result.ok)
        self.until(lambda: ada.of("on_lobby_message") and bram.of("on_lobby_message"))
        self.assertEqual(ada.lobbies.get_member_metadata_value(lobby.id, bram.id, "colour"), "red")
        self.assertRaises(not_found, ada.lobbies.get_member_metadata_value, lobby.id, bram.id, "route")
        self.assertEqual(self.call(ada.users.get_user, bram.id)[1].username, "Bräm")

        handover = ada.lobbies.get_lobby_update_transaction(lobby.id)
        handover.set_owner(bram.id)
        self.assertEqual(self.call(bram.lobbies.update_lobby, lobby.id, handover), Result.invalid_permissions)
        self.call(ada.lobbies.update_lobby, lobby.id, handover)
        self.call(bram.lobbies.delete_lobby, lobby.id)
        self.until(lambda: ada.of("on_lobby_delete"))
        self.assertEqual(
            ada.heard[2:],
            [
                ("on_member_connect", lobby.id, bram.id),
                ("on_member_update", lobby.id, bram.id),
                ("on_lobby_message", lobby.id, bram.id, "héllo"),
                ("on_lobby_update", lobby.id),
                ("on_lobby_delete", lobby.id, "ended"),
            ],
        )

    def test_callbacks_come_in_the_order_of_their_calls_even_if_one_raises(self):
        ada, order = self.player("Ada"), []
        ada.lobbies.create_lobby(ada.lobbies.get_lobby_create_transaction(), lambda *_: order.append(1) or 1 / 0)
        ada.lobbies.connect_lobby_with_activity_secret("1:nonsense", lambda result, _: order.append(result))
        ada.users.get_user(ada.id, lambda *_: order.append(3))
        with self.assertLogs("discordsdk", "ERROR"):
            self.until(lambda: len(order) == 3)
        self.assertEqual(order, [1, Result.invalid_join_secret, 3])

    def test_a_callback_may_run_the_callbacks_to_wait_for_an_answer(self):
        ada, bram = self.player("Ada"), self.player("Bram")
        lobby, order = self.gather(ada, bram), []
        ada.users.get_user(ada.id, lambda *_: ada.discord.run_callbacks() or order.append("waited"))
        ada.users.get_user(ada.id, lambda *_: order.append("answered"))
        ada.discord.run_callbacks()
        ada.lobbies.on_lobby_message = lambda *given: order.append(given[2]) or ada.discord.run_callbacks()
        for text in "abc":
            bram.lobbies.send_lobby_message(lobby.id, text, lambda _: None)
        time.sleep(0.3)
        self.until(lambda: order == ["answered", "waited", "a", "b", "c"])

    def test_a_search_finds_only_this_game_and_another_game_cannot_join(self):
        ada, other = self.player("Ada", application_id=7), self.player("Other", application_id=8)
        low, high, middle = [self.create(ada, rank=rank) for rank in ("1", "30", "9")]
        foreign = self.create(other, rank="10")
        bram = self.player("Bram", application_id=7)
        query = bram.lobbies.get_search_query()
        query.filter("metadata.rank", LobbySearchComparison.GreaterThan, LobbySearchCast.Number, "1")
        query.sort("metadata.rank", LobbySearchCast.Number, "10")
        self.assertEqual(self.call(bram.lobbies.search, query), Result.ok)
        found = [bram.lobbies.get_lobby(bram.lobbies.get_lobby_id(at)) for at in range(bram.lobbies.lobby_count())]
        self.assertEqual(found, [middle, high])
        self.assertEqual(self.call(bram.lobbies.connect_lobby, foreign.id, foreign.secret)[0], Result(17))
        self.assertEqual(self.call(bram.lobbies.connect_lobby, low.id, high.secret)[0], Result.invalid_lobby_secret)

    def test_a_full_lobby_is_refused_and_a_program_that_ends_gives_up_its_seat(self):
        ada, *guests = [self.player(name) for name in "ABCDE"]
        lobby = self.gather(ada, *guests[:3])
        self.assertEqual(self.call(guests[3].lobbies.connect_lobby, lobby.id, lobby.secret), (Result.lobby_full, None))
        self.players.remove(guests[0])
        del guests[0].discord
        self.until(lambda: ada.of("on_member_disconnect") == [(lobby.id, guests[0].id)])

    def test_an_invitation_and_the_environment_both_arrive_as_a_join(self):
        ada, bram = self.player("Ada"), self.player("Bram")
        lobby = self.create(ada)
        self.assertEqual(self.call(ada.activities.send_invite, 12345, ActivityActionType.join, ""), Result.not_found)
        self.call(bram.lobbies.connect_lobby, lobby.id, lobby.secret)
        self.call(bram.lobbies.disconnect_lobby, lobby.id)
        self.assertEqual(self.call(ada.activities.send_invite, bram.id, ActivityActionType.join, "Come"), Result.ok)
        self.until(lambda: bram.of("on_activity_invite"))
        self.assertEqual(self.call(bram.activities.accept_invite, ada.id), Result.ok)
        [(secret,)] = bram.of("on_activity_join")
        self.assertEqual(self.call(bram.lobbies.connect_lobby_with_activity_secret, secret), (Result.ok, lobby))

        cleo = self.player("Cleo", MOULIN_JOIN=lobby.secret.lower())
        cleo.network.on_route_update = lambda _: cleo.lobbies.create_lobby(
            cleo.lobbies.get_lobby_create_transaction(), cleo.recorder("created")
        )
        self.until(lambda: cleo.of("on_activity_join"))
        self.assertEqual([name for name, *_ in cleo.heard], ["on_current_user_update", "created", "on_activity_join"])

    def test_what_is_not_offered_says_so(self):
        ada = self.player("Ada")
        store = ada.discord.get_store_manager()
        store.on_entitlement_create = print
        self.assertRaisesRegex(discordsdk.DiscordException, "not offer the store", store.fetch_skus, print)
        self.assertRaisesRegex(NotImplementedError, "not offer voice", ada.lobbies.connect_voice, 1, print)
        self.assertRaisesRegex(discordsdk.NotOffered, "ImageHandle", discordsdk.ImageHandle)
