import type { Player } from "../../shared/games/players.ts";
import type { Context } from "../context.ts";
import { connectedMembers, type Lobby } from "../relay/lobby.ts";

/** After everyone has lost their connection, a match waits: for all its players, or a moment past the first. */
export class Regrouping {
  readonly #lobby: Lobby;
  readonly #roster: readonly Player[];
  readonly #context: Context;
  readonly #onReady: () => void;
  #cancelTimer: (() => void) | undefined;

  constructor(context: Context, lobby: Lobby, roster: readonly Player[], onReady: () => void) {
    this.#lobby = lobby;
    this.#roster = roster;
    this.#context = context;
    this.#onReady = onReady;
  }

  /** Call whenever someone comes or goes. */
  check(): void {
    const { members } = this.#lobby;
    if (connectedMembers(this.#lobby).length === 0) return;
    if (this.#roster.some((player) => player !== null && members.get(player.id)?.peer === null))
      this.#cancelTimer ??= this.#context.clock.after(this.#context.limits.regroupMs, this.#onReady);
    else this.#onReady();
  }

  stop(): void {
    this.#cancelTimer?.();
  }
}
