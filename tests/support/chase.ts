import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { game as chase } from "../../games/chase/game.ts";
import { pointOf } from "../../games/chase/rules/board.ts";
import { PuzzleMove } from "../../games/chase/rules/puzzle.ts";
import { nearestTile } from "../../games/chase/rules/walker.ts";
import { levelOf } from "../../games/chase/rules/world.ts";

const { REFERENCE_DIR } = process.env;
const folder = REFERENCE_DIR ? join(REFERENCE_DIR, "games", "levels") : "";

export const hasReferenceLevels = existsSync(folder);
export const NO_REFERENCE_LEVELS =
  "Set REFERENCE_DIR to a folder with the ESIR and Berkeley levels in games/levels/esir and games/levels/berkeley.";

export function referenceLevel(name) {
  return readFileSync(join(folder, name.endsWith(".lay") ? "berkeley" : "esir", name));
}

export function chaseSetup({ seed = 1, computers = [false], rows, ...options } = {}) {
  const setup = { gameId: "chase", rulesVersion: chase.rulesVersion, seed, computers };
  return {
    ...setup,
    options: { ...chase.defaultOptions, ...options },
    ...(rows && { file: rows.join("\n") }),
  };
}

const KEYS = { ".": "wait", u: "up", r: "right", d: "down", l: "left", R: "restart", Q: "giveUp" };

/** A match of any mode, played by hand. `rows` is its level. */
export function playChase(settings) {
  const setup = chaseSetup(settings);
  const rules = chase.rules(setup.options);
  const world = rules.createWorld(setup);
  const game = {
    rules,
    world,
    state: rules.createState(world, setup),
    get level() {
      return levelOf(world, game.state);
    },
    get result() {
      return rules.result(world, game.state);
    },
    /** As `[x, y]`. */
    at: (walker) => Object.values(pointOf(game.level, nearestTile(game.level, walker))),
    tick(...events) {
      game.state = rules.step(world, game.state, events);
      return game;
    },
    press: (input, seat = 0) => game.tick({ kind: "input", seat, input }),
    until(isDone, limit = 20_000) {
      for (let ticks = 0; !isDone(game.state); ticks++) {
        if (ticks === limit) throw new Error(`Never came true: ${isDone}`);
        game.tick();
      }
      return game;
    },
    untilPhase: (phase) => game.until((state) => state.phase === phase),
    refusal: (key) => rules.refuse(world, game.state, [0, PuzzleMove[KEYS[key]]]),
    /** One letter for each move of a puzzle, as in `KEYS`. */
    move(keys) {
      for (const key of keys) {
        if (game.refusal(key) !== null) throw new Error(`${key} was refused: ${game.refusal(key)}`);
        game.state = rules.play(world, game.state, [0, PuzzleMove[KEYS[key]]]);
      }
      return game;
    },
    /** Changes part of the state, or of one of its players, mice or ghosts. */
    set(changes, list, index = 0) {
      const { state } = game;
      const part = list
        ? { [list]: state[list].with(index, { ...state[list][index], ...changes }) }
        : changes;
      game.state = { ...state, ...part };
      return game;
    },
  };
  return game;
}
