import type { MatchSetup } from "../../shared/games/contract.ts";
import { diffJson, type JsonPatch } from "../../shared/netcode/json-patch.ts";
import type { Answer, ViewChange } from "../../shared/netcode/view-frames.ts";
import type { Peer } from "../relay/peer.ts";
import { type MatchPlan, packetOf, seatOf, snapshotFor } from "./match.ts";

/** One state of a match, as its seats see it. */
export class Views {
  /** How many it has in that state. */
  readonly seats: number;
  readonly #viewOf: (seat: number | null) => unknown;
  readonly #known = new Map<number | null, unknown>();

  constructor(seats: number, viewOf: (seat: number | null) => unknown) {
    this.seats = seats;
    this.#viewOf = viewOf;
  }

  of(seat: number | null): unknown {
    if (!this.#known.has(seat)) this.#known.set(seat, this.#viewOf(seat));
    return this.#known.get(seat);
  }
}

interface MatchTime {
  readonly atMs: number;
  readonly isHeld: boolean;
}

/** What a client was last sent. */
interface Viewer {
  readonly seat: number | null;
  view: unknown;
  isHeld: boolean;
}

/** Without all that would let a client work out the state. */
function publicSetup({ gameId, rulesVersion, options, computers, memory }: MatchSetup): MatchSetup {
  return { gameId, rulesVersion, options, computers, memory, seed: 0 };
}

/** Sends each client its own seat's view, and from then on only the changes. */
export class ViewStream {
  readonly #plan: MatchPlan;
  /** By user id. */
  readonly #viewers = new Map<string, Viewer>();

  constructor(plan: MatchPlan) {
    this.#plan = plan;
  }

  get hasViewers(): boolean {
    return this.#viewers.size > 0;
  }

  add(peer: Peer, views: Views, { atMs, isHeld }: MatchTime): void {
    const { epoch, journal } = this.#plan;
    const seat = this.#seatOf(peer, views);
    const viewer = { seat, view: views.of(seat), isHeld };
    const setup = publicSetup(journal.setup);
    const isRepeat = this.#viewers.get(peer.userId)?.seat === seat || undefined;
    this.#viewers.set(peer.userId, viewer);
    peer.write(
      snapshotFor(this.#plan, peer, { kind: "view-snapshot", epoch, atMs, setup, ...viewer, isRepeat }),
    );
  }

  remove(userId: string): void {
    this.#viewers.delete(userId);
  }

  /** A client whose view is as it was gets nothing, since even an empty frame would tell that a rival has acted. */
  publish(
    views: Views,
    time: MatchTime,
    answersByUser: ReadonlyMap<string, readonly Answer[]>,
    isTicking = false,
  ): void {
    const { audience, epoch } = this.#plan;
    const packetWith = (change: Pick<ViewChange, "patch" | "answers" | "isHeld">): Uint8Array =>
      packetOf(this.#plan, { kind: "view-change", epoch, atMs: time.atMs, ...change });
    // Spectators have the same view, and in a game with no secrets everyone has.
    const changes = new Map<
      unknown,
      { readonly before: unknown; readonly patch?: JsonPatch; packet?: Uint8Array }
    >();
    for (const [userId, viewer] of this.#viewers) {
      const peer = audience.peerOf(userId);
      if (!peer) continue;
      if (viewer.seat !== this.#seatOf(peer, views)) {
        this.add(peer, views, time);
        continue;
      }
      const view = views.of(viewer.seat);
      const known = changes.get(view);
      const change =
        known && known.before === viewer.view
          ? known
          : { before: viewer.view, patch: diffJson(viewer.view, view) ?? undefined };
      changes.set(view, change);
      const [{ patch }, answers] = [change, answersByUser.get(userId)];
      const isHeld = time.isHeld === viewer.isHeld ? undefined : time.isHeld;
      viewer.view = view;
      viewer.isHeld = time.isHeld;
      if (answers || isHeld !== undefined) peer.write(packetWith({ patch, answers, isHeld }));
      else if (patch) {
        change.packet ??= packetWith({ patch });
        peer.write(change.packet);
      }
    }
    // A client that runs the rules itself needs only these, and they can go with the next tick if one is coming.
    for (const [userId, answers] of answersByUser) {
      const transport = this.#viewers.has(userId) ? undefined : audience.peerOf(userId)?.transport;
      if (isTicking) transport?.enclose(packetWith({ answers }));
      else transport?.write(packetWith({ answers }));
    }
  }

  #seatOf({ userId }: Peer, { seats }: Views): number | null {
    const seat = seatOf(this.#plan, userId);
    return seat !== null && seat < seats ? seat : null;
  }
}
