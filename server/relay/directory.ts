import { randomInt } from "node:crypto";
import type { Budget } from "../../shared/budget.ts";
import { CODE_ALPHABET, CODE_LENGTH, formatCode } from "../../shared/protocol/codes.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Role } from "../../shared/protocol/lobby.ts";
import type { Context } from "../context.ts";
import { perMinute, UserBudgets } from "../throttle.ts";
import type { Lobby, LobbyRecord, Membership } from "./lobby.ts";
import { Traffic } from "./traffic.ts";

/** Every open lobby, and the ways to find one. It tells nobody and stores nothing. */
export class Directory {
  readonly #context: Context;
  readonly #byId = new Map<string, Lobby>();
  readonly #byCode = new Map<string, Lobby>();
  readonly #byChannel = new Map<string, Lobby>();
  readonly #byUser = new Map<string, Set<Lobby>>();
  readonly #wrongCodes: UserBudgets;
  /** Shared by all guests, since a fresh guest escapes the limit for one user. */
  readonly #guestsWrongCodes: Budget;
  #lastHandle = 0;

  constructor(context: Context) {
    const { clock, limits } = context;
    this.#context = context;
    this.#wrongCodes = new UserBudgets(() => perMinute(clock, limits.wrongCodesPerMinute));
    this.#guestsWrongCodes = perMinute(clock, limits.guestWrongCodesPerMinute);
  }

  get size(): number {
    return this.#byId.size;
  }

  /** Oldest first. */
  all(): Iterable<Lobby> {
    return this.#byId.values();
  }

  byId(lobbyId: string): Lobby | undefined {
    return this.#byId.get(lobbyId);
  }

  require(lobbyId: string): Lobby {
    const lobby = this.#byId.get(lobbyId);
    if (lobby === undefined)
      throw new RelayError("lobby-not-found", "No open lobby has that id: it may have ended.");
    return lobby;
  }

  byChannel(channelId: string): Lobby | undefined {
    return this.#byChannel.get(channelId);
  }

  byCode(
    typed: string,
    asker: { readonly userId: string; readonly isGuest: boolean },
  ): { lobby: Lobby; role: Role } {
    const budgets = [this.#wrongCodes.of(asker.userId), ...(asker.isGuest ? [this.#guestsWrongCodes] : [])];
    // Refused before the look-up, or a guesser would still learn when a guess was right.
    if (!budgets.every((budget) => budget.has())) {
      throw new RelayError("rate-limited", "Too many wrong codes. Try again in a minute.");
    }
    const code = formatCode(typed);
    const lobby = this.#byCode.get(code);
    if (lobby !== undefined) return { lobby, role: code === lobby.code ? "player" : "spectator" };
    for (const budget of budgets) budget.take();
    throw new RelayError("lobby-not-found", "No open lobby has that code.");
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
      ...record,
      handle: ++this.#lastHandle,
      members: new Map(),
      channelIds: new Set(),
      traffic: new Traffic(clock, limits),
      kickedIds: [],
      emptySince: clock.now(),
      awaitsOwner: true,
      ownerlessSince: null,
      stored: Promise.resolve(true),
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
    member?.peer?.lobbies.delete(lobby.handle);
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
    this.#byChannel.get(channelId)?.channelIds.delete(channelId);
    this.#byChannel.set(channelId, lobby);
    lobby.channelIds.add(channelId);
  }

  sweep(): void {
    this.#wrongCodes.sweep();
  }
}
