import { type Game, rulesOf } from "../games/contract.ts";
import type { ClientFrame, Snapshot } from "./frames.ts";
import { MatchClient } from "./match-client.ts";
import { TurnClient } from "./turn-client.ts";
import type { TurnSnapshot } from "./turn-frames.ts";
import { ViewClient } from "./view-client.ts";
import type { ViewSnapshot } from "./view-frames.ts";

export type AnyMatch = MatchClient | TurnClient | ViewClient;
export type AnySnapshot = Snapshot | TurnSnapshot | ViewSnapshot;

/** Null when the server plays newer rules than ours: this client is outdated. */
export function openMatch(
  game: Game,
  first: AnySnapshot,
  send: (frame: ClientFrame) => void,
  nowMs: number,
): AnyMatch | null {
  const rules = rulesOf(game, first.setup);
  if (rules === null) return null;
  if (rules.kind === "actions")
    return first.kind === "view-snapshot" ? new ViewClient(rules, first, send, nowMs) : null;
  if (rules.kind === "turns")
    return first.kind === "turn-snapshot" ? new TurnClient(rules, first, send) : null;
  return first.kind === "snapshot" ? new MatchClient(rules, first, send, nowMs) : null;
}
