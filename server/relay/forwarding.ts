import { isUnreliable } from "../../shared/protocol/packets.ts";
import { type Cluster, HERE, type Node, SLOTS } from "../cluster/cluster.ts";
import type { Link, LinkMessage } from "../cluster/link.ts";
import type { Lobby } from "./lobby.ts";
import type { Caller, Peer } from "./peer.ts";
import { type CloseSocket, type Frame, type RemotePeerParts, RemotePeers, Tag } from "./remote-peers.ts";
import type { LobbyRouter } from "./router.ts";

/** Something done for a peer on the node of a lobby. */
export type ForwardedRequest<Args, Result> = (peer: Peer, lobbyId: string, args: Args) => Promise<Result>;

interface ForwardedCall<Args> {
  readonly socketId: number;
  readonly caller: Caller;
  readonly lobbyId: string;
  readonly args: Args;
}

/** One of this node's sockets that is in other nodes' lobbies. */
interface ForwardedSocket {
  readonly socketId: number;
  readonly peer: Peer;
  readonly links: Set<Link>;
}

/** Carries a socket's frames to the nodes of its lobbies and back, so that a client only ever has the one socket. */
export class Forwarding {
  readonly #cluster: Cluster;
  readonly #router: LobbyRouter;
  readonly #remotePeers: RemotePeers;
  readonly #byPeer = new Map<Peer, ForwardedSocket>();
  readonly #bySocketId = new Map<number, ForwardedSocket>();
  #lastSocketId = 0;

  constructor(cluster: Cluster, router: LobbyRouter, parts: RemotePeerParts) {
    this.#cluster = cluster;
    this.#router = router;
    const closeSocket: CloseSocket = cluster.define("closeSocket", ({ socketId, code, message }) => {
      const socket = this.#bySocketId.get(socketId)?.peer.transport;
      if (code === undefined) socket?.drop();
      else socket?.refuse(code, message);
    });
    this.#remotePeers = new RemotePeers(cluster, closeSocket, parts);
    cluster.on("message", (message) => this.#deliver(message));
    // The client resumes, and finds its lobby wherever that is by then.
    cluster.on("unlink", (link) => {
      for (const { peer, links } of this.#byPeer.values()) if (links.has(link)) peer.transport.drop();
    });
  }

  define<Args, Result>(
    name: string,
    handler: (lobby: Lobby, peer: Peer, args: Args) => Result | Promise<Result>,
  ): ForwardedRequest<Args, Result> {
    const router = this.#router;
    const procedure = this.#cluster.define(name, async (call: ForwardedCall<Args>, from) => {
      // Before any wait, so that a hang-up which follows this call finds the remote peer.
      const peer = this.#remotePeers.open(from as Link, call.socketId, call.caller);
      return handler(await router.own(call.lobbyId), peer, call.args);
    });
    return async (peer, lobbyId, args) => {
      const node = await router.nodeOf(lobbyId);
      if (node === HERE) return handler(await router.own(lobbyId), peer, args);
      const { identity, sessionId, rank } = peer;
      const socketId = this.#forwardTo(peer, node);
      return procedure.at(node, { socketId, caller: { identity, sessionId, rank }, lobbyId, args });
    };
  }

  /** These two return whether the frame was for another node. */
  passByHandle(peer: Peer, handle: number, frame: Frame): boolean {
    const links = this.#byPeer.get(peer)?.links;
    if (links === undefined) return false;
    const link = [...links].find(({ slot }) => slot === handle % SLOTS);
    return this.#pass(peer, link, frame);
  }

  passByLobby(peer: Peer, lobbyId: unknown, frame: Frame): boolean {
    return typeof lobbyId === "string" && this.#pass(peer, this.#router.known(lobbyId), frame);
  }

  hangUp(peer: Peer, saidGoodbye: boolean): void {
    const forwarded = this.#byPeer.get(peer);
    if (forwarded === undefined) return;
    this.#byPeer.delete(peer);
    this.#bySocketId.delete(forwarded.socketId);
    for (const link of forwarded.links)
      this.#remotePeers.hangUp.tell(link, { socketId: forwarded.socketId, saidGoodbye });
  }

  #forwardTo(peer: Peer, link: Link): number {
    peer.requireOpen();
    const forwarded = this.#byPeer.get(peer) ?? {
      socketId: ++this.#lastSocketId,
      peer,
      links: new Set<Link>(),
    };
    this.#byPeer.set(peer, forwarded);
    this.#bySocketId.set(forwarded.socketId, forwarded);
    if (link.isOpen) forwarded.links.add(link);
    return forwarded.socketId;
  }

  #pass(peer: Peer, node: Node | undefined, { bytes, isBinary, withinBudget }: Frame): boolean {
    const forwarded = this.#byPeer.get(peer);
    if (node === undefined || node === HERE || !forwarded?.links.has(node)) return false;
    node.carry(forwarded.socketId, (isBinary ? Tag.binary : 0) | (withinBudget ? 0 : Tag.overBudget), bytes);
    return true;
  }

  #deliver({ socketId, tag, data }: LinkMessage): void {
    const peer = tag & Tag.toClient ? this.#bySocketId.get(socketId)?.peer : undefined;
    if (tag & Tag.latestOnly) peer?.transport.writeLatest(data);
    else if (tag & Tag.forgetLatest) {
      const [handle, senderId]: [number, string] = JSON.parse(data.toString());
      peer?.transport.forgetLatest(handle, senderId);
    } else if (!(tag & Tag.binary)) peer?.write(data.toString());
    else if (!(peer?.transport.isCongested && isUnreliable(data))) peer?.write(data);
  }
}
