import { existsSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readGameFile } from "../../../server/cli/files.ts";
import { identifyFile } from "../../../shared/games/files.ts";
import { folderWith, runMoulin } from "../../support/cli.ts";
import { games } from "../../support/games.ts";
import { PANTRY, PANTRY_FACTS, utf16 } from "../../support/pantry.ts";

const LEVELS = join(process.env.REFERENCE_DIR ?? "", "games", "levels");
const hasLevels = Boolean(process.env.REFERENCE_DIR) && existsSync(LEVELS);
if (!hasLevels)
  process.stderr.write("Skipping moulin check on the reference levels: REFERENCE_DIR has no games/levels.\n");

async function checkJson(cwd, name = "level.txt") {
  const { status, output, errors } = await runMoulin(["check", name, "--json"], { cwd });
  expect(errors).toBe("");
  return [status, JSON.parse(output)];
}

test("a good level gives exactly its facts, whatever the settings are", async () => {
  const cwd = folderWith({ "level.txt": PANTRY, ".env": "this is no setting" });
  expect(await checkJson(cwd)).toEqual([0, { ok: true, kind: "level", ...PANTRY_FACTS }]);
  expect(await runMoulin(["check", "level.txt"], { cwd, PORT: "none" })).toEqual({
    status: 0,
    output: expect.stringMatching(/^level.txt is a good .* level: 9 × 5, with 10 grains.*\n$/),
    errors: "",
  });
});

test.each([
  ["CRLF", PANTRY.replaceAll("\n", "\r\n")],
  ["CR", PANTRY.replaceAll("\n", "\r")],
  ["a byte-order mark", `\ufeff${PANTRY}`],
  ["UTF-16 from Notepad", utf16(PANTRY)],
  ["big-endian UTF-16", utf16(PANTRY).swap16()],
  ["trailing spaces", PANTRY.replaceAll("\n", "     \n")],
  ["blank lines around it", `\n \n${PANTRY}\n\n`],
  ["no final newline", PANTRY.trimEnd()],
  ["the Berkeley format", PANTRY.replace(/[#o+F]/g, (mark) => "%.oG"["#o+F".indexOf(mark)])],
])("saved with %s, it has the same facts", async (_form, content) => {
  const { facts } = await readGameFile(join(folderWith({ level: content }), "level"), Object.values(games));
  expect(facts).toEqual(PANTRY_FACTS);
});

test.runIf(hasLevels).each([
  ["esir/level_01.txt", 21, 27, 180, 4, 3, [20, 10]],
  ["esir/level_02.txt", 21, 7, 52, 2, 0, [1, 1]],
  ["berkeley/capsuleClassic.lay", 20, 7, 23, 3, 3, [5, 8]],
  ["berkeley/minimaxClassic.lay", 9, 5, 2, 0, 3, [1, 2]],
  ["berkeley/smallClassic.lay", 20, 7, 55, 2, 2, [5, 9]],
  ["berkeley/testClassic.lay", 5, 10, 8, 0, 1, [8, 1]],
  ["berkeley/trappedClassic.lay", 8, 5, 4, 0, 2, [1, 4]],
])("%s has its known values", async (name, columns, rows, food, powerUps, ghosts, start) => {
  const facts = { columns, rows, food, powerUps, ghosts, start };
  expect(await checkJson(LEVELS, name)).toEqual([0, { ok: true, kind: "level", ...facts }]);
});

test("each problem has its place, and no control character reaches the terminal", async () => {
  const name = "a\u001b[2J\u009b\u202e\n.txt";
  const cwd = folderWith({ [name]: "\n#####\n#Po\u001b#\n#ooP#\n" });
  const problems = [
    { message: expect.stringContaining("U+001B"), line: 3, column: 4 },
    { message: expect.stringContaining("More than one start"), line: 4, column: 4 },
  ];
  expect(await checkJson(cwd, name)).toEqual([1, { ok: false, problems }]);
  const { status, output, errors } = await runMoulin(["check", name], { cwd });
  const shown = String.raw`a\u001b[2J\u009b\u202e\u000a.txt`;
  expect([status, output]).toEqual([1, ""]);
  expect(errors.split("\n").map((line) => line.split(": ")[0])).toEqual([`${shown}:3:4`, `${shown}:4:4`, ""]);
});

test.each([
  ["missing", /no such file/],
  [".", /folder/],
  ["huge", /8388608 KiB, and the limit is 1024 KiB/],
  ["/dev/zero", /larger than the limit of 1024 KiB/],
  ["picture", /not a text file/],
])("%s is refused with its cause", async (name, cause) => {
  const cwd = folderWith({ huge: "" });
  truncateSync(join(cwd, "huge"), 8 * 2 ** 30);
  writeFileSync(join(cwd, "picture"), Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]));
  const problems = [{ message: expect.stringMatching(cause) }];
  expect(await checkJson(cwd, name)).toEqual([1, { ok: false, problems }]);
});

test.each([
  [PANTRY, "level", true],
  [PANTRY.replace("+", "?"), "level", false],
  ['{"name": "a"}', "map", true],
  ['{"nome": "a"}', "map", false],
  ['{\n"name": a}', "map", false],
])("among two formats, %j is taken for a %s", (text, kind, ok) => {
  function check(json) {
    const refusal = (place) => ({ ok: false, problems: [{ code: "bad", values: [], ...place }] });
    try {
      return JSON.parse(json).name ? { ok: true, cleanText: json, facts: {} } : refusal({});
    } catch {
      return refusal({ line: json.startsWith("{") ? 2 : 1, column: 1 });
    }
  }
  const formats = [games.chase.file, { kind: "map", maxBytes: 1024, check }];
  for (const order of [formats, formats.toReversed()]) {
    const candidates = order.map((format) => ({ id: format.kind, file: format }));
    expect(identifyFile(candidates, Buffer.from(text))).toMatchObject({ gameId: kind, report: { ok } });
  }
});
