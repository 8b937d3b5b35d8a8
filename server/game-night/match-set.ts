import { userIdsOf } from "../../shared/games/players.ts";
import type { ClientFrame } from "../../shared/netcode/frames.ts";
import { Audience } from "../matches/audience.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import type { LiveMatch } from "./live-match.ts";

/** One lobby's matches, and which of them each member follows. */
export class MatchSet {
  /** A finished one stays while its result is on show, since one that is not real-time still sends its snapshot. */
  readonly #byEpoch = new Map<number, LiveMatch>();
  readonly #audiences = new Map<string, Audience>();
  readonly #lobby: Lobby;

  constructor(lobby: Lobby) {
    this.#lobby = lobby;
  }

  get all(): LiveMatch[] {
    return [...this.#byEpoch.values()];
  }

  /** The lobby's match, outside a tournament. */
  get single(): LiveMatch | undefined {
    return this.all.find(({ venue }) => !venue.isTable);
  }

  /** The running match in which this user has a seat. */
  playedBy(userId: string): LiveMatch | undefined {
    return this.all.find(
      ({ isPlaying, journal }) => isPlaying && journal.head.roster.some((player) => player?.id === userId),
    );
  }

  /** These members follow the match that is about to be added. */
  newAudience(userIds: Iterable<string>): Audience {
    const audience = new Audience(this.#lobby, this.#audiences);
    for (const userId of userIds) audience.add(userId);
    return audience;
  }

  add(match: LiveMatch): void {
    this.#byEpoch.set(match.venue.epoch, match);
  }

  delete(match: LiveMatch): void {
    this.#byEpoch.delete(match.venue.epoch);
  }

  /** Asking for a table's snapshot is how someone turns to it, unless they are playing at another. */
  receive(peer: Peer, frame: ClientFrame): void {
    const match = this.#byEpoch.get(frame.epoch);
    if (match === undefined) return;
    const { audience } = match.venue;
    if (!audience.has(peer.userId)) {
      if ((frame.kind !== "resync" && frame.kind !== "watch") || this.playedBy(peer.userId)) return;
      audience.add(peer.userId);
    }
    match.match.receive(peer, frame);
  }

  follow(change: PresenceChange): void {
    const { userId, presence } = change;
    const match =
      this.single ?? this.playedBy(userId) ?? this.all.find(({ venue }) => venue.audience.has(userId));
    if (presence === "left") this.#audiences.get(userId)?.remove(userId);
    else match?.venue.audience.add(userId);
    if (match?.venue.isTable && match.isPlaying && this.#isDeserted(match)) void match.stop(null, "left");
    else match?.follow(change);
  }

  #isDeserted({ journal }: LiveMatch): boolean {
    return userIdsOf(journal.head.roster).every((id) => !this.#lobby.members.has(id));
  }
}
