"""Walk about a meadow with friends. Type /invite in Discord, or pass the lobby's code on as MOULIN_JOIN."""

from __future__ import annotations

import struct

import discordsdk
import pygame

APPLICATION_ID = 1
POSITIONS = 1  # The number of a channel.
POSITION = struct.Struct("<2f")
SIZE, SPEED = (640, 400), 4
COLOURS = ["gold", "tomato", "skyblue", "orchid", "white"]


class Friends:
    """Everything that is online."""

    def __init__(self) -> None:
        self.discord = discordsdk.Discord(APPLICATION_ID, discordsdk.CreateFlags.default)
        self.own_id = self.discord.get_user_manager().get_current_user().id
        self.lobbies = self.discord.get_lobby_manager()
        self.lobby_id: int | None = None
        self.positions: dict[int, tuple[float, ...]] = {}
        self.discord.get_activity_manager().on_activity_join = self.join
        self.lobbies.on_network_message = self.receive
        self.lobbies.create_lobby(self.lobbies.get_lobby_create_transaction(), self.enter)

    def join(self, join_secret: str) -> None:
        self.lobbies.connect_lobby_with_activity_secret(join_secret, self.enter)

    def enter(self, result: discordsdk.Result, lobby: discordsdk.Lobby | None) -> None:
        if lobby is None:
            print(f"Could not enter the lobby: {result.name}")
            return
        if self.lobby_id and self.lobby_id != lobby.id:
            self.lobbies.disconnect_lobby(self.lobby_id, lambda result: None)
        self.lobby_id = lobby.id
        self.lobbies.open_network_channel(lobby.id, POSITIONS, reliable=False)
        activity = discordsdk.Activity(name="Meadow", details="A walk with friends")
        self.discord.get_activity_manager().update_activity(activity, lambda result: None)
        print(f"In lobby {lobby.secret}")

    def receive(self, lobby_id: int, user_id: int, channel_id: int, data: bytes) -> None:
        if user_id not in self.positions:
            print(f"Met {self.lobbies.get_member_user(lobby_id, user_id).username}")
        self.positions[user_id] = POSITION.unpack(data)

    def exchange(self, own: tuple[float, ...]) -> list[tuple[float, ...]]:
        """Call on every frame. Returns where the others are."""
        self.discord.run_callbacks()
        if self.lobby_id is None:
            return []
        count = self.lobbies.member_count(self.lobby_id)
        user_ids = [self.lobbies.get_member_user_id(self.lobby_id, index) for index in range(count)]
        for user_id in set(user_ids) - {self.own_id}:
            self.lobbies.send_network_message(self.lobby_id, user_id, POSITIONS, POSITION.pack(*own))
        self.lobbies.flush_network()
        return [self.positions[user_id] for user_id in user_ids if user_id in self.positions]


def main() -> None:
    try:
        friends: Friends | None = Friends()
    except discordsdk.exception.internal_error:
        print("Playing alone")
        friends = None
    pygame.display.init()
    screen, clock = pygame.display.set_mode(SIZE), pygame.time.Clock()
    x, y = SIZE[0] / 2, SIZE[1] / 2
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        x = (x + SPEED * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])) % SIZE[0]
        y = (y + SPEED * (keys[pygame.K_DOWN] - keys[pygame.K_UP])) % SIZE[1]
        screen.fill("darkolivegreen")
        for index, position in enumerate([(x, y), *(friends.exchange((x, y)) if friends else [])]):
            pygame.draw.circle(screen, COLOURS[index % len(COLOURS)], position, 12)
        pygame.display.flip()
        clock.tick(60)


if __name__ == "__main__":
    main()
