// Who may ask something of a table, and when.
import { TABLE_KEY, type Table } from "../../shared/matches/table.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Lobby } from "../relay/lobby.ts";
import { requireOwner } from "../relay/rules.ts";

/** A lobby of a developer's own game has no table, and only its owner may give it one. */
export function requireTable(lobby: Lobby, userId: string): void {
  if (lobby.metadata[TABLE_KEY] === undefined) requireOwner(lobby, userId);
}

export function requirePlayer(lobby: Lobby, userId: string, deed: "vote" | "queue"): void {
  if (lobby.members.get(userId)?.role !== "player")
    throw new RelayError("read-only", `Spectators cannot ${deed}.`);
}

export function requireNoMatch({ round }: Table): void {
  if (round.phase === "playing") throw new RelayError("match-running", "A match is already running.");
}
