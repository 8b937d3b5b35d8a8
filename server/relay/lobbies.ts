import { randomBytes } from "node:crypto";
import { Emitter } from "../../shared/emitter.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { EndReason, Metadata, Role } from "../../shared/protocol/lobby.ts";
import type { Bookmark, Stream } from "../../shared/protocol/messages.ts";
import type { Context } from "../context.ts";
import type { LobbyStore } from "../store/lobby-store.ts";
import { Directory } from "./directory.ts";
import {
  broadcast,
  broadcastInfo,
  type Lobby,
  type LobbyRecord,
  lobbySnapshot,
  type Membership,
  memberInfo,
} from "./lobby.ts";
import { Backlog, Mailbox } from "./mailbox.ts";
import { dueHeir } from "./ownership.ts";
import type { Peer } from "./peer.ts";
import { checkDoor, type LobbySettings } from "./rules.ts";

export interface PresenceChange {
  readonly lobby: Lobby;
  readonly userId: string;
  readonly presence: "connected" | "away" | "left";
}

interface LobbyEvents {
  change: Lobby;
  presence: PresenceChange;
  end: { readonly lobby: Lobby; readonly reason: EndReason };
}

export type LobbyDraft = LobbySettings & Pick<LobbyRecord, "owner" | "origin" | "lingers">;
type LobbyEdits = Partial<LobbySettings & Pick<LobbyRecord, "owner" | "bannedIds">>;

interface Entry {
  /** Without it, a member keeps their role and a newcomer plays. Nobody is ever made a spectator again. */
  readonly role?: Role;
  /** The owner's own invitation opens a locked lobby. */
  readonly hasKey?: boolean;
  /** Where a client that is resuming had got to. */
  readonly bookmark?: Bookmark;
}

/** Resolves once the lobby's latest change is on disk. Only then may it be answered as done. */
export async function whenStored(lobby: Lobby): Promise<void> {
  if (!(await lobby.stored)) throw new RelayError("server-error", "The server could not store the change.");
}

/** Every change to a lobby: made in memory at once, told to its members, and then written in order. */
export class Lobbies extends Emitter<LobbyEvents> {
  readonly directory: Directory;
  readonly backlog: Backlog;
  readonly #context: Context;
  readonly #store: LobbyStore;
  readonly #writes = new Set<Promise<boolean>>();

  constructor(context: Context, store: LobbyStore) {
    super();
    this.#context = context;
    this.#store = store;
    this.backlog = new Backlog(context.limits);
    this.directory = new Directory(context);
  }

  /** Brings back what was stored. Everyone counts as away, with the usual time to return. */
  async load(): Promise<void> {
    const { lobbies, members, channels } = await this.#store.load();
    const { directory } = this;
    for (const record of lobbies) directory.add(record);
    for (const { lobbyId, ...record } of members) {
      directory.addMember(directory.require(lobbyId), {
        ...record,
        peer: null,
        changedAt: this.#context.clock.now(),
      });
    }
    for (const { channelId, lobbyId } of channels)
      directory.bindChannel(directory.require(lobbyId), channelId);
  }

  async flush(): Promise<void> {
    await Promise.all(this.#writes);
  }

  create(draft: LobbyDraft): Lobby {
    const { clock, limits } = this.#context;
    if (this.directory.size >= limits.lobbies)
      throw new RelayError("server-full", "This server has no room for another lobby.");
    this.#checkLobbyCount(draft.owner.id);
    const id = randomBytes(12).toString("base64url");
    const lobby = this.directory.add({
      ...draft,
      id,
      code: this.directory.unusedCode(),
      spectatorCode: this.directory.unusedCode(),
      bannedIds: [],
      createdAt: clock.now(),
    });
    this.#write(lobby, () => this.#store.saveLobby(lobby));
    return lobby;
  }

  edit(lobby: Lobby, edits: LobbyEdits): void {
    Object.assign(lobby, edits);
    if (edits.owner !== undefined) Object.assign(lobby, { awaitsOwner: false, ownerlessSince: null });
    broadcastInfo(lobby);
    this.#write(lobby, () => this.#store.saveLobby(lobby));
    this.emit("change", lobby);
  }

  end(lobby: Lobby, reason: EndReason): void {
    broadcast(lobby, { type: "lobbyEnd", lobbyId: lobby.id, reason });
    this.emit("end", { lobby, reason });
    this.directory.remove(lobby);
    this.#write(lobby, () => this.#store.removeLobby(lobby.id));
  }

  bindChannel(lobby: Lobby, channelId: string): void {
    if (lobby.channelIds.has(channelId)) return;
    const former = this.directory.byChannel(channelId);
    this.directory.bindChannel(lobby, channelId);
    for (const changed of former ? [former, lobby] : [lobby]) broadcastInfo(changed);
    // After the former lobby's writes, or its binding could land on top of this one.
    const earlier = former?.stored;
    this.#write(lobby, async () => {
      await earlier;
      await this.#store.bindChannel(channelId, lobby.id);
    });
  }

  /** Refuses a newcomer who cannot come in, and returns the role that they would have. */
  checkEntry(lobby: Lobby, userId: string, entry: Entry = {}): Role {
    const held = lobby.members.get(userId)?.role;
    const role = held === "player" || lobby.owner.id === userId ? "player" : (entry.role ?? held ?? "player");
    if (role !== held) checkDoor(lobby, userId, role, this.#context.limits, entry.hasKey ?? false);
    if (held === undefined) this.#checkLobbyCount(userId);
    return role;
  }

  /** Seats a peer, or gives it the seat that its user already holds. */
  join(lobby: Lobby, peer: Peer, entry: Entry = {}): void {
    const { user, origin } = peer.identity;
    const role = this.checkEntry(lobby, user.id, entry);
    const held = lobby.members.get(user.id);
    if (held?.peer === peer) {
      if (held.role === role) return;
      held.role = role;
      broadcastInfo(lobby);
      this.editMember(lobby, held, held.metadata);
      this.#keepOwned(lobby);
      return;
    }
    const arrival = { user, role, peer, channelId: origin.channelId, changedAt: this.#context.clock.now() };
    const position = ([...lobby.members.values()].at(-1)?.position ?? 0) + 1;
    held?.peer?.lobbies.delete(lobby.handle);
    const member: Membership = Object.assign(held ?? { metadata: {}, position }, arrival);
    this.directory.addMember(lobby, member);
    peer.lobbies.set(lobby.handle, lobby);
    const stream = this.#openStream(member, peer, held !== undefined, entry.bookmark);
    peer.answer({ type: "joined", lobby: lobbySnapshot(lobby, role), handle: lobby.handle, stream });

    const type = held ? "memberUpdate" : "memberJoin";
    broadcast(lobby, { type, lobbyId: lobby.id, member: memberInfo(member) }, user.id);
    this.#write(lobby, () => this.#store.saveMember(lobby.id, member));
    this.#announce({ lobby, userId: user.id, presence: "connected" });
  }

  editMember(lobby: Lobby, member: Membership, metadata: Metadata): void {
    member.metadata = metadata;
    broadcast(lobby, { type: "memberUpdate", lobbyId: lobby.id, member: memberInfo(member) });
    this.#write(lobby, () => this.#store.saveMember(lobby.id, member));
    this.emit("change", lobby);
  }

  /** Keeps a dropped peer's seats for it. */
  markAway(peer: Peer): void {
    for (const lobby of peer.lobbies.values()) {
      const member = lobby.members.get(peer.userId);
      if (member === undefined) continue;
      Object.assign(member, { peer: null, changedAt: this.#context.clock.now() });
      broadcast(lobby, { type: "memberUpdate", lobbyId: lobby.id, member: memberInfo(member) });
      this.#announce({ lobby, userId: peer.userId, presence: "away" });
    }
    peer.lobbies.clear();
  }

  leave(lobby: Lobby, userId: string): void {
    this.directory.removeMember(lobby, userId);
    broadcast(lobby, { type: "memberLeave", lobbyId: lobby.id, userId });
    this.#write(lobby, () => this.#store.removeMember(lobby.id, userId));
    this.#announce({ lobby, userId, presence: "left" });
    if (lobby.members.size === 0 && !lobby.lingers) this.end(lobby, "idle");
  }

  /** Does whatever has fallen due. One pass over the lobbies stands in for a timer on each seat. */
  sweep(): void {
    const { clock, limits } = this.#context;
    const now = clock.now();
    for (const lobby of this.directory.all()) {
      if (lobby.members.size === 0 && now - lobby.emptySince >= limits.emptyLobbyMs) this.end(lobby, "idle");
      for (const { user, peer, changedAt } of lobby.members.values()) {
        if (peer === null && now - changedAt >= limits.seatGraceMs) this.leave(lobby, user.id);
      }
      this.#keepOwned(lobby);
    }
    this.directory.sweep();
  }

  #announce(change: PresenceChange): void {
    this.#keepOwned(change.lobby);
    this.emit("presence", change);
    this.emit("change", change.lobby);
  }

  #keepOwned(lobby: Lobby): void {
    const owner = dueHeir(lobby, this.#context);
    if (owner !== undefined) this.edit(lobby, { owner });
  }

  /** Carries on with the member's mailbox if the bookmark is from it, and otherwise starts another. */
  #openStream(member: Membership, peer: Peer, wasHeld: boolean, bookmark: Bookmark | undefined): Stream {
    const earlier = member.mailbox;
    if (earlier !== undefined && earlier.id === bookmark?.streamId) {
      earlier.acknowledge(bookmark.received);
      earlier.awaitsResend = false;
      return { ...earlier.stream, lost: earlier.stream.next !== bookmark.received };
    }
    earlier?.empty();
    member.mailbox = new Mailbox(peer.sessionId, this.backlog, peer.firstNumber);
    // A seat without a mailbox has been through a restart, so what it missed is not known.
    return { ...member.mailbox.stream, lost: earlier?.isOwed ?? wasHeld };
  }

  #checkLobbyCount(userId: string): void {
    const { lobbiesPerUser } = this.#context.limits;
    if (this.directory.ofUser(userId).length < lobbiesPerUser) return;
    throw new RelayError("too-many-lobbies", `One user can be in at most ${lobbiesPerUser} lobbies.`);
  }

  #write(lobby: Lobby, write: () => Promise<void>): void {
    const stored = lobby.stored.then(write).then(
      () => true,
      (error: unknown) => {
        this.#context.log.error({ err: error, lobbyId: lobby.id }, "Could not store a lobby");
        return false;
      },
    );
    lobby.stored = stored;
    this.#writes.add(stored);
    void stored.then(() => this.#writes.delete(stored));
  }
}
