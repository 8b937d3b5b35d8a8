import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exitsOf, NO_TILE, neighbour, pointOf } from "../../../games/chase/rules/board.ts";
import { isReachable } from "../../../games/chase/rules/level.ts";
import { LEVEL_TEXTS } from "../../../games/chase/rules/levels/granary.ts";
import { levelFormat, readLevel } from "../../../games/chase/rules/read.ts";
import { gameText as chaseGameText } from "../../../games/chase/text/en/lobby.ts";
import { levelProblems } from "../../../games/chase/text/en/problems.ts";
import { checkFile } from "../../../shared/files/read.ts";
import { decodeText } from "../../../shared/files/text.ts";
import { Direction } from "../../../shared/games/grid.ts";
import { hasReferenceLevels, NO_REFERENCE_LEVELS, referenceLevel } from "../../support/chase.ts";

const check = (content) => checkFile(levelFormat, content);
const levelFrom = (...rows) => readLevel(rows.join("\n")).level;
const placesOf = (text) => check(text).problems.map(({ code, line, column }) => [code, line, column]);
const sentencesOf = (text) => check(text).problems.map(({ code, values }) => levelProblems[code](...values));
const deadEnds = (level) => level.reachable.filter((tile) => exitsOf(level, tile).length === 1).length;

const ROWS = ["  #####", "###Po+###", "#F o#ooo#", "#########"];
const CLEAN = `${ROWS.join("\n")}\n`;

describe("a good file", () => {
  test("gives its facts, and the same ones in either format", () => {
    const facts = { columns: 9, rows: 4, food: 5, powerUps: 1, ghosts: 1, start: [1, 3] };
    expect(check(CLEAN)).toEqual({ ok: true, cleanText: CLEAN, facts });
    expect(check("  %%%%%\n%%%P.o%%%\n%G .%...%\n%%%%%%%%%").facts).toEqual(facts);
  });

  const utf16 = (text) => Buffer.from(text, "utf16le");
  test.each([
    ["CRLF", ROWS.join("\r\n")],
    ["CR alone", ROWS.join("\r")],
    ["CRs up to the size limit", ROWS.join("\r").padEnd(256 * 1024, "\r")],
    ["no final newline", ROWS.join("\n")],
    ["a byte-order mark", Buffer.from(`\ufeff${CLEAN}`)],
    ["UTF-16 from Notepad", utf16(`\ufeff${ROWS.join("\r\n")}\r\n`)],
    ["big-endian UTF-16", utf16(`\ufeff${CLEAN}`).swap16()],
    ["rows padded past the widest", ROWS.map((row) => row.padEnd(300)).join("\n")],
    ["trailing tabs and no-break spaces", ROWS.join(" \t\u00a0\n")],
    ["a code fence", `\n \`\`\`txt\n${CLEAN}\`\`\`\n`],
    ["a code fence that touches it", `\`\`\`${ROWS.join("\r\n")}\`\`\``],
    ["blank lines around it", `\n  \r\n\t\n${CLEAN}\n   \n\n`],
  ])("reads the same with %s", (_, content) => {
    expect(check(content)).toEqual(check(CLEAN));
  });

  test("keeps its line numbers inside a code fence", () => {
    expect(placesOf("\n```\n#Pox#\n```")).toEqual([["unknown-character", 3, 4]]);
  });

  test("may have no ghosts, no walls, and sealed pockets that hold no food", () => {
    expect(check("Po").facts).toMatchObject({ columns: 2, rows: 1, food: 1, ghosts: 0 });
    expect(check("P.o").facts).toMatchObject({ food: 1, powerUps: 1 });
    expect(check("#Po# #+#F#").facts).toMatchObject({ powerUps: 1, ghosts: 1 });
  });

  test("may be as large as the limits", () => {
    const rows = ["P".padEnd(17, "F").padEnd(200, "o"), ...Array(199).fill("o".repeat(200))];
    const { facts } = check(utf16(`\ufeff${rows.join("\r\n")}`));
    expect(facts).toMatchObject({ columns: 200, rows: 200, ghosts: 16, food: 39_983 });
  });

  test("orders Berkeley's ghosts by digit, then from the left, then from the bottom", () => {
    const level = levelFrom("%%%%%%", "%2GGP%", "%3G..%", "%%%%%%");
    const places = level.ghostStarts.map((tile) => Object.values(pointOf(level, tile)).join());
    expect(places).toEqual(["2,2", "2,1", "3,1", "1,1", "1,2"]);
  });

  test("wraps only where both edges are open", () => {
    const level = levelFrom("##o##", " oPo", "#ooo", "##o##");
    expect(neighbour(level, 5, Direction.left)).toBe(9);
    expect(neighbour(level, 17, Direction.down)).toBe(2);
    expect(neighbour(level, 14, Direction.right)).toBe(NO_TILE);
    expect(check("#####\n P#oo\n#####").ok).toBe(true);
  });

  test("the example in the lobby is one", () => {
    expect(chaseGameText.file.describe(check(chaseGameText.file.example).facts)).toBe(
      "11 × 7, with 27 grains, 2 lanterns and 1 spook",
    );
  });
});

describe("a bad file", () => {
  test.each([
    ["", "empty", 1, 1, /empty/],
    [" \r\n\t\n", "empty", 1, 1, /empty/],
    ["\n\n#oo#", "no-start", 3, 1, /no start/],
    ["\r\n#Po#\r\n#oP#", "extra-start", 3, 3, /already a P at line 2, column 2/],
    ["\ufeff#Pox#", "unknown-character", 1, 4, /"x"\. Use # o \+ P F or a space\.$/],
    ["%P.#%", "mixed-formats", 1, 4, /"#" belongs to the ESIR/],
    ["#Po.#", "mixed-formats", 1, 4, /"\." belongs to the Berkeley/],
    ["#Po\u200b#", "unknown-character", 1, 4, /character U\+200B\./],
    ["#Po\u001b#", "unknown-character", 1, 4, /character U\+001B\./],
    ["#Po\u202e#", "unknown-character", 1, 4, /character U\+202E\./],
    ["#Po\u3164#", "unknown-character", 1, 4, /character U\+3164\./],
    ["#P\u00a0o#", "unknown-character", 1, 3, /character U\+00A0\./],
    ["#Po\u043e#", "unknown-character", 1, 4, /"\u043e" \(U\+043E\)/],
    ["#PoH#", "play-only-character", 1, 4, /"H" only appears during play/],
    ["####\n\t#Po#o#", "tab", 2, 1, /tab/],
    ["%Po%", "no-food", 1, 1, /at least one "\."/],
    ["\n######\n#Po#o#\n######", "unreachable-food", 3, 5, /unreachable/],
    [`#Po#\n${"#".repeat(201)}`, "too-wide", 2, 201, /201 columns wide, and the limit is 200/],
    [`\n#Po#${"\n#".repeat(200)}`, "too-tall", 202, 1, /201 rows tall/],
    [`#Po${"F".repeat(18)}#`, "too-many-ghosts", 1, 20, /18 spook starts, and the limit is 16/],
  ])("%#: has its cause, line and column", (text, code, line, column, sentence) => {
    expect(placesOf(text)).toEqual([[code, line, column]]);
    expect(sentencesOf(text)[0]).toMatch(sentence);
  });

  test("has all its problems told together, in order, and a handful of each kind", () => {
    expect(placesOf("########\n#P🧀P#o#\n########")).toEqual([
      ["unknown-character", 2, 3],
      ["extra-start", 2, 4],
      ["unreachable-food", 2, 6],
    ]);
    const codes = placesOf(`#Po${"?".repeat(50)}C#`).map(([code]) => code);
    expect(codes).toEqual([...Array(5).fill("unknown-character"), "play-only-character"]);
  });

  test("is refused when huge, whatever its shape", () => {
    expect(check(" ".repeat(256 * 1024 + 1)).problems[0].code).toBe("too-large");
    const codes = placesOf(`P${" ".repeat(120_000)}o${"\n#".repeat(60_000)}`).map(([code]) => code);
    expect(codes).toEqual(["too-wide", "too-tall"]);
  });

  test("any text is either refused with places inside it, or cleaned once and for all", () => {
    const unit = fc.constantFrom(..."####oooo    \n\n\rP+F%.\t\ufeff\u00a0");
    const property = fc.property(fc.string({ unit, maxLength: 14 }), fc.nat(14), (noise, cut) => {
      const text = `${noise.slice(0, cut)}Po${noise.slice(cut)}`;
      const report = check(text);
      if (report.ok) return void expect(check(report.cleanText)).toEqual(report);
      expect(report.problems).not.toHaveLength(0);
      const lines = text.split(/\r+\n|\r|\n/);
      for (const { line, column } of report.problems)
        expect(column).toBeLessThanOrEqual(lines[line - 1].length);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test.each(Object.entries(LEVEL_TEXTS))("our level %s fits a phone, and all of it is in play", (_, text) => {
  const { level } = readLevel(text);
  expect(Math.max(level.columns, level.rows)).toBeLessThanOrEqual(23);
  expect(level.reachable).toHaveLength(level.walls.filter((wall) => !wall).length);
  expect(level.lanternCount).toBeGreaterThanOrEqual(4);
  for (const tile of level.ghostStarts) {
    expect(isReachable(level, tile)).toBe(true);
    expect(level.stepsFromStart[tile]).toBeGreaterThanOrEqual(12);
  }
});

test.for([
  ["level_01.txt", 21, 27, 180, 4, 3, [20, 10], 234, 3],
  ["level_02.txt", 21, 7, 52, 2, 0, [1, 1], 55, 0],
  ["capsuleClassic.lay", 20, 7, 23, 3, 3, [5, 8], 57, 3],
  ["minimaxClassic.lay", 9, 5, 2, 0, 3, [1, 2], 15, 1],
  ["smallClassic.lay", 20, 7, 55, 2, 2, [5, 9], 64, 4],
  ["testClassic.lay", 5, 10, 8, 0, 1, [8, 1], 24, 0],
  ["trappedClassic.lay", 8, 5, 4, 0, 2, [1, 4], 13, 2],
])(
  "%s gives its known values",
  ([name, columns, rows, food, powerUps, ghosts, start, ...shape], { skip }) => {
    skip(!hasReferenceLevels, NO_REFERENCE_LEVELS);
    const bytes = referenceLevel(name);
    expect(check(bytes).facts).toEqual({ columns, rows, food, powerUps, ghosts, start });
    const { level } = readLevel(decodeText(bytes));
    expect([level.reachable.length, deadEnds(level)]).toEqual(shape);
  },
);
