// Small maps for the engine's tests, written as their authors would and read by the real reader.
import { readMap } from "../../games/arcade/rules/format/index.ts";
import { planOf } from "../../games/arcade/rules/plan.ts";
import { advanceRun, startRun } from "../../games/arcade/rules/run.ts";

export const forward = (param) => ({ action: "forward", param });

/** Unique and in the middle, unless told otherwise. With `most`, it is multiple. */
export function actor(name, details = {}) {
  const {
    at = [[0, 0]],
    most,
    period,
    when,
    inputs,
    updates,
    colors = ["red"],
    field = 1,
    ...looks
  } = details;
  return {
    name,
    components: { size: 1, heading: 0, collision_field: field, ...looks },
    spawn: {
      type: most === undefined ? "unique" : "multiple",
      max_num: most,
      screen_update_count: period,
      when,
      positions: at.map(([x, y]) => ({ x, y })),
      colors,
    },
    behaviors: { inputs, updates },
  };
}

/** One at each place, from frame 0. */
export const crowd = (name, at, details = {}) =>
  actor(name, { at, most: at.length, when: "start", ...details });

const named = (consequences) =>
  consequences.map((each) => (typeof each === "string" ? { name: each } : each));
const rule = (keys, consequences) => ({ ...keys, consequences: named(consequences) });

export const onTouch = (actor1, actor2, ...then) => rule({ trigger: "collision", actor1, actor2 }, then);
export const onScore = (score, ...then) => rule({ trigger: "score", win_score: score }, then);
export const onPlace = (actor1, axis, condition, mark, ...then) =>
  rule({ trigger: "position", actor1, [`${axis}_cond`]: condition, [`${axis}_pos`]: mark }, then);

export function mapText(actors, rules = [], extras = {}) {
  const screen = { width: 400, height: 400, color: "black" };
  const scoreboard = { position: "top", size: 18, font: "Courier", color: "white" };
  return JSON.stringify({ name: "Trial", screen, scoreboard, actors, rules, ...extras });
}

/** Returns a function from a frame to the run after it, or after the frame that ended it. */
export function playText(text, { keysOn = () => [], seed = 1 } = {}) {
  const plan = planOf(readMap(text).map);
  const runs = [startRun(plan, seed)];
  return (frame) => {
    while (runs.length <= frame + 1) {
      const presses = keysOn(runs.length - 1).map((key) => ({ key }));
      runs.push(advanceRun(plan, runs.at(-1), presses));
    }
    return runs[frame + 1];
  };
}

export const play = (actors, rules, { keysOn, seed, ...extras } = {}) =>
  playText(mapText(actors, rules, extras), { keysOn, seed });

/** Where a type's instances are, to four decimals. */
export const places = (run, type = 0) =>
  run.actors[type].map(({ x, y }) => [x, y].map((value) => Number(value.toFixed(4)) + 0));

/** `count` places in rows, `gap` apart, starting from `[x, y]`. */
export function lattice(count, gap, [x, y] = [0, 0]) {
  const columns = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, index) => [
    x + (index % columns) * gap,
    y + Math.floor(index / columns) * gap,
  ]);
}

const ROOMY = { screen: { width: 4000, height: 4000, color: "black" } };

/** Two crowds that turn on the spot and never touch, so that the rule has to try everyone on every frame. */
function nearMisses(hunters, prey, field, rules = 1) {
  const updates = [{ action: "right", param: 7 }];
  const actors = [crowd("a", hunters, { field, updates }), crowd("b", prey, { updates })];
  return mapText(actors, Array(rules).fill(onTouch("a", "b", "point")), ROOMY);
}

/** Each makes a map of `count` actors that is hard on a collision rule in its own way. */
export const WORKLOADS = {
  mingled: (count, rules) =>
    nearMisses(lattice(count / 2, 40, [-700, -700]), lattice(count / 2, 40, [-680, -680]), 2.8, rules),
  stacked: (count, rules) =>
    nearMisses(
      lattice(count / 2, 0),
      lattice(count / 2, 0).map((_, index) => (index % 2 ? [1, 10] : [10, 1])),
      1,
      rules,
    ),
  "huge radius": (count, rules) =>
    nearMisses(lattice(count / 2, 1, [-1040, 0]), lattice(count / 2, 1, [1000, 0]), 200, rules),
};

/** The worst for the grid: a stack, and a ring just out of its reach. */
export function ringed(count, rules) {
  const ring = Array.from({ length: count / 2 }, (_, index) => {
    const angle = (4 * Math.PI * index) / count;
    return [1000.001 * Math.cos(angle), 1000.001 * Math.sin(angle)];
  });
  return nearMisses(lattice(count / 2, 0), ring, 100, rules);
}
