import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { shareOfBudget } from "../../../games/arcade/rules/budget.ts";
import { readMap } from "../../../games/arcade/rules/format/index.ts";
import { keyInput, strikeKeys } from "../../../games/arcade/rules/keys.ts";
import { BUILT_IN_MAPS } from "../../../games/arcade/rules/maps/index.ts";
import { VERSION_1_MAPS } from "../../../games/arcade/rules/maps/version-1.ts";
import { planOf } from "../../../games/arcade/rules/plan.ts";
import { advanceRun, startRun } from "../../../games/arcade/rules/run.ts";
import { MAX_PLAYERS } from "../../../games/arcade/rules/world.ts";

const SEEDS = [1, 2, 3, 4, 5];
/** A scripted player looks at the screen and changes keys only this often, much as a person would. */
const THINKING_FRAMES = 4;

/** On the budget of one racer among eight. */
function play(map, seed, player) {
  const plan = planOf(map);
  let [run, held] = [startRun(plan, seed), []];
  const all = (...names) =>
    names.flatMap((name) => {
      const type = plan.typeByName.get(name);
      return run.actors[type].map((actor) => ({
        ...actor,
        speed: map.actors[type].behaviors.updates[0]?.param,
      }));
    });
  while (run.ending === null) {
    const wanted = run.frame % THINKING_FRAMES === 1 ? player(all) : null;
    const inputs = wanted ? [...plan.keys.keys()].map((key) => keyInput(key, wanted.includes(key))) : [];
    const strokes = strikeKeys(plan, held, inputs);
    held = strokes.held;
    run = advanceRun(
      plan,
      run,
      strokes.fired.map((key) => ({ key })),
      shareOfBudget(MAX_PLAYERS),
    );
  }
  return run;
}

const towards = (from, x, slack, left = "a", right = "d") =>
  Math.abs(x - from.x) <= slack ? [] : [x < from.x ? left : right];
const across = ({ heading, speed }) => speed * Math.sin((heading * Math.PI) / 180);
const down = ({ heading, speed }) => -speed * Math.cos((heading * Math.PI) / 180);
/** Where an actor will be when it has come down to `y`, between walls at `wall` on either side. */
function landing(actor, y, wall) {
  const x = actor.x + (across(actor) * (actor.y - y)) / down(actor);
  return Math.abs(x) > wall ? Math.sign(x) * 2 * wall - x : x;
}

const players = {
  crossing(all) {
    const [frog] = all("frog");
    const traffic = all("sheep", "hay_cart", "barrel", "cart", "boulder", "guard");
    const isClear = (y) =>
      traffic.every(
        (each) =>
          each.y !== y || [0, 4, 8].every((frames) => Math.abs(each.x + across(each) * frames - frog.x) > 34),
      );
    if (isClear(frog.y + 50)) return ["w"];
    return isClear(frog.y) || !isClear(frog.y - 50) ? [] : ["s"];
  },
  breaker(all) {
    const [[ball], [part]] = [all("ball"), all("left")];
    if (ball === undefined) return [];
    const bricks = all("low_brick", "middle_brick", "top_brick");
    const spot = down(ball) > 0 ? landing(ball, -225, 250) : ball.x / 2;
    const aim = Math.max(-36, Math.min(36, ((bricks[0]?.x ?? 0) - spot) / 8));
    return towards({ x: part.x + 15 }, spot - aim, 24);
  },
  catcher(all) {
    const [basket] = all("basket");
    const framesTo = (each) => (each.y - basket.y) / each.speed;
    const bombs = all("bomb").filter((bomb) => framesTo(bomb) > -6 && framesTo(bomb) < 14);
    const [prize] = all("apple", "star")
      .filter((each) => framesTo(each) * 12 + 40 > Math.abs(each.x - basket.x))
      .sort((a, b) => framesTo(a) - framesTo(b));
    const isSafe = ([key]) =>
      bombs.every(({ x }) => Math.abs(x - basket.x - ({ a: -48, d: 48 }[key] ?? 0)) > 44);
    return [towards(basket, prize?.x ?? 0, 26), [], ["a"], ["d"]].find(isSafe) ?? [];
  },
  duo(all) {
    const raiders = all("spook", "bird")
      .sort((a, b) => a.y - b.y)
      .slice(0, 2)
      .sort((a, b) => a.x - b.x);
    const aim = (name, target, ...keys) => {
      const [archer] = all(name);
      const lead = target && target.x + (across(target) * (target.y - archer.y)) / (16 + down(target));
      return [...towards(archer, lead ?? archer.x, 18, ...keys), keys[2]];
    };
    return [
      ...aim("red_archer", raiders[0], "a", "d", "w"),
      ...aim("blue_archer", raiders[1], "Left", "Right", "Up"),
    ];
  },
};

describe.each(Object.entries(BUILT_IN_MAPS))("our map %s", (id, map) => {
  test("reads back as itself, without a warning", () => {
    expect(readMap(JSON.stringify(map))).toEqual({ ok: true, map, warnings: [] });
  });

  test("is usually won by a careful player, and not within 20 seconds", () => {
    const runs = SEEDS.map((seed) => play(map, seed, players[id]));
    const wins = runs.filter(({ ending }) => ending.outcome === "won");
    expect(wins.length).toBeGreaterThan(SEEDS.length / 2);
    expect(Math.min(...wins.map(({ frame }) => frame))).toBeGreaterThan(20_000 / 30);
  });

  test("is lost by doing nothing, and by only holding left, or up and fire", () => {
    for (const keys of [[], ["a"], ["w", "Up"]]) expect(play(map, 1, () => keys).ending.outcome).toBe("lost");
  });
});

test.each([
  ["crossing", "hops ahead without looking", (look) => (look % 4 === 0 ? ["w"] : [])],
  ["breaker", "never finds the keys", () => []],
])("on %s, a newcomer who %s scores, and lasts 20 seconds", (id, _, keysAt) => {
  for (const seed of SEEDS) {
    let looks = 0;
    const { frame, score } = play(BUILT_IN_MAPS[id], seed, () => keysAt(looks++));
    expect(frame).toBeGreaterThan(20_000 / 30);
    expect(score).toBeGreaterThan(0);
  }
});

test("the maps of version 1 are those that were released", () => {
  expect(createHash("sha256").update(JSON.stringify(VERSION_1_MAPS)).digest("hex").slice(0, 16)).toBe(
    "0472eb9a6f9801a6",
  );
});
