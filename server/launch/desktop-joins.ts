import type { Role } from "../../shared/protocol/lobby.ts";
import type { Join } from "../../shared/protocol/messages.ts";
import type { Procedure } from "../cluster/cluster.ts";
import { ReplicatedMap, type ReplicatedMapParts } from "../cluster/replicated-map.ts";
import { isDesktop } from "../identity.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import type { Relay } from "../relay/relay.ts";

/** Long enough to start a game and sign it in. */
const CLICK_MS = 5 * 60_000;

interface Click {
  readonly lobbyId: string;
  readonly role: Role;
  readonly expiresAt: number;
}

interface Joiner {
  readonly userId: string;
  /** Without it, a member keeps their role and a newcomer plays. */
  readonly role?: Role;
}

function joinMessage(lobby: Lobby, joiner: Joiner): Join {
  const role = joiner.role ?? lobby.members.get(joiner.userId)?.role ?? "player";
  const code = role === "player" ? lobby.code : lobby.spectatorCode;
  return { type: "join", lobbyId: lobby.id, code, role, secret: lobby.metadata["card.secret"] };
}

/** Tells desktop games which lobby their user wants to join. The game takes the seat itself, when it is ready. */
export class DesktopJoins {
  /** By user id: the clicks that no game has been told of yet. */
  readonly clicks: ReplicatedMap<Click>;
  readonly #clock: ReplicatedMapParts["clock"];
  /** A `join` must not come before the welcome. */
  readonly #welcomed = new WeakSet<Peer>();
  readonly #dueAtWelcome = new WeakMap<Peer, Join>();
  readonly #messageFor: (lobbyId: string, joiner: Joiner) => Promise<Join>;
  readonly #deliver: Procedure<string, boolean>;

  constructor(replication: ReplicatedMapParts, { router, sessions }: Relay) {
    this.#clock = replication.clock;
    this.clicks = new ReplicatedMap(replication, "desktop clicks 1");
    this.#messageFor = router.define("join message", joinMessage);
    this.#deliver = replication.cluster.define("deliver click", async (userId) => {
      const peer = sessions.socketOf(userId);
      if (!peer?.transport.isOpen || !this.#welcomed.has(peer)) return false;
      await this.#tellOfClick(peer);
      return true;
    });
  }

  /** Resolves to whether the user's game is connected. If not, it is told when it connects. */
  async click(userId: string, lobbyId: string, role: Role): Promise<boolean> {
    // Noted first, so that a game which connects meanwhile finds it.
    await this.clicks.set(userId, { lobbyId, role, expiresAt: this.#clock.now() + CLICK_MS });
    return (await this.#deliver.everywhere(userId)).includes(true);
  }

  /** For a game that starts afresh. Throws if the lobby that it was pointed to has ended. */
  async arrive(peer: Peer, mintedLobbyId: string | undefined): Promise<void> {
    const { userId } = peer;
    const { lobbyId = mintedLobbyId, role } = this.#takeClick(userId) ?? {};
    if (lobbyId !== undefined)
      this.#dueAtWelcome.set(peer, await this.#messageFor(lobbyId, { userId, role }));
  }

  /** Also for a game that has resumed, whose user may have clicked while it was away. */
  welcome(peer: Peer): void {
    if (!isDesktop(peer.identity)) return;
    this.#welcomed.add(peer);
    const due = this.#dueAtWelcome.get(peer);
    if (due !== undefined) peer.send(due);
    // It fails if the lobby has ended since the click.
    this.#tellOfClick(peer).catch(() => {});
  }

  async #tellOfClick(peer: Peer): Promise<void> {
    const { userId } = peer;
    const click = this.#takeClick(userId);
    if (click !== undefined) peer.send(await this.#messageFor(click.lobbyId, { userId, role: click.role }));
  }

  #takeClick(userId: string): Click | undefined {
    const click = this.clicks.get(userId);
    void this.clicks.set(userId, null);
    return click;
  }
}
