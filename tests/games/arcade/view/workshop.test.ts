import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readMap } from "../../../../games/arcade/rules/format/index.ts";
import { BUILT_IN_MAPS } from "../../../../games/arcade/rules/maps/index.ts";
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
  withTrigger,
} from "../../../../games/arcade/workshop/edits.ts";
import { record, redo, startHistory, undo } from "../../../../games/arcade/workshop/history.ts";
import { nextPoint } from "../../../../games/arcade/workshop/points.ts";
import { printMap } from "../../../../games/arcade/workshop/print.ts";
import { openDraftStore } from "../../../../games/arcade/workshop/storage.ts";
import { TestRun } from "../../../../games/arcade/workshop/test-run.ts";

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
  const shooter = addRule(withShot(addActor(STARTER), 0, "thing1"));

  test("a renamed actor is renamed in rules and shots", () => {
    const map = renameActor(shooter, "thing1", "apple");
    expect(map.rules.at(-1)).toMatchObject({ actor1: "player", actor2: "apple" });
    expect(map.actors[0].behaviors.updates[0].actor).toBe("apple");
  });

  test("a deleted actor takes its rules and shots with it", () => {
    expect(removeActor(shooter, "thing1")).toEqual(STARTER);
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
      const map = run.reduce((before, [edit, n, m]) => edit(before, n, m), template);
      expect(readMap(printMap(map))).toEqual({ ok: true, map, warnings: [] });
    });
    fc.assert(property, { seed: 6, numRuns: 150 });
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
    expect(wrong.typed.problems).toMatchObject([{ path: "actors[0].behaviors.inputs[0].action" }]);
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
