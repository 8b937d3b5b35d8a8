// What a tick of Arcade costs: `npm run bench:arcade`. It is bundled, to run as fast as the server.
import { cpus } from "node:os";
import { game as arcade } from "../../games/arcade/game.ts";
import { arcadeRules as rules } from "../../games/arcade/rules/index.ts";
import { COUNTDOWN_TICKS } from "../../games/arcade/rules/rules.ts";
import {
  actor,
  crowd,
  forward,
  lattice,
  mapText,
  onPlace,
  ringed,
  WORKLOADS,
} from "../support/arcade-runs.ts";
import { cpuMs, report } from "../support/bench.ts";

const ROUNDS = 9;
const ROUND_MS = 60;
const MOST_GROWTH = 15;

/** A function that plays one and the same tick, or null if the map is over its budget by then. */
function tickOf(text, players = 1, options = arcade.defaultOptions, ticks = 3) {
  const file = text && arcade.file.check(text).cleanText;
  const setup = { seed: 1, options, computers: Array(players).fill(false), file };
  const world = rules.createWorld(setup);
  let state = rules.createState(world, setup);
  while (state.tick < COUNTDOWN_TICKS + ticks && state.tick <= state.endTick)
    state = rules.step(world, state, []);
  const tick = () => rules.step(world, state, []);
  return tick().runs.some(({ ending }) => ending !== null) ? null : tick;
}

function roundMs(tick) {
  const start = cpuMs();
  let ticks = 0;
  for (; cpuMs() - start < ROUND_MS; ticks += 10) for (let each = 0; each < 10; each++) tick();
  return (cpuMs() - start) / ticks;
}

/** The rounds take turns, so that each sees the same machine. */
function medianMs(...ticks) {
  const rounds = Array.from({ length: ROUNDS }, () => ticks.map(roundMs));
  return ticks.map((_, index) => rounds.map((round) => round[index]).sort((a, b) => a - b)[ROUNDS >> 1]);
}

/** Each repeats something costly `times` times, for `count` actors. */
const HOGS = {
  ...WORKLOADS,
  ringed: (count, times) => ringed(count > 250 ? 250 : 80, times),
  steering(count, times) {
    const updates = Array.from({ length: times }, () => forward(0.01));
    const gun = { action: "shoot", param: 1, actor: "shot" };
    const sweep = Array(8)
      .fill([{ action: "right", param: 7.3 }, gun])
      .flat();
    const turrets = [..."abcdefghij"].map((name, heading) => actor(name, { heading, updates: sweep }));
    return mapText([...turrets, actor("shot", { when: "shot", most: count - turrets.length, updates })]);
  },
  bouncing(count, times) {
    const rule = onPlace("a", "x", "equals", 0, ...Array(16).fill("bounce_x"));
    const places = [...lattice(count - 1, 1, [5, 5]), [0, 0]];
    return mapText([crowd("a", places)], Array(times).fill(rule));
  },
};

/** The tick of the heaviest such map that stays within the budget. */
function heaviestTick(hog, players) {
  const tickWith = (times) =>
    tickOf(hog(2000 / players, times), players, undefined, hog === HOGS.steering ? 25 : 3);
  let times = 0;
  for (let more = hog === HOGS.steering ? 8 : 64; more >= 1; more /= 2)
    if (tickWith(times + more) !== null) times += more;
  return times === 0 ? null : tickWith(times);
}

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}. Times are CPU time for one tick.`);
for (const [name, workload] of Object.entries(WORKLOADS)) {
  const [few, many] = medianMs(tickOf(workload(200)), tickOf(workload(2000)));
  const figures = `${few.toFixed(3)} ms for 200 actors, ${many.toFixed(3)} ms for 2,000`;
  report(`${name}: ${figures}, ${(many / few).toFixed(1)} times as much`, many / few <= MOST_GROWTH);
}
for (const map of arcade.optionChoices.map) {
  const players = arcade.maxSeats({ map });
  report(
    `${map}, ${players} players: ${medianMs(tickOf(undefined, players, { map }, 100))[0].toFixed(3)} ms`,
  );
}
for (const [name, hog] of Object.entries(HOGS)) {
  const [alone, racing] = [1, 8].map((players) => {
    const tick = heaviestTick(hog, players);
    return tick === null ? "over budget" : `${medianMs(tick)[0].toFixed(1)} ms`;
  });
  report(`at the budget's limit, ${name}: ${alone} alone, ${racing} for eight racers`);
}
