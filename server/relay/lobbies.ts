import { randomBytes } from "node:crypto";
import { Emitter } from "../../shared/emitter.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { EndReason, Metadata, Role } from "../../shared/protocol/lobby.ts";
import type { Bookmark, Stream } from "../../shared/protocol/messages.ts";
import { diff } from "../../shared/protocol/patch.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";
import type { Context } from "../context.ts";
import type { Writer } from "../store/writer.ts";
import { ChangeTracker } from "./change-tracker.ts";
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
import type { LobbyStore, StoredLobbies } from "./lobby-store.ts";
import { Backlog, Mailbox } from "./mailbox.ts";
import { Memory, WEIGHTS, weightOfMetadata } from "./memory.ts";
import { ousted, type Peer } from "./peer.ts";
import { type LobbySettings, lapsed, requireRoom, requireUnbarred } from "./rules.ts";
import { nextOwner } from "./succession.ts";

export interface PresenceChange {
  readonly lobby: Lobby;
  readonly userId: string;
  readonly presence: "connected" | "away" | "left";
}

interface LobbyEvents {
  /** Another process ran it until now. */
  takeUp: Lobby;
  change: Lobby;
  presence: PresenceChange;
  /** `byUserId` is null unless a member ended it. */
  end: { readonly lobby: Lobby; readonly reason: EndReason; readonly byUserId: string | null };
}

export type LobbyDraft = LobbySettings &
  Pick<LobbyRecord, "owner" | "origin" | "lingers"> &
  Partial<Pick<LobbyRecord, "gameNight" | "awaitsOwner" | "isDesktop">>;
type LobbyEdits = Partial<LobbySettings & Pick<LobbyRecord, "owner" | "bannedIds" | "isDesktop">>;

export interface Entry {
  /** Without it, a member keeps their role and a newcomer plays. Nobody is ever made a spectator again. */
  readonly role?: Role;
  /** Whose invitation this is. The owner's own opens a locked lobby. */
  readonly invitedBy?: string;
  /** Neither a lock nor a ban keeps them out. */
  readonly isModerator?: boolean;
  /** How many of other nodes' lobbies the user is in. */
  readonly seatsElsewhere?: number;
  /** Where a client that is resuming had got to. */
  readonly bookmark?: Bookmark;
}

function weightOfLobby({ metadata, bannedIds }: Pick<LobbyRecord, "metadata" | "bannedIds">): number {
  return WEIGHTS.lobby + weightOfMetadata(metadata) + bannedIds.join().length * WEIGHTS.character;
}

const weightOfMember = (metadata: Metadata): number => WEIGHTS.member + weightOfMetadata(metadata);

/** Every change to a lobby: made in memory at once, told to its members, and then written. */
export class Lobbies extends Emitter<LobbyEvents> {
  readonly directory: Directory;
  readonly memory = new Memory();
  readonly backlog: Backlog;
  readonly changeTracker: ChangeTracker;
  readonly #context: Context;
  readonly #unbindChannel: Procedure<string, void>;

  constructor(context: Context, cluster: Cluster, store: LobbyStore, writer: Writer) {
    super();
    this.#context = context;
    this.backlog = new Backlog({
      ...context.limits,
      backlogBytes: Math.min(context.limits.backlogBytes, this.memory.room / 2),
    });
    this.directory = new Directory(context, cluster.leaseStatus.slot);
    this.changeTracker = new ChangeTracker(this.directory, store, writer);
    this.#unbindChannel = cluster.define("unbind channel", (channelId) => {
      const former = this.directory.unbindChannel(channelId);
      if (former) broadcastInfo(former);
    });
  }

  /** Brings back what was stored. Everyone counts as away, with the usual time to return. */
  takeUp({ lobbies, members, channels, dropped }: StoredLobbies): void {
    const { directory, backlog, memory } = this;
    if (dropped > 0)
      this.#context.log.error({ dropped }, "The largest lobbies did not fit in memory, and were ended");
    const added = lobbies.map((record) => directory.add(record));
    for (const { lobbyId, packedMailbox, ...record } of members) {
      const lobby = directory.require(lobbyId);
      const mailbox =
        packedMailbox === null ? undefined : Mailbox.unpack(packedMailbox, backlog, lobby.handle);
      const changedAt = this.#context.clock.now();
      directory.addMember(lobby, { peer: null, mailbox, changedAt, enteredAt: 0, ...record });
    }
    for (const { channelId, lobbyId } of channels)
      if (!directory.byChannel(channelId)) directory.bindChannel(directory.require(lobbyId), channelId);
    for (const lobby of added) {
      memory.set(lobby, weightOfLobby(lobby));
      for (const member of lobby.members.values()) memory.set(member, weightOfMember(member.metadata));
    }
    for (const lobby of added) this.emit("takeUp", lobby);
  }

  create(draft: LobbyDraft, seatsElsewhere = 0): Lobby {
    const { clock, limits } = this.#context;
    if (this.directory.size >= limits.lobbies)
      throw new RelayError("server-full", "This server has no room for another lobby.");
    this.#checkLobbyCount(draft.owner.id, seatsElsewhere);
    const weight = weightOfLobby({ ...draft, bannedIds: [] });
    this.memory.check(null, weight);
    const id = randomBytes(12).toString("base64url");
    const lobby = this.directory.add({
      gameNight: null,
      awaitsOwner: true,
      isDesktop: false,
      ...draft,
      id,
      code: this.directory.unusedCode(),
      spectatorCode: this.directory.unusedCode(),
      bannedIds: [],
      createdAt: clock.now(),
    });
    this.memory.set(lobby, weight);
    this.changeTracker.noteLobby(lobby);
    return lobby;
  }

  edit(lobby: Lobby, edits: LobbyEdits): void {
    const weight = weightOfLobby({ metadata: lobby.metadata, bannedIds: lobby.bannedIds, ...edits });
    this.memory.check(lobby, weight);
    this.memory.set(lobby, weight);
    Object.assign(lobby, edits);
    if (edits.owner !== undefined) Object.assign(lobby, { awaitsOwner: false, ownerlessSince: null });
    broadcastInfo(lobby);
    this.changeTracker.noteLobby(lobby);
    this.emit("change", lobby);
  }

  /** Sends the members what has changed, and returns whether anything has. `summary` is merged into the metadata. */
  setGameNight(lobby: Lobby, gameNight: object, summary: Metadata): boolean {
    const patch = diff(lobby.gameNight ?? {}, gameNight);
    if (patch === null) return false;
    const isSummarySame = Object.entries(summary).every(([key, value]) => lobby.metadata[key] === value);
    lobby.gameNight = gameNight;
    broadcast(lobby, { type: "gameNightChange", handle: lobby.handle, ...patch });
    if (!isSummarySame) {
      lobby.metadata = { ...lobby.metadata, ...summary };
      broadcastInfo(lobby);
    }
    this.changeTracker.noteLobby(lobby);
    this.emit("change", lobby);
    return true;
  }

  end(lobby: Lobby, reason: EndReason, byUserId: string | null = null): void {
    for (const { peer } of lobby.members.values()) peer?.transport.forgetLatest(lobby.handle, "");
    broadcast(lobby, { type: "lobbyEnd", lobbyId: lobby.id, reason });
    this.emit("end", { lobby, reason, byUserId });
    for (const holder of [lobby, ...lobby.members.values()]) this.memory.release(holder);
    this.directory.remove(lobby);
    this.changeTracker.noteLobby(lobby);
  }

  /** A host who ends a match forfeits it. A moderator who is only playing in it does not. */
  endBy(lobby: Lobby, userId: string): void {
    this.end(lobby, "ended", lobby.owner.id === userId ? userId : null);
  }

  bindChannel(lobby: Lobby, channelId: string): void {
    if (lobby.channelIds.has(channelId)) return;
    void this.#unbindChannel.everywhere(channelId);
    this.directory.bindChannel(lobby, channelId);
    broadcastInfo(lobby);
    this.changeTracker.noteChannel(lobby, channelId);
  }

  /** Refuses a newcomer who cannot come in, and returns the role that they would have. */
  checkEntry(lobby: Lobby, userId: string, entry: Entry = {}): Role {
    const { invitedBy, seatsElsewhere = 0 } = entry;
    if (invitedBy !== undefined && !lobby.members.has(invitedBy)) throw lapsed();
    const held = lobby.members.get(userId)?.role;
    const role = held === "player" || lobby.owner.id === userId ? "player" : (entry.role ?? held ?? "player");
    if (role !== held) {
      if (!entry.isModerator) requireUnbarred(lobby, userId, invitedBy === lobby.owner.id);
      requireRoom(lobby, role, this.#context.limits);
    }
    if (held !== undefined) return role;
    this.#checkLobbyCount(userId, seatsElsewhere);
    this.memory.check(null, WEIGHTS.member);
    return role;
  }

  /** Seats a peer, or gives it the seat that its user already holds. */
  join(lobby: Lobby, peer: Peer, entry: Entry = {}): void {
    const { user, origin } = peer.identity;
    peer.requireOpen();
    const role = this.checkEntry(lobby, user.id, entry);
    const held = lobby.members.get(user.id);
    if (held?.peer && held.peer.rank > peer.rank) throw ousted(peer, held.peer);
    const now = this.#context.clock.now();
    if (held?.peer === peer) {
      held.enteredAt = now;
      if (held.role === role) return;
      held.role = role;
      broadcastInfo(lobby);
      this.editMember(lobby, held, held.metadata);
      this.#keepOwned(lobby);
      return;
    }
    const enteredAt = held && entry.bookmark ? held.enteredAt : now;
    const arrival = { user, role, peer, channelId: origin.channelId, changedAt: now, enteredAt };
    const position = ([...lobby.members.values()].at(-1)?.position ?? 0) + 1;
    if (held?.peer) this.directory.heardBy(held.peer).delete(lobby.handle);
    const member: Membership = Object.assign(held ?? { metadata: {}, position }, arrival);
    this.directory.addMember(lobby, member);
    this.memory.set(member, weightOfMember(member.metadata));
    this.directory.heardBy(peer).set(lobby.handle, lobby);
    const stream = this.#openStream(member, peer, held !== undefined, entry.bookmark);
    peer.answer({
      type: "joined",
      lobby: lobbySnapshot(lobby, role),
      handle: lobby.handle,
      stream,
      gameNight: lobby.gameNight ?? undefined,
    });

    const type = held ? "memberUpdate" : "memberJoin";
    broadcast(lobby, { type, lobbyId: lobby.id, member: memberInfo(member) }, user.id);
    this.changeTracker.noteMember(lobby, member.user.id);
    this.#announce({ lobby, userId: user.id, presence: "connected" });
  }

  editMember(lobby: Lobby, member: Membership, metadata: Metadata): void {
    const weight = weightOfMember(metadata);
    this.memory.check(member, weight);
    this.memory.set(member, weight);
    member.metadata = metadata;
    broadcast(lobby, { type: "memberUpdate", lobbyId: lobby.id, member: memberInfo(member) });
    this.changeTracker.noteMember(lobby, member.user.id);
    this.emit("change", lobby);
  }

  /** Keeps a dropped peer's seats for it. */
  markAway(peer: Peer): void {
    for (const lobby of this.directory.heardBy(peer).values()) {
      const member = lobby.members.get(peer.userId);
      if (member === undefined) continue;
      Object.assign(member, { peer: null, changedAt: this.#context.clock.now() });
      broadcast(lobby, { type: "memberUpdate", lobbyId: lobby.id, member: memberInfo(member) });
      this.#announce({ lobby, userId: peer.userId, presence: "away" });
    }
    this.directory.heardBy(peer).clear();
  }

  leave(lobby: Lobby, userId: string): void {
    const member = lobby.members.get(userId);
    if (member !== undefined) this.memory.release(member);
    // A position that came after the leave would bring its sender back as a ghost.
    for (const each of lobby.members.values())
      each.peer?.transport.forgetLatest(lobby.handle, each === member ? "" : userId);
    this.directory.removeMember(lobby, userId);
    broadcast(lobby, { type: "memberLeave", lobbyId: lobby.id, userId });
    this.changeTracker.noteMember(lobby, userId);
    // Until now, their seat showed that they are no longer awaited.
    if (userId === lobby.owner.id) this.changeTracker.noteLobby(lobby);
    this.#announce({ lobby, userId, presence: "left" });
    if (lobby.members.size === 0 && !lobby.lingers) this.end(lobby, "idle");
  }

  /** Does whatever has fallen due. One pass over the lobbies stands in for a timer on each seat. */
  sweep(): void {
    const { clock, limits } = this.#context;
    const now = clock.now();
    for (const lobby of this.directory.all()) {
      if (lobby.members.size === 0 && now - lobby.emptySince >= limits.emptyLobbyMs) this.end(lobby, "idle");
      for (const { user, peer, changedAt, graceMs = limits.seatGraceMs } of lobby.members.values()) {
        if (peer === null && now - changedAt >= graceMs) this.leave(lobby, user.id);
      }
      this.#keepOwned(lobby);
    }
  }

  /** After a time in which nobody could connect, everyone has the usual time to return. */
  renewGrace(): void {
    const now = this.#context.clock.now();
    for (const lobby of this.directory.all())
      for (const member of lobby.members.values()) member.changedAt = now;
  }

  #announce(change: PresenceChange): void {
    this.#keepOwned(change.lobby);
    this.emit("presence", change);
    this.emit("change", change.lobby);
  }

  #keepOwned(lobby: Lobby): void {
    const owner = nextOwner(lobby, this.#context);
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
    // A seat without a mailbox has been through a crash, so what it missed is not known.
    return { ...member.mailbox.stream, lost: earlier?.isOwed ?? wasHeld };
  }

  #checkLobbyCount(userId: string, seatsElsewhere: number): void {
    const { lobbiesPerUser } = this.#context.limits;
    if (this.directory.ofUser(userId).length + seatsElsewhere < lobbiesPerUser) return;
    throw new RelayError("too-many-lobbies", `One user can be in at most ${lobbiesPerUser} lobbies.`);
  }
}
