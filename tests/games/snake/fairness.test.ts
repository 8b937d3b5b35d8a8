import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { slither } from "../../../games/snake/rules/movement.ts";
import { createState } from "../../../games/snake/rules/rules.ts";
import { headOf, isAlive, withTurn } from "../../../games/snake/rules/snake.ts";
import { cellAt, distance, neighbour } from "../../../games/snake/rules/world.ts";
import { Direction } from "../../../shared/games/grid.ts";
import { randomBelow, shuffled } from "../../../shared/games/random.ts";
import { lying, startSnake } from "../../support/snake.ts";

const { up, right, down, left } = Direction;
const { world, state } = startSnake({ seats: 2 });
const at = (x, y) => cellAt(world, { x, y });
const lie = (...shape) => lying(world, ...shape);

/** Steps the snakes as they are seated, and the other way round, which must come to the same. */
function meet(snakes, apples = []) {
  const [field, mirrored] = [snakes, snakes.toReversed()].map((seated) =>
    slither(world, { ...state, snakes: seated, apples }),
  );
  expect(mirrored.snakes.toReversed().map(isAlive)).toEqual(field.snakes.map(isAlive));
  return field;
}

describe("meetings", () => {
  const headOn = [
    { crash: { into: 1, headOn: true }, score: 0 },
    { crash: { into: 0, headOn: true }, score: 0 },
  ];

  test("two heads that enter one cell both crash, however long the snakes are", () => {
    expect(meet([lie("4,5 3,5 2,5 1,5", right), lie("5,4 5,3", down)]).snakes).toMatchObject(headOn);
  });

  test("two heads that would swap cells both crash, across the edge too", () => {
    expect(meet([lie("4,5 3,5", right), lie("5,5 6,5", left)]).snakes).toMatchObject(headOn);
    expect(meet([lie("21,5 20,5", right), lie("0,5 1,5", left)]).snakes).toMatchObject(headOn);
  });

  test("two heads on one apple both crash, and the apple stays", () => {
    const { snakes, apples } = meet([lie("4,5 3,5", right), lie("6,5 7,5", left)], [at(5, 5)]);
    expect(snakes).toMatchObject(headOn);
    expect(apples).toContain(at(5, 5));
  });

  test("a head that runs into a neck crashes alone, and the other snake scores", () => {
    expect(meet([lie("4,5 3,5", right), lie("5,5 5,6", up)]).snakes).toMatchObject([
      { crash: { into: 1, headOn: false }, score: 0 },
      { crash: null, score: 20 },
    ]);
  });

  test.each([
    ["moves on", {}, [], true],
    ["stays, because its snake eats now", {}, [at(7, 5)], false],
    ["stays, because its snake is still growing", { growth: 1 }, [], false],
  ])("following a tail that %s", (_, leader, apples, survives) => {
    const { snakes } = meet([lie("4,5 3,5", right), lie("6,5 5,5", right, leader)], apples);
    expect(snakes.map(isAlive)).toEqual([survives, true]);
  });

  test("a snake may follow its own tail, and two may follow each other's", () => {
    expect(meet([lie("1,1 2,1 2,2 1,2", down)]).snakes.every(isAlive)).toBe(true);
    expect(meet([lie("1,1 2,1", down), lie("2,2 1,2", up)]).snakes.every(isAlive)).toBe(true);
  });

  test("a crashing snake still blocks at that step, and at no later one", () => {
    const snakes = [
      lie("5,5 4,5 3,5 2,5", right),
      lie("7,5 8,5", left),
      lie("4,4 4,3", down),
      lie("3,3 3,2", down),
    ];
    const field = meet(snakes);
    expect(field.snakes.map(isAlive)).toEqual([false, false, false, true]);
    expect(slither(world, field).snakes[3]).toMatchObject({ crash: null, body: [at(3, 5), at(3, 4)] });
  });
});

test("seating the snakes in any order changes nothing: crashes, scores, bodies or apples", () => {
  const seen = new Set();
  const property = fc.property(
    fc.nat(),
    fc.integer({ min: 2, max: 8 }),
    fc.boolean(),
    (seed, seats, hasWalls) => {
      // Short snakes on a tiny board full of apples meet all the time.
      const arena = { ...world, side: 6, hasWalls, appleCount: 6 };
      const random = { seed };
      const spots = shuffled(
        random,
        Array.from({ length: 18 }, (_, index) => 2 * index),
      ).slice(0, seats);
      const snakes = spots.map((cell) =>
        randomBelow(random, 2)
          ? { ...state.snakes[0], body: [cell, cell + 1], heading: left }
          : { ...state.snakes[0], body: [cell + 1, cell], heading: right },
      );
      const order = shuffled(random, [...snakes.keys()]);
      const reseated = (field) => ({ ...field, snakes: order.map((seat) => field.snakes[seat]) });
      // Of three heads in one cell, which one a snake is told that it met may differ.
      const nameless = (field) =>
        JSON.stringify(field, (key, value) => (key === "into" ? value === null : value));
      let field = { snakes, apples: [], steps: 0, seed };
      while (field.steps < 12 && field.snakes.some(isAlive)) {
        const turned = {
          ...field,
          snakes: field.snakes.map((snake) => withTurn(snake, randomBelow(random, 5))),
        };
        field = slither(arena, turned);
        expect(nameless(slither(arena, reseated(turned)))).toBe(nameless(reseated(field)));

        const cells = [...field.snakes.filter(isAlive).flatMap(({ body }) => body), ...field.apples];
        expect(new Set(cells).size).toBe(cells.length);
        for (const [seat, snake] of field.snakes.entries()) {
          if (!isAlive(turned.snakes[seat])) continue;
          const target = neighbour(arena, headOf(turned.snakes[seat]), snake.heading);
          const isAt = (place) =>
            turned.snakes.some(
              (other, index) => index !== seat && isAlive(other) && other.body.at(place) === target,
            );
          if (snake.crash?.headOn)
            seen.add(isAt(0) ? "swap" : turned.apples.includes(target) ? "one apple" : "one cell");
          else if (isAt(-1)) seen.add(snake.crash ? "tail stayed" : "tail followed");
        }
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect([...seen].sort()).toEqual(["one apple", "one cell", "swap", "tail followed", "tail stayed"]);
});

describe.each([2, 3, 4, 5, 6, 7, 8])("the start of %i snakes", (seats) => {
  test("gives each the same clear run to an apple of its own", () => {
    const { world, state } = startSnake({ seats, edges: "walls" });
    for (const snake of state.snakes)
      expect(Math.min(...state.apples.map((apple) => distance(world, headOf(snake), apple)))).toBe(6);
    let field = state;
    while (field.steps < 6) field = slither(world, field);
    expect(field.snakes).toMatchObject(Array(seats).fill({ crash: null, eaten: 1 }));
  });

  test("gives a seat each place about as often", () => {
    const { world, setup } = startSnake({ seats });
    const heads = Array.from({ length: 40 * seats }, (_, seed) =>
      headOf(createState(world, { ...setup, seed }).snakes[0]),
    );
    const counts = [...new Set(heads)].map((head) => heads.filter((other) => other === head).length);
    expect(counts).toHaveLength(seats);
    expect(Math.min(...counts)).toBeGreaterThan(24);
  });
});

test("a new apple is as likely on any empty cell", () => {
  const tiny = { ...world, side: 4, appleCount: 1 };
  const snakes = [lying(tiny, "1,0 0,0", right), lying(tiny, "2,3 3,3", left)];
  const counts = Array(16).fill(0);
  for (let seed = 0; seed < 6000; seed++)
    counts[slither(tiny, { snakes, apples: [], steps: 0, seed }).apples[0]]++;
  for (const [cell, count] of counts.entries())
    expect(Math.abs(count - ([1, 2, 13, 14].includes(cell) ? 0 : 500))).toBeLessThan(70);
});
