import type { Budget } from "../../shared/budget.ts";
import { formatCode } from "../../shared/protocol/codes.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { LobbyListing, Role } from "../../shared/protocol/lobby.ts";
import type { SearchQuery } from "../../shared/protocol/messages.ts";
import { type Cluster, HERE, type Node, type Procedure } from "../cluster/cluster.ts";
import type { Link } from "../cluster/link.ts";
import type { Context } from "../context.ts";
import { perMinute, UserBudgets } from "../throttle.ts";
import { type Directory, noSuchLobby } from "./directory.ts";
import type { Lobbies } from "./lobbies.ts";
import type { Lobby } from "./lobby.ts";
import { bestOf, type Finding, rank, type Scope } from "./search.ts";

export interface Seat {
  readonly lobbyId: string;
  /** The Discord channel that it was taken from. */
  readonly channelId: string | null;
  readonly enteredAt: number;
  /** Whether the lobby is a desktop game's. */
  readonly isDesktop: boolean;
}

/** Knows which node has a lobby that this one does not. Each answer is undefined if there is no such lobby. */
export interface LobbyLocator {
  nodeOf(lobbyId: string): Promise<Node | undefined>;
  byCode(code: string): Promise<Pick<Lobby, "id" | "code"> | undefined>;
  /** These two resolve to lobbies' ids. */
  byChannel(channelId: string): Promise<string | undefined>;
  ofUser(userId: string): Promise<string[]>;
}

interface Asker {
  readonly userId: string;
  readonly isGuest: boolean;
}

/** While guests together are guessing, each of them gets only a few tries. */
const CROWDED_TRIES = 3;
const ID_PATTERN = /^[\w-]{1,64}$/;

/** Finds lobbies on whichever node runs them, and has things done there. */
export class LobbyRouter {
  readonly #cluster: Cluster;
  readonly #locator: LobbyLocator;
  readonly #directory: Directory;
  /** A lobby stays where it is for as long as the link to its node does. */
  readonly #known = new Map<string, Link>();
  readonly #wrongCodes: UserBudgets;
  /** Counts all guests' wrong codes, since a fresh guest escapes the limit for one user. It refuses nobody. */
  readonly #guestsWrongCodes: Budget;
  readonly #crowdedCost: number;
  readonly #seats: Procedure<string, Seat[]>;
  readonly #search: Procedure<{ scope: Scope; query: SearchQuery }, Finding[]>;

  constructor({ clock, limits }: Context, cluster: Cluster, locator: LobbyLocator, lobbies: Lobbies) {
    const { directory } = lobbies;
    this.#cluster = cluster;
    this.#locator = locator;
    this.#directory = directory;
    this.#wrongCodes = new UserBudgets(() => perMinute(clock, limits.wrongCodesPerMinute));
    this.#guestsWrongCodes = perMinute(clock, limits.guestWrongCodesPerMinute);
    this.#crowdedCost = Math.max(1, limits.wrongCodesPerMinute / CROWDED_TRIES);
    this.#search = cluster.define("search", ({ scope, query }) => rank(directory.all(), scope, query));
    this.#seats = cluster.define("seats", (userId) =>
      directory.ofUser(userId).flatMap(({ id, members, isDesktop }) => {
        const member = members.get(userId);
        return member
          ? { lobbyId: id, channelId: member.channelId, enteredAt: member.enteredAt, isDesktop }
          : [];
      }),
    );
    const forget = cluster.define("forget lobby", (lobbyId: string) => void this.#known.delete(lobbyId));
    lobbies.on("end", ({ lobby }) => void forget.elsewhere(lobby.id));
    cluster.on("unlink", (closed) => {
      for (const [lobbyId, link] of this.#known) if (link === closed) this.#known.delete(lobbyId);
    });
  }

  /** Without asking anyone. It knows every lobby that one of this node's sockets is in. */
  known(lobbyId: string): Node | undefined {
    return this.#directory.byId(lobbyId) ? HERE : this.#known.get(lobbyId);
  }

  /** For a lobby that another node has just opened, and may not have stored yet. */
  remember(lobbyId: string, node: Node): void {
    if (node !== HERE && node.isOpen) this.#known.set(lobbyId, node);
  }

  async locate(lobbyId: string): Promise<Node | undefined> {
    if (!ID_PATTERN.test(lobbyId)) return undefined;
    const node = this.known(lobbyId) ?? (await this.#locator.nodeOf(lobbyId));
    if (node !== undefined) this.remember(lobbyId, node);
    return node;
  }

  /** Refuses with `lobby-not-found`. */
  async nodeOf(lobbyId: string): Promise<Node> {
    const node = await this.locate(lobbyId);
    if (node === undefined) throw noSuchLobby();
    return node;
  }

  /** For a call from another node, which can come while this one is still taking the lobby over. */
  async own(lobbyId: string): Promise<Lobby> {
    await this.locate(lobbyId);
    return this.#directory.require(lobbyId);
  }

  /** A function that runs on the node of the lobby that it is given: at once, if that is this one. */
  define<Args, Result>(
    name: string,
    handler: (lobby: Lobby, args: Args) => Result | Promise<Result>,
  ): (lobbyId: string, args: Args) => Promise<Result> {
    const procedure = this.#cluster.define(name, async (call: { lobbyId: string; args: Args }) =>
      handler(this.#directory.byId(call.lobbyId) ?? (await this.own(call.lobbyId)), call.args),
    );
    return async (lobbyId, args) =>
      procedure.at(this.known(lobbyId) ?? (await this.nodeOf(lobbyId)), { lobbyId, args });
  }

  /** A function that each node runs on its own lobbies. It fails if one node does, so that no answer is partial. */
  defineOnEveryNode<Args, Result>(
    name: string,
    handler: (lobbies: Lobby[], args: Args) => Result,
  ): (args: Args) => Promise<Result[]> {
    const procedure = this.#cluster.define(name, (args: Args) => handler([...this.#directory.all()], args));
    return (args) => Promise.all(this.#cluster.nodes.map((node) => procedure.at(node, args)));
  }

  async byCode(typed: string, asker: Asker): Promise<{ lobbyId: string; role: Role }> {
    const code = formatCode(typed);
    this.#guessingBudget(asker);
    const lobby = this.#directory.byCode(code) ?? (await this.#locator.byCode(code));
    // Again, or a guesser would learn from many guesses at once when one was right.
    const budget = this.#guessingBudget(asker);
    if (lobby !== undefined) return { lobbyId: lobby.id, role: code === lobby.code ? "player" : "spectator" };
    budget.take(asker.isGuest && !this.#guestsWrongCodes.take() ? this.#crowdedCost : 1);
    throw new RelayError("lobby-not-found", "No open lobby has that code.");
  }

  async byChannel(channelId: string): Promise<string | undefined> {
    const own = this.#directory.byChannel(channelId);
    const lobbyId = own?.id ?? (await this.#locator.byChannel(channelId));
    return lobbyId !== undefined && (await this.locate(lobbyId)) ? lobbyId : undefined;
  }

  /** Resolves once each lobby in which the user has a seat is on a node that answers. */
  async reachLobbiesOf(userId: string): Promise<void> {
    const lobbyIds = await this.#locator.ofUser(userId);
    await Promise.all(lobbyIds.map((lobbyId) => this.locate(lobbyId)));
  }

  async seatsOf(userId: string): Promise<Seat[]> {
    return (await this.#seats.everywhere(userId)).flat();
  }

  async countSeatsElsewhere(userId: string): Promise<number> {
    return (await this.#seats.elsewhere(userId)).flat().length;
  }

  async search(scope: Scope, query: SearchQuery): Promise<LobbyListing[]> {
    return bestOf((await this.#search.everywhere({ scope, query })).flat(), query).map(
      ({ listing }) => listing,
    );
  }

  sweep(): void {
    this.#wrongCodes.sweep();
  }

  #guessingBudget({ userId }: Asker): Budget {
    const budget = this.#wrongCodes.of(userId);
    if (budget.has()) return budget;
    throw new RelayError("rate-limited", "Too many wrong codes. Try again in a minute.");
  }
}
