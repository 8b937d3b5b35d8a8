import { Board, type BoardParts } from "../cluster/board.ts";
import type { Tenure } from "../cluster/tenure.ts";
import type { Context } from "../context.ts";
import type { Identity } from "../identity/identity.ts";
import type { LobbyStore } from "../store/lobby-store.ts";
import { Allowances } from "./allowances.ts";
import { Doors } from "./doors.ts";
import { Finder } from "./finder.ts";
import { Forwarding } from "./forwarding.ts";
import { Greeter } from "./greeter.ts";
import { Inbox, type InboxParts } from "./inbox.ts";
import { Invitations, type OpenOffer } from "./invitations.ts";
import { Lobbies } from "./lobbies.ts";
import type { Peer } from "./peer.ts";
import type { MatchService } from "./requests.ts";
import { Sessions } from "./sessions.ts";
import { SocketServer } from "./socket-server.ts";

/** What the layers above do for the relay. */
export interface RelayHost {
  readonly matches: MatchService;
  authenticate(token: string): Promise<Identity | undefined>;
  launch(peer: Peer): Promise<void>;
  onWelcome(peer: Peer): void;
}

/** The parts of the relay that the layers above it use. */
export interface Relay {
  readonly lobbies: Lobbies;
  readonly finder: Finder;
  readonly sessions: Sessions;
  readonly doors: Doors;
  readonly invitations: Invitations;
  readonly sockets: SocketServer;
  load(): Promise<void>;
  sweep(): void;
}

/** Nothing of `host` is called before the first socket comes, so it may be made from what this returns. */
export function createRelay(
  context: Context,
  tenure: Tenure,
  { lobbyStore, boards }: { readonly lobbyStore: LobbyStore; readonly boards: BoardParts },
  host: RelayHost,
): Relay {
  const { cluster } = tenure;
  const { standing } = cluster;
  const allowances = new Allowances(context);
  const lobbies = new Lobbies(context, cluster, lobbyStore, boards.writer);
  const finder = new Finder(context, tenure, lobbies);
  const sessions = new Sessions(cluster, lobbies, allowances);
  const forwarding = new Forwarding(cluster, finder, {
    sessions,
    inboxFor: (peer) => new Inbox(parts, peer),
  });
  const doors = new Doors(lobbies, finder, forwarding);
  const offers = new Board<OpenOffer>(boards, "offers 1");
  const invitations = new Invitations({ context, cluster, sessions, doors, offers });
  const parts: InboxParts = { ...host, context, lobbies, finder, doors, invitations, forwarding, allowances };
  const greeter = new Greeter({ ...host, context, cluster, lobbies, finder, sessions, doors });
  return {
    lobbies,
    finder,
    sessions,
    doors,
    invitations,
    sockets: new SocketServer({ ...host, ...parts, standing, sessions, greeter }),
    load: () => offers.load(),
    sweep(): void {
      lobbies.sweep();
      finder.sweep();
      invitations.sweep();
      allowances.sweep();
    },
  };
}
