// Plays a match's log on rules that have been edited since. What they no longer allow is left out.
import type { ActionEvent, Game, MatchSetup } from "../../shared/games/contract.ts";
import { ActionLog } from "../../shared/netcode/action-log.ts";
import {
  actionEntry,
  actionEventsOf,
  ENTRY_LENGTH,
  type LogValue,
  type MatchLog,
  tickEntries,
  ticksOf,
} from "../../shared/netcode/match-log.ts";
import { Simulation } from "../../shared/netcode/simulation.ts";
import { newPlay, type Play } from "../matches/play.ts";

export interface Rerun extends Pick<MatchLog, "entries" | "lastStep"> {
  readonly play: Play;
}

/** Ticks in a real-time match, and events in any other. */
export const stepsOf = (play: Play, { entries, lastStep }: Omit<MatchLog, "setup">): number =>
  play instanceof Simulation ? lastStep : entries.length / ENTRY_LENGTH;

function rerunActions(play: ActionLog, log: MatchLog, steps: number): Rerun {
  const events = [...actionEventsOf(log)];
  const lastStep = steps >= events.length ? log.lastStep : (events[steps - 1]?.atMs ?? 0);
  const entries: LogValue[] = [];
  function take(event: ActionEvent): void {
    play.take(event);
    entries.push(...actionEntry(event));
  }
  // The timers are those that the new rules set, and not the log's.
  function waitUntil(atMs: number): void {
    for (let timer = play.timerBy(atMs); timer; timer = play.timerBy(atMs)) take(timer);
  }
  for (const event of events.slice(0, steps)) {
    waitUntil(event.atMs);
    try {
      if (event.kind !== "timer") take(event);
    } catch {
      // As in a live match, it costs only that action.
    }
  }
  waitUntil(lastStep);
  return { play, entries, lastStep };
}

function rerunTicks(play: Simulation, log: MatchLog, steps: number): Rerun {
  const entries: LogValue[] = [];
  for (const events of ticksOf(log, 0)) {
    if (play.tick >= steps || play.result !== null) break;
    play.replay(events);
    entries.push(...tickEntries(play.tick, events));
  }
  return { play, entries, lastStep: play.tick };
}

/** Throws what a timer or a tick does. */
export function rerun(game: Game, log: MatchLog, steps: number, epoch: number): Rerun {
  const kit = game.kit && { ...game.kit, entropy: log.setup.kit?.entropy ?? [] };
  const setup: MatchSetup = { ...log.setup, rulesVersion: game.rulesVersion, kit };
  const play = newPlay(game, setup, epoch);
  return play instanceof ActionLog
    ? rerunActions(play, log, steps)
    : rerunTicks(play as Simulation, log, steps);
}
