// What the lobbies play, and how a client plays it.

import { keyInput } from "../../games/arcade/rules/keys.ts";
import { gameText as arcadeGameText } from "../../games/arcade/text/en/lobby.ts";
import { PuzzleMove } from "../../games/chase/rules/puzzle.ts";
import { CrestsMove, crestsRules } from "../../games/crests/rules/rules.ts";
import { steerInput } from "../../games/maze/rules/input.ts";
import { pick, shuffled } from "../../shared/games/random.ts";
import { wayOut } from "../support/maze.ts";
import { between } from "./run.ts";

const SMALL_LEVEL = ["%%%%%%%", "%P....%", "%.%%%.%", "%....G%", "%%%%%%%"].join("\n");
const SHORT_MAP = arcadeGameText.file.example.replace('"win_score": 10', '"win_score": 1');
const CELLS = Array.from({ length: CrestsMove.resign }, (_, cell) => cell);
const STEPS = [PuzzleMove.wait, PuzzleMove.up, PuzzleMove.right, PuzzleMove.down, PuzzleMove.left];

export const mapNamed = (name) => JSON.stringify({ ...JSON.parse(SHORT_MAP), name });

/** Each makes a choice of options, and perhaps a file. Most choices end soon. */
export const TITLES = {
  maze: (one) => ({
    gameId: "maze",
    options: { size: "small", mode: one("race", "together"), computers: one("none", "none", "fill") },
  }),
  snake: (one) => ({
    gameId: "snake",
    options: { speed: "fast", edges: "walls", computers: one("none", "none", "fill") },
  }),
  chase: (one) => ({
    gameId: "chase",
    options: { mode: one("arcade", "arcade", "versus"), partners: one("none", "one") },
    file: one(SMALL_LEVEL, SMALL_LEVEL, undefined),
  }),
  "chase puzzle": () => ({ gameId: "chase", options: { mode: "puzzle" } }),
  "crests between people": (one) => ({
    gameId: "crests",
    options: { opponent: "online", strength: "easy", clock: one("off", "fast") },
  }),
  "crests against the computer": () => ({
    gameId: "crests",
    options: { opponent: "computer", strength: "easy" },
  }),
  arcade: (one) => ({
    gameId: "arcade",
    options: { map: one("crossing", "breaker", "catcher", "duo") },
    file: one(SHORT_MAP, undefined),
  }),
};

export function titleOf({ gameId, options, computers }) {
  if (gameId === "crests")
    return `crests ${computers.includes(true) ? "against the computer" : "between people"}`;
  return options.mode === "puzzle" ? "chase puzzle" : gameId;
}

/** Returns what to call after each tick of a real-time match. */
export function steering(match, random) {
  let held = 0;
  return () => {
    const now = performance.now();
    if (match.seat === null || match.heldForMs(now) > 0) return;
    const { gameId } = match.setup;
    if (gameId === "maze") {
      const direction = wayOut(match.world, match.predicted(now).to.knights[match.seat]);
      // Sent again now and then, since the server lets go of the controls at each snapshot.
      if (direction !== held || between(random, 1, 10) === 1) match.input(steerInput(direction), now);
      held = direction;
    } else if (between(random, 1, 6) === 1) {
      const key = () =>
        keyInput(pick(random, ["a", "d", "w", "Up", "Left", "Right"]), between(random, 0, 2) > 0);
      match.input(gameId === "arcade" ? key() : between(random, 1, 4), now);
    }
  };
}

/** Plays a legal move, if it is this client's turn. A puzzle is never undone, so its save only grows. */
export function takeTurn(match, random) {
  const playAny = (moves) => shuffled(random, moves).some((move) => match.play(move) === null);
  if (match.setup.gameId === "chase") return playAny(STEPS) || match.play(PuzzleMove.restart);
  if (match.seat !== crestsRules.rivalry.toMove(match.world, match.state)) return;
  return match.mayUndo && between(random, 1, 12) === 1 ? match.undo() : playAny(CELLS);
}
