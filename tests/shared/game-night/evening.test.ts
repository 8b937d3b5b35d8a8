import { expect, test } from "vitest";
import { eveningAfter, MAX_SCORES, placeOf, pointsOf } from "../../../shared/game-night/evening.ts";
import { FORGOTTEN_ID } from "../../../shared/games/players.ts";

const person = (id) => ({ id, name: id });

/** Each seat is `[id, rank, more]`, with a null id for a computer. */
function finish(outcome, seats, bench = [], matchId = "match") {
  const standings = seats.map(([id, rank, more], seat) => ({
    seat,
    rank,
    timeMs: 1,
    byComputer: id === null,
    ...more,
  }));
  return {
    matchId,
    bench,
    roster: seats.map(([id]) => id && person(id)),
    result: { outcome, durationMs: 1, standings },
  };
}

const UNTIMED = finish("ranked", [
  ["a", 1, { timeMs: null }],
  ["b", 2, { timeMs: null }],
]);

test.each([
  [
    "a race",
    finish("ranked", [
      ["a", 1],
      ["b", 2],
      ["c", 3],
    ]),
    { a: 10, b: 6, c: 2 },
  ],
  [
    "computers in between",
    finish("ranked", [
      [null, 1],
      ["a", 2],
      [null, 3],
      ["b", 4],
    ]),
    { a: 10, b: 2 },
  ],
  [
    "a draw, with a bench",
    finish(
      "ranked",
      [
        ["a", 1],
        ["b", 1],
      ],
      ["c"],
    ),
    { a: 6, b: 6, c: 4 },
  ],
  [
    "a team's win",
    finish("won", [
      ["a", 1],
      ["b", 2],
    ]),
    { a: 8, b: 8 },
  ],
  ["a team's loss", finish("lost", [["a", 1]]), { a: 4 }],
  [
    "beating a computer",
    finish("ranked", [
      ["a", 1],
      [null, 2],
    ]),
    { a: 8 },
  ],
  [
    "a stand-in's win",
    finish("ranked", [
      ["a", 1, { byComputer: true }],
      ["b", 2],
    ]),
    { a: 0, b: 4 },
  ],
  ["a win with neither a time nor a score", UNTIMED, { a: 10, b: 2 }],
  ["nobody arriving", { ...UNTIMED, result: { ...UNTIMED.result, hasNoWinner: true } }, { a: 2, b: 2 }],
  [
    "a shared device",
    finish("ranked", [
      ["a", 1],
      ["a", 2],
    ]),
    { a: 4 },
  ],
  [
    "someone forgotten",
    finish("ranked", [
      [FORGOTTEN_ID, 1],
      ["b", 2],
    ]),
    { b: 2 },
  ],
])("the points for %s", (_, match, points) => {
  expect(Object.fromEntries(pointsOf(match))).toEqual(points);
});

test("a match counts once, and equal totals share a place", () => {
  const match = finish("won", [
    ["a", 1],
    ["b", 2],
  ]);
  const evening = eveningAfter(eveningAfter(undefined, match, []), match, []);
  expect(evening.scores.map((score) => [score.points, placeOf(evening, score)])).toEqual([
    [8, 1],
    [8, 1],
  ]);
});

test("a full list drops someone who left, not the newcomer", () => {
  const crowd = Array.from({ length: MAX_SCORES }, (_, index) => [`gone-${index}`, 1]);
  const full = eveningAfter(undefined, finish("won", crowd), []);
  const { scores } = eveningAfter(full, finish("lost", [["new", 1]], [], "next"), [person("new")]);
  expect(scores).toHaveLength(MAX_SCORES);
  expect(scores.at(-1)).toEqual({ id: "new", name: "new", points: 4, gained: 4 });
});

test("in a crowd, only the winner gets the most", () => {
  const crowd = Array.from({ length: 25 }, (_, index) => [`runner-${index}`, index + 1]);
  expect([...pointsOf(finish("ranked", crowd)).values()].slice(0, 2)).toEqual([10, 9]);
});
