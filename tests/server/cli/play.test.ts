import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, moulin, runMoulin } from "../../support/cli.ts";
import { PANTRY } from "../../support/pantry.ts";

const RING = "#####\n#Poo#\n#o#o#\n#ooo#\n#####\n";
const CORRIDOR = "########\n#Poo+oF#\n########\n";

async function play(level, input, { args = [], cwd = folderWith({ level, ".env": "no setting" }) } = {}) {
  const run = await runMoulin(["play", "chase", "--level", "level", ...args], { cwd, input });
  return { ...run, cwd, frames: run.output.split("\n\n").slice(0, -1) };
}

test("arrows, WASD, ZQSD and capitals all play the same game", async () => {
  const arrows = "\u001b[C\u001b[C\u001b[B\u001bOB\u001b[D\u001b[D\u001b[A";
  const { status, errors, frames } = await play(RING, `ddssaawr\r\nDDSSQQZr\n${arrows}`);
  expect([status, errors, frames.length]).toEqual([0, "", 24]);
  expect(frames[1]).toBe("#####\n# Co#\n#o#o#\n#ooo#\n#####\nScore 10, Grain 6, Turn 1");
  expect(frames[7]).toContain("Grain 0, Turn 7\nYou win");
  expect([frames.slice(8, 16), frames.slice(16)]).toEqual([frames.slice(0, 8), frames.slice(0, 8)]);
});

test("spooks move when I wait, show what they stand on, and go back with an undo", async () => {
  const { frames } = await play(CORRIDOR, " x.5éduuuuuu", { args: ["--ghosts", "aggressive"] });
  expect(frames.slice(0, 6).map((frame) => frame.split("\n")[1])).toEqual([
    "#Coo+oH#",
    "#Coo+R #",
    "#CooBo #",
    "#CoR+o #",
    "#CRo+o #",
    "#Hoo+o #",
  ]);
  expect([frames[5], frames[6]]).toEqual([expect.stringContaining("Caught!"), frames[5]]);
  expect(frames.slice(7, 12)).toEqual(frames.slice(0, 5).toReversed());
  expect(frames[12]).toContain("nothing to undo");
});

test("a wall costs no turn, a restart can be undone, and nothing after Escape is read", async () => {
  const { frames } = await play(RING, "wdru\u001bdd");
  expect(frames).toHaveLength(5);
  expect(frames[1]).toContain("Turn 0\nA wall is in the way.");
  expect([frames[3].split("Turn")[0], frames[4]]).toEqual([frames[0].split("Turn")[0], frames[2]]);
});

test("without a level it plays ours, and ends when the reader of its pipe goes", async () => {
  const run = moulin(["play", "chase"]);
  await run.printed(/(Level 1\/)/);
  run.child.stdout.destroy();
  run.child.stdin.write("  ");
  expect([await run.status, run.errors]).toEqual([0, ""]);
});

test("a save outlives kill -9, and resumes the same random game with its undo", async () => {
  const args = ["--ghosts", "random", "--seed", "7"];
  const { frames, cwd } = await play(PANTRY, "s a", { args });
  const first = moulin(["play", "chase", "--level", "level", ...args, "--save", "game"], { cwd });
  first.child.stdin.write("s ");
  await first.printed(/(Turn 2)/);
  await expect.poll(() => JSON.parse(readFileSync(join(cwd, "game"), "utf8")).moves).toHaveLength(2);
  first.child.kill("SIGKILL");
  await first.status;

  const resumed = await runMoulin(["play", "chase", "--save", "game"], { cwd, input: "auuu" });
  expect(resumed.output).toBe([2, 3, 2, 1, 0].map((turn) => `${frames[turn]}\n\n`).join(""));
  expect(await play(PANTRY, "", { cwd, args: ["--save", "game", "--seed", "8"] })).toMatchObject({
    status: 1,
    errors: expect.stringContaining("saved with another --seed"),
  });
  expect(readdirSync(cwd).sort()).toEqual([".env", "game", "level"]);
});

test.each([
  [RING, /not a saved game/],
  ['{"version": 99}', /newer Moulin/],
])("a file that is not a save is left alone: %j", async (notes, cause) => {
  const cwd = folderWith({ level: RING, notes });
  const { status, output, errors } = await play(RING, "dd", { cwd, args: ["--save", "notes"] });
  expect([status, output, errors]).toEqual([1, "", expect.stringMatching(cause)]);
  expect(readFileSync(join(cwd, "notes"), "utf8")).toBe(notes);
});

test.each([
  [["maze"], 2, /'maze' is invalid.* choices are chase/],
  [["chase", "--ghosts", "kind"], 2, /'kind' is invalid.* cunning, random, aggressive, fleeing/],
  [["chase", "--seed", "1.5"], 2, /--seed.* must be a whole number/],
  [["chase", "--level"], 2, /'--level <FILE>' argument missing/],
  [["chase", "--level", "bad"], 1, /^bad:1:3: A tab/],
  [["chase", "--save", "nowhere/game"], 1, /no such folder/],
])("moulin play %j exits with %i", async (args, status, words) => {
  const run = await runMoulin(["play", ...args], { cwd: folderWith({ bad: "#P\to#" }) });
  expect(run).toEqual({ status, output: "", errors: expect.stringMatching(words) });
});
