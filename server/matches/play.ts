import { type Game, type MatchSetup, rulesOf } from "../../shared/games/contract.ts";
import { ticksOf, turnsOf } from "../../shared/netcode/match-log.ts";
import { Simulation } from "../../shared/netcode/simulation.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { inSlices } from "../slices.ts";
import type { Journal } from "./journal.ts";

/** Where a match of either kind stands. */
export type Play = Simulation | TurnLog;

export function newPlay(game: Game, setup: MatchSetup, epoch: number): Play {
  const rules = rulesOf(game, setup);
  if (rules === null) throw new Error("It began under newer rules than these.");
  return rules.kind === "turns" ? new TurnLog(rules, setup) : new Simulation(rules, setup, epoch);
}

/** Brings a match back to where its journal ends. No computer player runs: their moves are in it. */
export async function recoverPlay(game: Game, journal: Journal, epoch: number): Promise<Play> {
  const play = newPlay(game, journal.setup, epoch);
  if (play instanceof TurnLog) {
    await inSlices(turnsOf(journal), ([seat, action]) => play.take(seat, action));
  } else {
    if (journal.checkpoint !== null) play.restore(journal.checkpoint);
    await inSlices(ticksOf(journal, play.tick), (events) => play.replay(events));
  }
  return play;
}
