import { type Game, isOtherBuild, type MatchSetup, rulesOf } from "../../shared/games/contract.ts";
import { ActionLog } from "../../shared/netcode/action-log.ts";
import { actionEventsOf, ticksOf, turnsOf } from "../../shared/netcode/match-log.ts";
import { Simulation } from "../../shared/netcode/simulation.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { inSlices } from "../slices.ts";
import type { Journal } from "./journal.ts";

/** Where a match of any kind stands. */
export type Play = Simulation | TurnLog | ActionLog;

/** The game is not installed with the rules under which the match began. */
export class OtherRules extends Error {}

export function newPlay(game: Game, setup: MatchSetup, epoch: number): Play {
  const rules = rulesOf(game, setup);
  if (rules === null || isOtherBuild(game, setup))
    throw new OtherRules("It began under other rules than these.");
  if (rules.kind === "actions") return new ActionLog(rules, setup);
  return rules.kind === "turns" ? new TurnLog(rules, setup) : new Simulation(rules, setup, epoch);
}

/** Brings a match back to where its journal ends. No computer player runs: their moves are in it. */
export async function recoverPlay(game: Game, journal: Journal, epoch: number): Promise<Play> {
  const play = newPlay(game, journal.setup, epoch);
  if (play instanceof TurnLog) {
    await inSlices(turnsOf(journal), ([seat, action]) => play.take(seat, action));
  } else if (play instanceof ActionLog) {
    await inSlices(actionEventsOf(journal), (event) => play.take(event));
  } else {
    if (journal.checkpoint !== null) play.restore(journal.checkpoint);
    await inSlices(ticksOf(journal, play.tick), (events) => play.replay(events));
  }
  return play;
}
