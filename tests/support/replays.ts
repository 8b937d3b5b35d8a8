import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { rulesOf } from "../../shared/games/contract.ts";
import { pick, randomBelow } from "../../shared/games/random.ts";
import { tickEntries, turnEntry } from "../../shared/netcode/match-log.ts";
import { Simulation } from "../../shared/netcode/simulation.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { games, withRules } from "./games.ts";

const FOLDER = join(import.meta.dirname, "../shared/replays/pinned");

export const pinnedNames = () => readdirSync(FOLDER).map((file) => file.replace(".replay.json", ""));
export const pinnedPath = (name) => join(FOLDER, `${name}.replay.json`);
export const pinnedText = (name) => readFileSync(pinnedPath(name), "utf8");
export const pinnedJson = (name) => JSON.parse(pinnedText(name));

/** People press something at random now and then. */
function playTicks(rules, setup, random) {
  const simulation = new Simulation(rules, setup, 1);
  const entries = [];
  while (simulation.result === null) {
    for (const seat of setup.computers.keys())
      if (randomBelow(random, 30) === 0)
        simulation.submit(seat, { tick: 0, receipt: 1, input: randomBelow(random, rules.inputCount) });
    const { tick, events } = simulation.advance();
    entries.push(...tickEntries(tick, events));
  }
  return { entries, lastStep: simulation.tick, result: simulation.result };
}

/** Any legal action, undos too. The last move of a game is to give up, which is left until nothing else is. */
function playTurns(rules, setup, random, patience) {
  const log = new TurnLog(rules, setup);
  const entries = [];
  let lastStep = 0;
  while (log.result === null) {
    const seat = rules.rivalry?.toMove(log.world, log.state) ?? 0;
    const isLegal = (action) => log.refuse(seat, action) === null;
    const moves = [...Array(rules.moveCount - 1).keys(), "undo"].filter(isLegal);
    const quit = rules.moveCount - 1;
    const action = (lastStep >= patience && isLegal(quit)) || moves.length === 0 ? quit : pick(random, moves);
    log.take(seat, action);
    entries.push(...turnEntry(++lastStep, seat, action));
  }
  return { entries, lastStep, result: log.result };
}

/** Plays a match to its end, as the server would log it. */
export function playedReplay(setup, { names = [], patience = 60 } = {}) {
  const rules = rulesOf(games[setup.gameId], setup);
  const play = rules.kind === "turns" ? playTurns : playTicks;
  const log = play(rules, setup, { seed: setup.seed }, patience);
  return withRules({ ...log, setup, names: setup.computers.map((_, seat) => names[seat] ?? null) });
}
