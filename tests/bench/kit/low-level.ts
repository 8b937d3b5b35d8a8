// The game of templates/realtime, on the contract that the built-in games use.
import { defineRules, randomBelow } from "moulin/game";

const [SIDE, EDGE, SPEED, REACH, COUNTDOWN] = [176, 10, 3, 10, 60];
const inMeadow = (place) => Math.max(EDGE, Math.min(SIDE - EDGE, place));

function newApple(random) {
  return {
    x: inMeadow(randomBelow(random, SIDE)),
    y: inMeadow(randomBelow(random, SIDE)),
    worth: randomBelow(random, 6) === 0 ? 3 : 1,
  };
}

function step(_world, state, events) {
  const random = { seed: state.seed };
  const knights = state.knights.map((knight) => ({ ...knight }));
  for (const { kind, seat, input } of events)
    if (kind === "input")
      Object.assign(knights[seat], { dx: ((input + 1) % 3) - 1, dy: ((Math.floor(input / 3) + 1) % 3) - 1 });
  if (state.tick < COUNTDOWN) return { ...state, knights, tick: state.tick + 1 };
  for (const knight of knights) {
    const speed = knight.dx && knight.dy ? SPEED * 0.75 : SPEED;
    knight.x = inMeadow(knight.x + knight.dx * speed);
    knight.y = inMeadow(knight.y + knight.dy * speed);
  }
  const apples = state.apples.map((apple) => {
    const pickers = knights.filter(({ x, y }) => Math.abs(x - apple.x) + Math.abs(y - apple.y) <= REACH);
    for (const knight of pickers) knight.score += apple.worth;
    return pickers.length > 0 ? newApple(random) : apple;
  });
  return { tick: state.tick + 1, seed: random.seed, knights, apples };
}

function resultSoFar(_world, { knights }) {
  const standings = knights.map(({ score }, seat) => ({
    seat,
    score,
    rank: 1 + knights.filter((other) => other.score > score).length,
    timeMs: null,
    byComputer: false,
  }));
  return { outcome: "ranked", durationMs: 45_000, standings: standings.sort((a, b) => a.rank - b.rank) };
}

export default defineRules({
  id: "low-level",
  name: "Low Level",
  version: 1,
  seats: { min: 2, max: 8 },
  rules: {
    kind: "realtime",
    ticksPerSecond: 20,
    countdownTicks: COUNTDOWN,
    inputCount: 9,
    createWorld: () => null,
    createState(_world, { seed, computers }) {
      const random = { seed };
      const knights = computers.map((_, seat) => ({
        x: Math.round((SIDE * (seat + 1)) / (computers.length + 1)),
        y: SIDE / 2,
        dx: 0,
        dy: 0,
        score: 0,
      }));
      return {
        tick: 0,
        knights,
        apples: Array.from({ length: knights.length + 2 }, () => newApple(random)),
        seed: random.seed,
      };
    },
    step,
    resultSoFar,
    result: (world, state) => (state.tick >= COUNTDOWN + 900 ? resultSoFar(world, state) : null),
  },
});
