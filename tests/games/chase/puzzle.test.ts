import fc from "fast-check";
import { expect, test } from "vitest";
import { game as chase } from "../../../games/chase/game.ts";
import { GHOST_CHOICES } from "../../../games/chase/manifest.ts";
import { PuzzleMove, puzzleRules } from "../../../games/chase/rules/puzzle.ts";
import { gameText as chaseGameText } from "../../../games/chase/text/en/lobby.ts";
import { Direction } from "../../../shared/games/grid.ts";
import { TurnLog } from "../../../shared/netcode/turn-log.ts";
import { chaseSetup, playChase } from "../../support/chase.ts";

const puzzle = (...rows) => playChase({ mode: "puzzle", ghosts: "aggressive", rows });
const scoreOf = (game) => game.state.players[0].score;

test("eating all the food wins, with lanterns left or not", () => {
  const game = puzzle("#Poo+#").move("r");
  expect(game.state.mice[0].facing).toBe(Direction.right);
  expect([game.state.foodLeft, game.result]).toEqual([1, null]);
  expect(game.move("r").result).toMatchObject({
    outcome: "won",
    standings: [{ seat: 0, rank: 1, score: 20 }],
  });
  expect(chaseGameText.headline(game.result)).toBe("Every grain is eaten, in 2 turns!");
  expect(game.refusal("R")).toBe("match-over");
});

test("a step into a wall is refused, and waiting is a turn", () => {
  const game = puzzle("#Po  F#");
  expect([..."udlr."].map(game.refusal)).toEqual(["wall", "wall", "wall", null, null]);
  game.move(".");
  expect([game.state.mice[0], game.state.ghosts[0]].map(game.at)).toEqual([
    [1, 0],
    [4, 0],
  ]);
});

test("a tunnel is one step", () => {
  const game = puzzle("P#oo").move("l");
  expect([game.at(game.state.mice[0]), scoreOf(game)]).toEqual([[3, 0], 10]);
});

test.each([
  ["walking into a ghost, instead of swapping with it", "#PF o#"],
  ["a ghost's move", "#P Fo#"],
])("being caught by %s leaves undo, restart and giving up", (_, row) => {
  const game = puzzle(row).move("r");
  expect([game.state.phase, game.result]).toEqual(["caught", null]);
  expect([..."lr.RQ"].map(game.refusal)).toEqual(["caught", "caught", "caught", null, null]);
  expect(game.move("Q").result.outcome).toBe("lost");
  expect(chaseGameText.headline(game.result)).toBe("The spooks win, with 1 grain left");
});

test("the last grain wins before the ghosts move", () => {
  expect(puzzle("#PoF#").move("r").result.outcome).toBe("won");
});

test("a ghost caught by lantern light returns to its own start, and rises when the light is out", () => {
  const game = puzzle("#oP+   F#").move("..r");
  while (game.state.ghosts[0].mood !== "banished") game.move("r");
  expect(game.state.happenings).toMatchObject([{ kind: "ghostCaught", seat: 0, ghost: 0, points: 200 }]);
  expect([game.at(game.state.ghosts[0]), scoreOf(game)]).toEqual([[7, 0], 250]);
  game.move(".".repeat(game.state.lanternTicks + 10));
  expect(game.state.ghosts[0].mood).toBe("banished");
  expect(game.move("lll").state.ghosts[0].mood).toBe("asleep");
});

test("ghosts caught by one lantern double in worth, up to 1,600", () => {
  const game = puzzle("#oP+FFFFF#").move("r");
  const points = [..."rrrrr"].flatMap((key) => game.move(key).state.happenings.map((each) => each.points));
  expect(points).toEqual([200, 400, 800, 1600, 1600]);
});

test("a cleared level leads to the next, and a restart keeps only what earlier levels earned", () => {
  const game = playChase({ mode: "puzzle", ghosts: "random" }).set({ foodLeft: 1 }).move("lll");
  const opening = game.state;
  expect(opening).toMatchObject({ levelIndex: 1, phase: "playing", happenings: [{ kind: "cleared" }] });
  expect(scoreOf(game.move("llll"))).toBe(30);
  expect(game.move("R").state).toEqual({ ...opening, tick: 8, happenings: [] });
  expect(chaseGameText.progress(puzzleRules.progress(game.world, game.state))).toBe(
    "Level 2 of 6, 10 points after 8 turns",
  );
});

test("undo restores the exact state, through catches, lanterns and restarts, and so does resuming", () => {
  const rows = ["### ###", "#P+o+F#", " o#o#o ", "#+oooF#", "### ###"];
  const anyMoves = fc.array(fc.nat(PuzzleMove.restart), { minLength: 300, maxLength: 300 });
  const property = fc.property(
    fc.nat(),
    fc.constantFrom(...GHOST_CHOICES),
    anyMoves,
    (seed, ghosts, moves) => {
      const setup = chaseSetup({ mode: "puzzle", seed, ghosts, rows });
      const log = new TurnLog(puzzleRules, setup);
      const history = [];
      for (const move of moves) {
        if (log.refuse(0, move) !== null) continue;
        history.push(structuredClone(log.state));
        log.take(0, move);
      }
      const resumed = new TurnLog(puzzleRules, setup);
      for (const move of log.moves) resumed.take(...move);
      expect(resumed.state).toEqual(log.state);
      for (const state of history.reverse()) {
        log.take(0, "undo");
        expect(log.state).toEqual(state);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test("each mode seats its own number, and computers fill only what is free", () => {
  const seats = (options, people) => [chase.maxSeats(options), chase.computerSeats(options, people)];
  expect(seats({ mode: "puzzle", partners: "fill" }, 1)).toEqual([1, 0]);
  expect(seats({ mode: "arcade", partners: "none" }, 1)).toEqual([4, 0]);
  expect(seats({ mode: "arcade", partners: "one" }, 1)).toEqual([4, 1]);
  expect(seats({ mode: "arcade", partners: "one" }, 4)).toEqual([4, 0]);
  expect(seats({ mode: "arcade", partners: "fill" }, 1)).toEqual([4, 3]);
  expect(seats({ mode: "versus", partners: "none" }, 1)).toEqual([5, 2]);
});
