// Knights race for apples. A golden one is worth three.
import { type Dice, defineGame, type Point } from "moulin/game";

/** The meadow's side, in pixels of art. */
export const SIDE = 176;
const MATCH_MS = 45_000;
/** In pixels a tick. */
const SPEED = 3;
const REACH = 10;
const EDGE = 10;

interface Knight {
  x: number;
  y: number;
  dx: number;
  dy: number;
  score: number;
}

interface Apple extends Point {
  worth: number;
}

interface State {
  knights: Knight[];
  apples: Apple[];
  deadline: number;
}

const inMeadow = (place: number): number => Math.max(EDGE, Math.min(SIDE - EDGE, place));
const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function newApple(random: Dice): Apple {
  return { x: inMeadow(random.int(SIDE)), y: inMeadow(random.int(SIDE)), worth: random.int(6) === 0 ? 3 : 1 };
}

export default defineGame({
  id: "my-game",
  name: "My Game",
  version: 1,
  seats: { min: 2, max: 8 },
  cover: "🍎",
  text: { en: { tagline: "Race for the apples. A golden one is worth three." } },

  setup: ({ seats, random, setTimer }): State => ({
    knights: Array.from({ length: seats }, (_, seat) => ({
      x: Math.round((SIDE * (seat + 1)) / (seats + 1)),
      y: SIDE / 2,
      dx: 0,
      dy: 0,
      score: 0,
    })),
    apples: Array.from({ length: seats + 2 }, () => newApple(random)),
    deadline: setTimer("end", MATCH_MS),
  }),

  actions: {
    // A client may send anything, so only the signs are used.
    steer(state, { seat }, { x, y }: Point) {
      const knight = state.knights[seat] as Knight;
      knight.dx = Math.sign(x);
      knight.dy = Math.sign(y);
    },
  },

  ticksPerSecond: 20,
  tick(state, { random }) {
    for (const knight of state.knights) {
      const speed = knight.dx && knight.dy ? SPEED * 0.75 : SPEED;
      knight.x = inMeadow(knight.x + knight.dx * speed);
      knight.y = inMeadow(knight.y + knight.dy * speed);
    }
    for (const [index, apple] of state.apples.entries()) {
      const pickers = state.knights.filter((knight) => distance(knight, apple) <= REACH);
      for (const knight of pickers) knight.score += apple.worth;
      if (pickers.length > 0) state.apples[index] = newApple(random);
    }
  },

  timers: { end: (state, { end }) => end({ scores: state.knights.map(({ score }) => score) }) },

  computer({ knights, apples }, { seat, random }) {
    // It looks up only now and then, so that people can beat it.
    if (random.int(4) > 0) return null;
    const knight = knights[seat] as Knight;
    const apple = apples.reduce((best, each) =>
      distance(knight, each) < distance(knight, best) ? each : best,
    );
    const towards = (gap: number): number => Math.sign(Math.trunc(gap / (2 * SPEED)));
    return ["steer", { x: towards(apple.x - knight.x), y: towards(apple.y - knight.y) }];
  },
});
