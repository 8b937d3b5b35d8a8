import type { Lobby, Membership } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";

/** The members who are sent a match's frames. Ticks do not say which match they are of, so nobody is in two. */
export class Audience {
  readonly #lobby: Lobby;
  readonly #byUserId: Map<string, Audience>;
  readonly #members = new Map<string, Membership>();

  /** All the audiences of a lobby share `byUserId`. */
  constructor(lobby: Lobby, byUserId: Map<string, Audience>) {
    this.#lobby = lobby;
    this.#byUserId = byUserId;
  }

  get userIds(): string[] {
    return [...this.#members.keys()];
  }

  get size(): number {
    return this.#members.size;
  }

  has(userId: string): boolean {
    return this.#members.has(userId);
  }

  /** Takes a member of the lobby out of any other. */
  add(userId: string): void {
    const member = this.#lobby.members.get(userId);
    if (member === undefined) return;
    this.#byUserId.get(userId)?.remove(userId);
    this.#byUserId.set(userId, this);
    this.#members.set(userId, member);
  }

  remove(userId: string): void {
    if (this.#members.delete(userId)) this.#byUserId.delete(userId);
  }

  /** Null for someone who is away, or who follows another match. */
  peerOf(userId: string): Peer | null {
    return this.#members.get(userId)?.peer ?? null;
  }

  write(packet: Uint8Array, exceptIds?: ReadonlySet<string>): void {
    for (const { peer, user } of this.#members.values()) if (!exceptIds?.has(user.id)) peer?.write(packet);
  }
}
