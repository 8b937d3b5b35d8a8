import { userIdsOf } from "../../shared/games/players.ts";
import { ENTRY_LENGTH, eventAt } from "../../shared/netcode/match-log.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import type { Journal } from "./journal.ts";
import type { Play } from "./play.ts";

/** Tells from a match's log how long its people have done nothing, and who is being waited for. It knows no game. */
export class StallWatch {
  readonly #journal: Journal;
  readonly #play: Play;
  /** How much of the log has been read. */
  #length = 0;
  #lastActorId: string | undefined;
  #activeAtMs: number | undefined;

  constructor(journal: Journal, play: Play) {
    this.#journal = journal;
    this.#play = play;
  }

  /** Call often: an input counts from when this first sees it. */
  idleMs(nowMs: number): number {
    const { entries, head } = this.#journal;
    for (; this.#length < entries.length; this.#length += ENTRY_LENGTH) {
      const { kind, seat } = eventAt(entries, this.#length);
      const value = entries[this.#length + 2];
      // A timer is logged by its name. In real time, the server itself lets go of the controls with input 0.
      const isOwn = typeof value !== "string" && (value !== 0 || this.#play instanceof TurnLog);
      const actorId = kind === "input" && isOwn ? head.roster[seat]?.id : undefined;
      if (actorId !== undefined) [this.#lastActorId, this.#activeAtMs] = [actorId, nowMs];
    }
    this.#activeAtMs ??= nowMs;
    return nowMs - this.#activeAtMs;
  }

  /** For a time in which nobody could play. */
  restart(): void {
    this.#activeAtMs = undefined;
  }

  /** Whoever is to move, where the rules say. Otherwise all but the last who acted, and nobody if none has. */
  get stallerIds(): string[] {
    const [play, { roster }] = [this.#play, this.#journal.head];
    const toMove = play instanceof TurnLog ? play.rules.rivalry?.toMove(play.world, play.state) : undefined;
    if (toMove !== undefined) return userIdsOf(roster.slice(toMove, toMove + 1));
    return this.#lastActorId === undefined ? [] : userIdsOf(roster).filter((id) => id !== this.#lastActorId);
  }
}
