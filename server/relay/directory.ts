import { randomInt } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH, formatCode } from "../../shared/protocol/codes.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { SLOTS } from "../cluster/cluster.ts";
import type { Context } from "../context.ts";
import type { Lobby, LobbyRecord, Membership } from "./lobby.ts";
import { LobbyRateLimit } from "./lobby-rate-limit.ts";
import type { Peer } from "./peer.ts";

export const noSuchLobby = (): RelayError =>
  new RelayError("lobby-not-found", "No open lobby has that id: it may have ended.");

/** Every lobby that this node runs, and the ways to find one. It tells nobody and stores nothing. */
export class Directory {
  readonly #context: Context;
  readonly #byId = new Map<string, Lobby>();
  readonly #byCode = new Map<string, Lobby>();
  readonly #byChannel = new Map<string, Lobby>();
  readonly #byUser = new Map<string, Set<Lobby>>();
  readonly #slot: number | null;
  readonly #byPeer = new WeakMap<Peer, Map<number, Lobby>>();
  #added = 0;

  /** `slot` is this node's among several. */
  constructor(context: Context, slot: number | null) {
    this.#context = context;
    this.#slot = slot;
  }

  get size(): number {
    return this.#byId.size;
  }

  all(): Iterable<Lobby> {
    return this.#byId.values();
  }

  byId(lobbyId: string): Lobby | undefined {
    return this.#byId.get(lobbyId);
  }

  require(lobbyId: string): Lobby {
    const lobby = this.#byId.get(lobbyId);
    if (lobby === undefined) throw noSuchLobby();
    return lobby;
  }

  byChannel(channelId: string): Lobby | undefined {
    return this.#byChannel.get(channelId);
  }

  byCode(code: string): Lobby | undefined {
    return this.#byCode.get(code);
  }

  /** The lobbies of this node that a socket hears, by handle. */
  heardBy(peer: Peer): Map<number, Lobby> {
    let heard = this.#byPeer.get(peer);
    if (heard === undefined) {
      heard = new Map();
      this.#byPeer.set(peer, heard);
    }
    return heard;
  }

  /** The lobbies in which this user holds a seat. */
  ofUser(userId: string): Lobby[] {
    return [...(this.#byUser.get(userId) ?? [])];
  }

  unusedCode(): string {
    const signs = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]);
    const code = formatCode(signs.join(""));
    return this.#byCode.has(code) ? this.unusedCode() : code;
  }

  add(record: LobbyRecord): Lobby {
    const { clock, limits } = this.#context;
    const lobby: Lobby = {
      handle: this.#slot === null ? ++this.#added : ++this.#added * SLOTS + this.#slot,
      members: new Map(),
      channelIds: new Set(),
      traffic: new LobbyRateLimit(clock, limits),
      kickedIds: [],
      emptySince: clock.now(),
      ownerlessSince: null,
      // Last: in Node 20, an object that starts with a spread gets a shape of its own, and is slow to read.
      ...record,
    };
    this.#byId.set(lobby.id, lobby);
    this.#byCode.set(lobby.code, lobby).set(lobby.spectatorCode, lobby);
    return lobby;
  }

  remove(lobby: Lobby): void {
    for (const userId of lobby.members.keys()) this.removeMember(lobby, userId);
    for (const channelId of lobby.channelIds) this.#byChannel.delete(channelId);
    this.#byId.delete(lobby.id);
    this.#byCode.delete(lobby.code);
    this.#byCode.delete(lobby.spectatorCode);
  }

  addMember(lobby: Lobby, member: Membership): void {
    const userId = member.user.id;
    lobby.members.set(userId, member);
    if (userId === lobby.owner.id) Object.assign(lobby, { owner: member.user, awaitsOwner: false });
    lobby.kickedIds = lobby.kickedIds.filter((id) => id !== userId);
    this.#byUser.set(userId, (this.#byUser.get(userId) ?? new Set<Lobby>()).add(lobby));
  }

  removeMember(lobby: Lobby, userId: string): void {
    const member = lobby.members.get(userId);
    if (member?.peer) this.heardBy(member.peer).delete(lobby.handle);
    member?.mailbox?.empty();
    if (member?.peer && member.mailbox)
      member.peer.firstNumber = Math.max(member.peer.firstNumber, member.mailbox.laterNumber);
    lobby.traffic.forget(userId);
    lobby.members.delete(userId);
    if (lobby.members.size === 0) lobby.emptySince = this.#context.clock.now();
    const held = this.#byUser.get(userId);
    held?.delete(lobby);
    if (held?.size === 0) this.#byUser.delete(userId);
  }

  bindChannel(lobby: Lobby, channelId: string): void {
    this.#byChannel.set(channelId, lobby);
    lobby.channelIds.add(channelId);
  }

  /** Returns the lobby that the channel led to. */
  unbindChannel(channelId: string): Lobby | undefined {
    const former = this.#byChannel.get(channelId);
    former?.channelIds.delete(channelId);
    this.#byChannel.delete(channelId);
    return former;
  }
}
