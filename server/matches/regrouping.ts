import type { Player } from "../../shared/matches/table.ts";
import { connectedMembers, type Lobby } from "../relay/lobby.ts";

/** After everyone has lost their connection, a match waits: for all its players, or a moment past the first. */
export class Regrouping {
  readonly #lobby: Lobby;
  readonly #roster: readonly Player[];
  readonly #patienceMs: number;
  readonly #onReady: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(lobby: Lobby, roster: readonly Player[], patienceMs: number, onReady: () => void) {
    this.#lobby = lobby;
    this.#roster = roster;
    this.#patienceMs = patienceMs;
    this.#onReady = onReady;
  }

  /** Call whenever someone comes or goes. */
  check(): void {
    const { members } = this.#lobby;
    if (connectedMembers(this.#lobby).length === 0) return;
    if (this.#roster.some((player) => player !== null && members.get(player.id)?.peer === null))
      this.#timer ??= setTimeout(this.#onReady, this.#patienceMs);
    else this.#onReady();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
