import { describe, expect, test } from "vitest";
import { game } from "../../../games/snake/game.ts";
import { slither } from "../../../games/snake/rules/movement.ts";
import {
  BREAK_TICKS,
  COMPUTER_WAIT_TICKS,
  COUNTDOWN_TICKS,
  HUNGER_STEPS,
  isRoundOver,
  ROUND_TICKS,
  result,
  step,
  WAIT_TICKS,
} from "../../../games/snake/rules/rules.ts";
import { gridOf, headOf, segmentsOf } from "../../../games/snake/rules/snake.ts";
import { pointOf } from "../../../games/snake/rules/world.ts";
import { Direction } from "../../../shared/games/grid.ts";
import { clockwise, lying, playOut, startSnake } from "../../support/snake.ts";

const { up, right, down, left } = Direction;

function play(choices = {}) {
  const match = {
    ...startSnake(choices),
    tick: (...events) => void Object.assign(match, { state: step(match.world, match.state, events) }),
    press: (...inputs) => match.tick(...inputs.map((input) => ({ kind: "input", seat: 0, input }))),
    until(isDone) {
      while (!isDone(match.state)) match.tick();
    },
    /** Returns where the first snake's head is after each step. */
    steps: (count) =>
      Array.from({ length: count }, () => {
        const { steps } = match.state;
        match.until((state) => state.steps > steps);
        return Object.values(pointOf(match.world, headOf(match.state.snakes[0]))).join();
      }),
    crash(seat) {
      const snakes = match.state.snakes.with(seat, {
        ...match.state.snakes[seat],
        crash: { step: 0, into: null, headOn: false },
      });
      match.state = { ...match.state, snakes };
    },
  };
  return match;
}

describe("the classic", () => {
  test("is what a lone player gets: 20 by 20, one life, open edges", () => {
    expect(game.computerSeats(game.defaultOptions, 1)).toBe(0);
    expect(play().world).toMatchObject({ side: 20, rounds: 1, hasWalls: false });
  });

  test("has a grid of 0, -1 and snakes' numbers, and segments that know their neighbours", () => {
    const board = { side: 3, hasWalls: false };
    const snakes = [lying(board, "1,0 0,0 0,1", right), lying(board, "2,2 1,2", right)];
    expect([...gridOf(board, snakes, [4])]).toEqual([1, 1, 0, 1, -1, 0, 0, 2, 2]);
    expect(segmentsOf(snakes[0].body, 0)).toEqual([
      { cell: 1, snake: 1, towardsHead: null, towardsTail: 0 },
      { cell: 0, snake: 1, towardsHead: 1, towardsTail: 3 },
      { cell: 3, snake: 1, towardsHead: 0, towardsTail: null },
    ]);
  });

  test.each([
    ["slow", 5],
    ["normal", 7.5],
    ["fast", 10],
  ])("at %s speed, moves %d cells a second after the countdown", (speed, rate) => {
    const match = play({ speed });
    match.until(({ steps }) => steps === 1);
    expect(match.state.tick).toBe(COUNTDOWN_TICKS);
    match.until(({ tick }) => tick === COUNTDOWN_TICKS + 60);
    expect(match.state.steps).toBe(1 + 2 * rate);
  });

  test("an apple scores, holds the tail back for a step, and is replaced", () => {
    const match = play();
    match.steps(5);
    const {
      snakes: [before],
      apples: [apple],
    } = match.state;
    expect(before.body).toHaveLength(4);
    match.steps(1);
    expect(match.state.snakes[0]).toMatchObject({ score: 10, body: [apple, ...before.body] });
    expect(match.state.apples).toHaveLength(1);
    expect(match.state.snakes[0].body).not.toContain(match.state.apples[0]);
  });

  test.each([
    ["19,3 18,3", right, { x: 0, y: 3 }],
    ["0,3 1,3", left, { x: 19, y: 3 }],
    ["3,0 3,1", up, { x: 3, y: 19 }],
    ["3,19 3,18", down, { x: 3, y: 0 }],
  ])("from %s, an open edge leads to the other side and a wall kills", (points, heading, arrival) => {
    const [open, walled] = ["wrap", "walls"].map((edges) => {
      const { world, state } = startSnake({ edges });
      return slither(world, { ...state, snakes: [lying(world, points, heading)] }).snakes[0];
    });
    expect(open).toMatchObject({ crash: null, body: { 0: arrival.y * 20 + arrival.x } });
    expect(walled.crash).toEqual({ step: 1, into: null, headOn: false });
  });

  test("biting itself ends the game with its score", () => {
    const match = play();
    match.steps(6);
    for (const turn of [up, left, down]) {
      match.press(turn);
      match.steps(1);
    }
    expect(match.state.snakes[0].crash).toMatchObject({ into: 0, headOn: false });
    match.until((state) => result(match.world, state));
    expect(result(match.world, match.state)).toMatchObject({
      outcome: "lost",
      facts: { ending: "crashed", apples: 1 },
      standings: [{ seat: 0, rank: 1, score: 10, byComputer: false }],
    });
  });

  test("a tour of every cell never starves, and wins with a full board", () => {
    // Each row is run through, and left one column earlier than the row before.
    const match = play({ speed: "fast" });
    while (result(match.world, match.state) === null) {
      const { x, y } = pointOf(match.world, headOf(match.state.snakes[0]));
      match.press((x + y) % 20 === 19 ? down : right);
    }
    expect(match.state.snakes[0].body).toHaveLength(400);
    expect(result(match.world, match.state)).toMatchObject({ outcome: "won", standings: [{ score: 3960 }] });
  });

  test("starves a snake that nobody steers", () => {
    const { state, result } = playOut([null]);
    expect(result).toMatchObject({ outcome: "lost", facts: { ending: "starved", apples: 1 } });
    expect(state.steps).toBe(6 + HUNGER_STEPS);
  });
});

describe("turns", () => {
  test.each([
    ["two within a tick are taken in order", [up, left], ["6,9", "5,9", "4,9"]],
    ["a reversal is ignored", [left], ["7,10", "8,10", "9,10"]],
    ["so is the reversal of a queued turn", [up, down], ["6,9", "6,8", "6,7"]],
    ["an ignored key takes no place in the queue", [right, left, down, left], ["6,11", "5,11", "4,11"]],
    ["a third is dropped", [up, right, down], ["6,9", "7,9", "8,9"]],
    ["letting go is no turn", [up, 0], ["6,9", "6,8", "6,7"]],
  ])("%s", (_, keys, heads) => {
    const match = play();
    match.steps(1);
    match.press(...keys);
    expect(match.steps(3)).toEqual(heads);
  });

  test("only the last key of the countdown counts", () => {
    const match = play();
    for (const key of [up, left, down, 0]) match.press(key);
    expect(match.steps(2)).toEqual(["5,11", "5,12"]);
  });
});

describe("rounds", () => {
  test("the board grows with every snake, and computers fill it on request", () => {
    const sides = [1, 2, 3, 4, 5, 6, 7, 8].map((seats) => play({ seats }).world.side);
    for (const [index, side] of sides.slice(1).entries()) expect(side).toBeGreaterThan(sides[index]);
    const seats = (computers, people) => game.computerSeats({ computers }, people);
    expect([seats("fill", 1), seats("fill", 5), seats("crowd", 3)]).toEqual([3, 0, 5]);
  });

  test("the last snake ends a round, and its points go on to the next", () => {
    const match = play({ seats: 2, edges: "walls" });
    match.press(clockwise(match.state.snakes[0].heading, 3));
    match.until(isRoundOver);
    const { tick, snakes } = match.state;
    expect(snakes).toMatchObject([
      { score: 0, crash: { step: 5 } },
      { score: 20, roundScore: 20, crash: null },
    ]);
    match.until(({ round }) => round === 2);
    expect(match.state).toMatchObject({
      tick: tick + BREAK_TICKS,
      steps: 0,
      snakes: [{ crash: null }, { score: 20, roundScore: 0 }],
    });
    match.until((state) => result(match.world, state));
    expect(match.state.round).toBe(3);
    expect(result(match.world, match.state)).toMatchObject({
      outcome: "ranked",
      standings: [
        { seat: 1, rank: 1 },
        { seat: 0, rank: 2 },
      ],
    });
  });

  test.each([
    ["a computer is out", [2], ROUND_TICKS],
    ["a person is out", [0], WAIT_TICKS],
    ["only computers are left", [0, 1], COMPUTER_WAIT_TICKS],
  ])("the time left when %s", (_, seats, ticks) => {
    const match = play({ computers: [false, false, true, true] });
    seats.forEach(match.crash);
    match.steps(1);
    expect(match.state.endTick - match.state.tick).toBe(ticks);
  });

  test.each([2, 3, 5, 8])("%i snakes that nobody steers still reach the results", (seats) => {
    const { state, result } = playOut(Array(seats).fill(null));
    expect(result.standings).toHaveLength(seats);
    expect(state.tick).toBeLessThanOrEqual(3 * (COUNTDOWN_TICKS + ROUND_TICKS + BREAK_TICKS));
  });

  test("equal scores share a rank", () => {
    const { result } = playOut([null, null], { edges: "walls" });
    expect(result.standings).toMatchObject([
      { rank: 1, score: 30 },
      { rank: 1, score: 30 },
    ]);
  });

  test("the standings name a seat that a computer has moved, and no other", () => {
    const match = play({ seats: 2, edges: "walls" });
    const drive = (seat, computer) => match.tick({ kind: "driver", seat, computer });
    drive(0, true);
    drive(0, false);
    drive(1, true);
    match.steps(1);
    drive(1, false);
    match.until((state) => result(match.world, state));
    expect(result(match.world, match.state).standings).toMatchObject([
      { seat: 0, byComputer: false },
      { seat: 1, byComputer: true },
    ]);
  });
});
