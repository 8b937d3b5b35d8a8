import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readMap } from "../../../../games/arcade/rules/format/index.ts";
import { BUILT_IN_MAPS } from "../../../../games/arcade/rules/maps/index.ts";
import { fences } from "../../../../games/arcade/rules/maps/parts.ts";
import { planOf } from "../../../../games/arcade/rules/plan.ts";
import { advanceRun, startRun } from "../../../../games/arcade/rules/run.ts";
import { newAction, newConsequence, STARTER } from "../../../../games/arcade/workshop/defaults.ts";
import {
  discardText,
  editMap,
  isSound,
  newDraft,
  textOf,
  typeText,
} from "../../../../games/arcade/workshop/draft.ts";
import {
  addActor,
  addConsequence,
  addRule,
  FITTING,
  removeActor,
  renameActor,
  replaced,
  withActor,
  withArrival,
  withPositions,
  withSprite,
  withTrigger,
} from "../../../../games/arcade/workshop/edits.ts";
import { record, redo, startHistory, undo } from "../../../../games/arcade/workshop/history.ts";
import { nextPoint } from "../../../../games/arcade/workshop/points.ts";
import { printMap } from "../../../../games/arcade/workshop/print.ts";
import { mostPoints, scoresRepeatedly } from "../../../../games/arcade/workshop/scoring.ts";
import { openDraftStore } from "../../../../games/arcade/workshop/storage.ts";
import { TestRun } from "../../../../games/arcade/workshop/test-run.ts";
import { foldWalls, unfoldWalls } from "../../../../games/arcade/workshop/walls.ts";

const TEMPLATES = [STARTER, ...Object.values(BUILT_IN_MAPS)];
const named = (name) => newDraft({ ...STARTER, name });
const misspelt = printMap(STARTER).replace("strife_left", "strife_lfet");

function withShot(map, index, shot) {
  const actor = map.actors[index];
  return withActor(map, index, {
    ...actor,
    behaviors: { ...actor.behaviors, updates: [newAction("shoot", shot)] },
  });
}

describe("edits", () => {
  const shooter = addRule(withShot(addActor(STARTER), 0, "apple"));

  test("a renamed actor is renamed in rules and shots", () => {
    const map = renameActor(shooter, "apple", "pear");
    expect(map.rules.at(-1)).toMatchObject({ actor1: "player", actor2: "pear" });
    expect(map.actors[0].behaviors.updates[0].actor).toBe("pear");
  });

  test("a deleted actor takes its rules and shots with it", () => {
    expect(removeActor(shooter, "apple")).toEqual(STARTER);
  });

  test("a new picture brings its name and colour, unless the maker has chosen their own", () => {
    const coins = withSprite(shooter, 1, "coin");
    expect([coins.actors[1].name, coins.rules.at(-1).actor2]).toEqual(["coin", "coin"]);
    expect(coins.actors[1].spawn.colors).not.toEqual(shooter.actors[1].spawn.colors);
    expect(withSprite(renameActor(shooter, "apple", "lunch"), 1, "coin").actors[1].name).toBe("lunch");
  });

  test("no run of edits makes a map that the reader refuses or reads differently", () => {
    const pick = (items, n) => items[n % items.length];
    const onActor = (edit) => (map, n, m) =>
      withActor(map, n % map.actors.length, edit(pick(map.actors, n), m, map));
    const onRule = (edit) => (map, n, m) =>
      map.rules.length === 0
        ? map
        : { ...map, rules: replaced(map.rules, n % map.rules.length, edit(pick(map.rules, n), m, map)) };
    const edits = [
      addActor,
      addRule,
      (map, n) => (map.actors.length > 1 ? removeActor(map, pick(map.actors, n).name) : map),
      (map, n) =>
        renameActor(map, pick(map.actors, n).name, `${pick(map.actors, n).name}"${n % map.actors.length}`),
      (map, n, m) => withShot(map, n % map.actors.length, pick(map.actors, m).name),
      onActor((actor, m) => ({
        ...actor,
        spawn: withArrival(actor.spawn, pick(["start", "unique", "multiple", "shot"], m)),
      })),
      onActor((actor, _, map) =>
        withPositions(actor, [...actor.spawn.positions, nextPoint(actor.spawn.positions, map.screen)]),
      ),
      onRule((rule, m, map) => withTrigger(map, rule, pick(Object.keys(FITTING), m))),
      onRule(addConsequence),
      onRule((rule, m) => ({ ...rule, consequences: [newConsequence(pick(FITTING[rule.trigger], m))] })),
    ];
    const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(99), fc.nat(99)), { maxLength: 10 });
    const property = fc.property(fc.constantFrom(...TEMPLATES), steps, (template, run) => {
      const map = run.reduce((before, [edit, n, m]) => unfoldWalls(edit(foldWalls(before), n, m)), template);
      expect(readMap(printMap(map))).toEqual({ ok: true, map, warnings: [] });
    });
    fc.assert(property, { seed: 6, numRuns: 100 });
  });
});

/** Every state of a run in which each key in turn is held for its number of frames. */
function play(map, ...holds) {
  const plan = planOf(map);
  const runs = [advanceRun(plan, startRun(plan, 1))];
  for (const [keys, frames] of holds) {
    const presses = [...keys].map((key) => ({ key }));
    for (let frame = 0; frame < frames; frame++) runs.push(advanceRun(plan, runs.at(-1), presses));
  }
  return runs;
}

describe("the first game", () => {
  const touches = addRule(addActor(foldWalls(STARTER)));

  test("with nothing but the defaults, each apple scores once and goes, and the last one wins", () => {
    const map = unfoldWalls(addRule(touches));
    const runs = play(map, ["w", 38], ["s", 22], ["d", 16], ["a", 32]);
    const tallies = new Set(runs.map(({ score, actors }) => `${score} with ${actors[1].length} left`));
    expect([...tallies]).toEqual(["0 with 3 left", "1 with 2 left", "2 with 1 left", "3 with 0 left"]);
    expect(runs.at(-1).ending).toEqual({ outcome: "won", cause: "rule" });
  });

  test("the second actor is a bomb, which costs a life", () => {
    expect(addRule(addActor(touches)).rules[1]).toMatchObject({
      actor2: "bomb",
      consequences: [{ name: "lose_life" }, { name: "remove_actor" }],
    });
  });

  test("a touch that would score on every frame is noticed, and so is the most that can be scored", () => {
    const endless = { ...touches.rules[0], consequences: [{ name: "point" }] };
    expect([touches.rules[0], endless].map(scoresRepeatedly)).toEqual([false, true]);
    expect([touches, { ...touches, rules: [endless] }].map(mostPoints)).toEqual([
      3,
      Number.POSITIVE_INFINITY,
    ]);
  });
});

describe("walls", () => {
  const [player] = STARTER.actors;

  test("keep the player on the screen, and shift it by no more than a step", () => {
    const holds = fc.array(fc.tuple(fc.constantFrom(..."wasd", "wa", "wd", "sa", "sd"), fc.nat(70)));
    const property = fc.property(holds, (held) => {
      const path = play(STARTER, ...held).map(({ actors }) => actors[0][0]);
      const steps = path.slice(1).flatMap(({ x, y }, at) => [x - path[at].x, y - path[at].y]);
      expect(Math.max(...path.flatMap(({ x, y }) => [x, y]).map(Math.abs))).toBeLessThanOrEqual(270);
      expect(Math.max(0, ...steps.map(Math.abs))).toBeLessThanOrEqual(20);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("are hidden from the forms, and follow the screen", () => {
    const folded = foldWalls(STARTER);
    expect(folded).toMatchObject({ actors: [{ hasWalls: true }], rules: [] });
    const wide = unfoldWalls({ ...folded, screen: { ...folded.screen, width: 1000 } });
    expect(play(wide, ["d", 90]).at(-1).actors[0][0].x).toBe(470);
    expect(foldWalls(readMap(printMap(wide)).map).rules).toEqual([]);
  });

  test("of many players leave room for other rules", () => {
    for (let count = 1; count <= 8; count++) {
      const actors = Array.from({ length: count }, (_, at) => ({
        ...player,
        name: `p${at}`,
        hasWalls: true,
      }));
      const map = unfoldWalls({ ...STARTER, actors, rules: [] });
      expect([map.rules.length <= 88, foldWalls(map).rules]).toEqual([true, []]);
    }
  });

  test("include the two rules that a blank field used to have, but no rule that differs", () => {
    const walker = {
      ...player,
      components: { ...player.components, size: 2 },
      behaviors: { inputs: player.behaviors.inputs.slice(2), updates: [] },
    };
    const old = { ...STARTER, actors: [walker], rules: fences("player", -200, -280, 280) };
    expect([foldWalls(old).rules, unfoldWalls(foldWalls(old))]).toEqual([[], old]);
    const narrow = { ...old, rules: fences("player", -200, -280, 100) };
    expect(foldWalls(narrow)).toEqual(narrow);
  });
});

describe("a draft", () => {
  test("follows good JSON, keeps it as typed, and rewrites it after a change in the forms", () => {
    const text = `// mine\n${printMap({ ...STARTER, lives: 3 })}`;
    const typed = typeText(newDraft(STARTER), text);
    expect([typed.map.lives, textOf(typed)]).toEqual([3, text]);
    expect(JSON.parse(textOf(editMap(typed, { ...typed.map, lives: 4 }))).lives).toBe(4);
  });

  test("keeps wrong JSON until it is given up", () => {
    const wrong = typeText(newDraft(STARTER), misspelt);
    expect(wrong.map).toEqual(STARTER);
    expect(wrong.typed.problems).toMatchObject([{ path: "actors[0].behaviors.inputs[2].action" }]);
    expect([textOf(wrong), isSound(wrong)]).toEqual([misspelt, false]);
    expect(textOf(discardText(wrong))).toBe(textOf(newDraft(STARTER)));
    expect(isSound(discardText(wrong))).toBe(true);
  });

  test("says where the forms' map is wrong, and remembers the last good one", () => {
    const draft = editMap(newDraft(STARTER), { ...STARTER, lives: 0 });
    expect(draft).toMatchObject({ good: STARTER, remarks: [{ path: "lives" }] });
    expect(isSound(draft)).toBe(false);
  });
});

test("a gesture is one step of the history, and a change after an undo starts a new one", () => {
  const drag = {};
  const history = record(record(record(startHistory(0), 1), 2, drag), 3, drag);
  expect([undo(history).present, undo(undo(history)).present, redo(undo(history)).present]).toEqual([
    1, 0, 3,
  ]);
  expect(record(undo(history), 4, drag)).toMatchObject({ past: [0, 1], present: 4, future: [] });
});

test("a trial obeys a tap between two frames, repeats a held key, and does not race after a gap", () => {
  const trial = new TestRun(STARTER, 1);
  const xAt = (nowMs) => trial.look(nowMs).to.actors[0][0].x;
  expect(xAt(0)).toBe(0);
  trial.hold(["d"]);
  trial.hold([]);
  expect(xAt(90)).toBe(10);
  trial.hold(["a"]);
  expect([xAt(180), xAt(60_000)]).toEqual([-20, -70]);
});

describe("stored drafts", () => {
  function browser() {
    const items = new Map();
    const storage = {
      get length() {
        return items.size;
      },
      key: (index) => [...items.keys()][index],
      getItem: (key) => items.get(key),
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    };
    let time = 0;
    return {
      items,
      storage,
      visit: (user) =>
        openDraftStore(
          () => storage,
          user,
          () => ++time,
        ),
    };
  }
  const names = (store) => store.list().drafts.map(({ draft }) => draft.map.name);

  test("come back for their own user, the latest first, with wrong JSON as it was typed", () => {
    const { visit } = browser();
    visit("ada").save("a", named("One"));
    visit("ada").save("b", typeText(named("Two"), misspelt));
    expect([names(visit("ada")), names(visit("ad"))]).toEqual([["Two", "One"], []]);
    expect(textOf(visit("ada").list().drafts[0].draft)).toBe(misspelt);
    visit("ada").remove("b");
    expect(names(visit("ada"))).toEqual(["One"]);
  });

  test("are counted and left alone when damaged or of a newer version", () => {
    const { items, visit } = browser();
    visit("ada").save("a", named("One"));
    const [[key, stored]] = items;
    items
      .set(key, JSON.stringify({ ...JSON.parse(stored), version: 2 }))
      .set(`${key}2`, "{")
      .set(`${key}3`, "null");
    const before = [...items];
    visit("ada").save("b", named("Two"));
    expect(visit("ada").list()).toMatchObject({ drafts: [{ id: "b" }], unreadable: 3 });
    expect([...items].slice(0, 3)).toEqual(before);
  });

  test("last for the visit where storage is denied or full", () => {
    const refuse = () => {
      throw new Error("refused");
    };
    const full = browser();
    full.storage.setItem = refuse;
    for (const store of [openDraftStore(refuse, "ada", () => 0), full.visit("ada")]) {
      expect(store.save("a", named("One"))).toBe(false);
      expect(names(store)).toEqual(["One"]);
    }
  });
});
