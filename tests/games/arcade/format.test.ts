import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mapFormat, readMap } from "../../../games/arcade/rules/format/index.ts";
import { mapProblems } from "../../../games/arcade/text/en/problems.ts";
import { checkFile } from "../../../shared/files/read.ts";
import { hasReferenceMaps, LOADABLE_MAPS, ORCHARD, orchardWith, REFERENCE_MAPS } from "../../support/maps.ts";
import { utf16 } from "../../support/pantry.ts";

const check = (content) => checkFile(mapFormat, content);
const said = ({ code, values, path }) => [path, mapProblems[code](...values)].filter(Boolean).join(": ");
const complaints = (text) => readMap(text).problems?.map(said);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const past = (more) => ({
  trigger: "position",
  actor1: "apple",
  y_pos: 0,
  y_cond: "lesser",
  consequences: [{ name: "point" }],
  ...more,
});

describe("a good map", () => {
  test.each([
    ["a byte-order mark", `\ufeff${ORCHARD}`],
    ["UTF-16", utf16(ORCHARD)],
    ["CRLF", ORCHARD.replaceAll("\n", "\r\n")],
    ["comments", `// Mine\n${ORCHARD.replaceAll(",\n", ", /* } */ // ]\n")}`],
    ["trailing commas", ORCHARD.replace(/ ?([}\]])/g, ",$1")],
    ["numbers as strings", ORCHARD.replace(/(?<= )-?\d+/g, '"$&"')],
    [
      "colours and keys in other forms",
      ORCHARD.replace("darkgreen", "Dark Green").replace('"red"', '"#F00"').replace('"a"', '"A"'),
    ],
    ["a code fence", `\`\`\`json\n${ORCHARD}\`\`\``],
    ["a code fence that is not closed", `\`\`\`json\n${ORCHARD}`],
    ["a code fence on one line", `\`\`\`json ${ORCHARD.replaceAll("\n", "")}\`\`\``],
    ["indentation copied from a web page", ORCHARD.replaceAll("  ", "\u00a0\u00a0")],
    [
      "keys that are known and ignored",
      orchardWith({ $schema: "x", game_name: "y", "actors.0.components.speed": 10 }),
    ],
    ["its own clean text", check(ORCHARD).cleanText],
  ])("with %s, it gives the clean file's result", (_form, content) => {
    const { cleanText } = check(ORCHARD);
    expect(check(content)).toEqual({
      ok: true,
      cleanText,
      facts: { name: "Apple Picker", roles: 1, seats: 8 },
      warnings: [],
    });
  });

  test("the older dialect becomes the newer, and defaults are filled in", () => {
    const old = past({
      actor1: undefined,
      actor: "apple",
      x_pos: "",
      x_cond: "",
      y_pos: "0",
      y_cond: "equal",
    });
    const { map } = readMap(
      orchardWith({ rules: [old], "actors.1.components": { heading: -90 }, "screen.color": "gray100" }),
    );
    expect(map.rules).toStrictEqual([past({ y_cond: "equals" })]);
    expect(map.actors.map(({ components }) => components)).toEqual([
      { size: 3, heading: 0, collision_field: 3, sprite: "basket" },
      { size: 1, heading: 270, collision_field: 1 },
    ]);
    expect([map.screen.color, map.scoreboard.color]).toEqual(["#ffffff", "#000000"]);
  });

  test("unknown and repeated keys are warnings, placed at the key", () => {
    const { map, warnings } = readMap(
      ORCHARD.replace('"heading"', '"haeding"').replace("{", '{ "name": "First",'),
    );
    expect(map.name).toBe("Apple Picker");
    expect(warnings.map((each) => [each.line, each.column, said(each)])).toEqual([
      [2, 3, "name: this key is also on line 1. The last one counts."],
      [18, 34, 'actors[1].components.haeding: this key is unknown; did you mean "heading"?'],
    ]);
  });

  test("names from JavaScript are data like any other", () => {
    const text = ORCHARD.replaceAll('"name": "apple"', '"name": "__proto__"').replace(
      '"actor2": "apple"',
      '"actor2": "__proto__"',
    );
    const { map, warnings } = readMap(text.replace("{", '{ "__proto__": { "lives": 9 }, "constructor": 1,'));
    expect([map.actors[1].name, map.lives]).toEqual(["__proto__", undefined]);
    expect(warnings.map(({ path }) => path)).toEqual(["__proto__", "constructor"]);
    expect(
      complaints(orchardWith({ "screen.color": "constructor", "rules.0.actor1": "toString" })),
    ).toHaveLength(2);
  });
});

describe("a bad map", () => {
  test("its mistakes are listed together, in order, each at its place", () => {
    const text = ORCHARD.replace("forward", "foward")
      .replace("darkgreen", "drakgreen")
      .replace('1": "basket', '1": "baskit');
    expect(readMap(text).problems.map((each) => [each.line, each.column, said(each)])).toEqual([
      [3, 53, 'screen.color: "drakgreen" is not a colour; did you mean "darkgreen"?'],
      [25, 46, 'actors[1].behaviors.updates[0].action: "foward" is unknown; did you mean "forward"?'],
      [31, 17, 'rules[0].actor1: no actor is named "baskit"; did you mean "basket"?'],
    ]);
  });

  test.each([
    ["rules.0.consequences", [], "this list is empty"],
    ["rules.0.trigger", "colision", 'did you mean "collision"?'],
    ["rules.0.consequences.0.name", "explode", 'Use one of "point"'],
    ["rules.1.consequences.0.name", "bounce_x", "a score rule has none"],
    ["rules.1.win_score", undefined, "this is missing"],
    ["rules.0", past({ consequences: [{ name: "remove_actor" }] }), 'did you mean "remove_self"?'],
    ["rules.0", past({ y_pos: "" }), "tests nothing"],
    ["rules.0", past({ y_cond: "" }), "y_cond: this is missing"],
    ["rules.0", past({ actor1: undefined }), "actor1: this is missing"],
    [
      "rules.0",
      past({ consequences: [{ name: "move_to", x: "left", y: 0 }] }),
      'expected a number, but found "left"',
    ],
    ["rules", "", "expected a list"],
    ["actors.1.spawn.screen_update_count", 0, "from 1 to"],
    ["actors.1.spawn.max_num", undefined, "max_num: this is missing"],
    ["actors.1.spawn.max_num", 1.5, "not a whole number"],
    ["actors.1.spawn.positions", [], "this list is empty"],
    ["actors.1.spawn.positions.0.x", "1e999", "out of range"],
    ["actors.1.spawn.positions", times(2000, (x) => ({ x, y: 0 })), "2000 positions in all"],
    ["actors.1.behaviors", [], "expected an object"],
    ["actors.1.behaviors.updates.0", { action: "shoot", param: 1, actor: "pip" }, 'no actor is named "pip"'],
    [
      "actors.1.behaviors.inputs",
      times(15, (n) => ({ key: "efghijklmnopqrs"[n], action: "left", param: 1 })),
      "16 different keys",
    ],
    ["actors.0.behaviors.inputs.0.key", "ArrowLeft", 'did you mean "Left"?'],
    ["actors.2", JSON.parse(ORCHARD).actors[0], "already the name of actors[0]"],
    ["rules", times(129, () => past()), "129 entries, and the limit is 128"],
    ["name", "n".repeat(61), "the limit is 60"],
    ["screen.color", "\u001b[2J\u202e", String.raw`"\u001b[2J\u202e" is not a colour`],
  ])("%s is refused for one cause (%#)", (path, value, cause) => {
    expect(complaints(orchardWith({ [path]: value }))).toEqual([expect.stringContaining(cause)]);
  });

  test("a missing key points to its misspelling, and a newer version hides all else", () => {
    expect(complaints(ORCHARD.replace("behaviors", "behaviours"))).toEqual([
      'actors[0].behaviors: this is missing; is "behaviours" a misspelling of it?',
    ]);
    expect(complaints('{"version": "2"}')).toEqual([
      expect.stringContaining("is version 2, and this Moulin reads version 1"),
    ]);
  });

  test.each(
    [
      [" \n", 1, 1, "empty"],
      ["####", 1, 1, "not a map"],
      ['{"a": 1\n "b": 2}', 2, 2, 'comma is missing before "b"'],
      ['{"a": [1}', 1, 9, "does not match"],
      ["{“a”: 1}", 1, 2, "straight double quotes"],
      ["{a: 1}", 1, 2, '"a" is not JSON'],
      ['{"a": "b\n}', 1, 7, "no closing quote"],
      ['{"a": [1,', 1, 10, "end missing"],
      ["{}}", 1, 3, "extra }"],
      ["[".repeat(2 ** 20), 1, 33, "more than 32 deep"],
      [`[${"0,".repeat(500_000)}]`, 1, 80_000, "more than 40000 values"],
    ].map(([text, ...rest]) => [...rest, text]),
  )("at %i:%i, broken JSON says: %s", (line, column, cause, text) => {
    expect(readMap(text).problems.map((each) => [each.line, each.column, said(each)])).toEqual([
      [line, column, expect.stringContaining(cause)],
    ]);
  });

  test.each([
    ['"trigger": "score"', '"triger": "score"', "rules[1].trigger", "triger"],
    ['"action": "forward"', '"acton": "forward"', "actors[1].behaviors.updates[0].action", "acton"],
    ['"name": "point"', '"nmae": "point"', "rules[0].consequences[0].name", "nmae"],
    ['"name": "apple"', '"Name": "apple"', "actors[1].name", "Name"],
  ])("%s written as %s is one mistake", (right, wrong, path, key) => {
    expect(complaints(ORCHARD.replace(right, wrong))).toEqual([
      `${path}: this is missing; is "${key}" a misspelling of it?`,
    ]);
  });

  test("a refusal names the unknown keys that have a suggestion", () => {
    const rule = past({ y_pos: undefined, xpos: 4, remark: "mine" });
    expect(complaints(orchardWith({ rules: [rule] }))).toEqual([
      expect.stringContaining("tests nothing"),
      'rules[0].xpos: this key is unknown; did you mean "x_pos"?',
    ]);
  });

  test("thousands of mistakes are not all sought, and the first are still listed", () => {
    const rules = times(128, () => past({ consequences: times(16, () => ({})) }));
    const problems = complaints(orchardWith({ rules }));
    expect([problems.length, problems[19], problems[20]]).toEqual([
      21,
      "rules[1].consequences[3].name: this is missing. Add it.",
      "And many more from here on.",
    ]);
  });

  test("a flood of mistakes is cut short, and a file past the limit is not read", () => {
    const problems = complaints(orchardWith({ "actors.0.spawn.colors": times(60, () => "nope") }));
    expect([problems.length, problems.at(-1)]).toEqual([21, "And 40 more from here on."]);
    expect(check(" ".repeat(2 ** 20 + 1)).problems).toMatchObject([{ code: "too-large" }]);
  });
});

test("with any value anywhere, a map is refused in words or has a clean text that reads the same", () => {
  const pathsIn = (value, path) => [
    path,
    ...(typeof value === "object"
      ? Object.entries(value).flatMap(([key, each]) => pathsIn(each, [...path, key]))
      : []),
  ];
  const paths = pathsIn(JSON.parse(ORCHARD), [])
    .slice(1)
    .map((path) => path.join("."));
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.double({ min: -400, max: 400 }),
    fc.constant(undefined),
  );
  const property = fc.property(fc.constantFrom(...paths), values, (path, value) => {
    const report = check(orchardWith({ [path]: value }));
    if (report.ok) expect(check(report.cleanText)).toEqual({ ...report, warnings: [] });
    else expect(report.problems.map(said).join()).toMatch(/^(?!.*undefined).+: .+/);
  });
  fc.assert(property, { seed: 6, numRuns: 600 });
});

describe.runIf(hasReferenceMaps)("Padloper's own maps", () => {
  const checkMap = (name) => check(readFileSync(join(REFERENCE_MAPS, name)));

  test.each(LOADABLE_MAPS)("%s loads", (name, roles) => {
    expect(checkMap(name)).toMatchObject({ ok: true, facts: { roles }, warnings: [] });
  });

  test.each([
    ["2022-10-23-space-invader-sketch", "actors[2].behaviors.updates[0].action"],
    ["2022-10-04-first-inputs", "actors[0].behaviors"],
  ])("%s is refused", (name, path) => {
    expect(checkMap(`history/${name}.json`).problems.map((each) => each.path)).toContain(path);
  });
});
