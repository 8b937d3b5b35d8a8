import { ReplicatedMap, type ReplicatedMapParts } from "../cluster/replicated-map.ts";
import type { Context } from "../context.ts";
import type { Identity } from "../identity.ts";
import { Admission, type EntryRules } from "./admission.ts";
import { Forwarding } from "./forwarding.ts";
import { FrameHandler, type FrameHandlerParts } from "./frame-handler.ts";
import { Handshake } from "./handshake.ts";
import { Invitations, type OpenOffer } from "./invitations.ts";
import { Lobbies } from "./lobbies.ts";
import type { LobbyStore } from "./lobby-store.ts";
import type { ModeratorCheck } from "./moderation.ts";
import type { Peer } from "./peer.ts";
import type { MatchService } from "./requests.ts";
import { type LobbyLocator, LobbyRouter } from "./router.ts";
import { Sessions } from "./sessions.ts";
import { SocketServer } from "./socket-server.ts";
import { UserRateLimit } from "./user-rate-limit.ts";

/** What the layers above do for the relay. */
export interface RelayHost extends EntryRules {
  readonly matches: MatchService;
  authenticate(token: string): Promise<Identity | undefined>;
  /** Refuses someone who may not use this installation. */
  checkUser(identity: Identity): Promise<void>;
  readonly isModerator: ModeratorCheck;
  launch(peer: Peer): Promise<void>;
  onWelcome(peer: Peer): void;
}

/** The parts of the relay that the layers above it use. */
export interface Relay {
  readonly lobbies: Lobbies;
  readonly router: LobbyRouter;
  readonly sessions: Sessions;
  readonly admission: Admission;
  readonly invitations: Invitations;
  readonly sockets: SocketServer;
  load(): Promise<void>;
  sweep(): void;
}

/** Nothing of `host` is called before the first socket comes, so it may be made from what this returns. */
export function createRelay(
  context: Context,
  locator: LobbyLocator,
  { lobbyStore, replication }: { readonly lobbyStore: LobbyStore; readonly replication: ReplicatedMapParts },
  host: RelayHost,
): Relay {
  const { cluster } = replication;
  const { leaseStatus } = cluster;
  const allowances = new UserRateLimit(context);
  const lobbies = new Lobbies(context, cluster, lobbyStore, replication.writer);
  const router = new LobbyRouter(context, cluster, locator, lobbies);
  const sessions = new Sessions(cluster, lobbies, allowances);
  const forwarding = new Forwarding(cluster, router, {
    sessions,
    handlerFor: (peer) => new FrameHandler(parts, peer),
  });
  const admission = new Admission(lobbies, router, forwarding, host);
  const offers = new ReplicatedMap<OpenOffer>(replication, "offers 1");
  const invitations = new Invitations({ context, cluster, sessions, admission, lobbies, offers });
  const parts: FrameHandlerParts = {
    ...host,
    context,
    lobbies,
    router,
    admission,
    invitations,
    forwarding,
    allowances,
  };
  const handshake = new Handshake({ ...host, context, cluster, lobbies, router, sessions, admission });
  return {
    lobbies,
    router,
    sessions,
    admission,
    invitations,
    sockets: new SocketServer({ ...host, ...parts, leaseStatus, sessions, handshake }),
    load: () => offers.load(),
    sweep(): void {
      lobbies.sweep();
      router.sweep();
      invitations.sweep();
      allowances.sweep();
    },
  };
}
