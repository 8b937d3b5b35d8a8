import { expect, test } from "vitest";
import { folderWith, runMoulin } from "../../support/cli.ts";
import { pinnedJson, pinnedPath, pinnedText } from "../../support/replays.ts";

test("it prints the result, from a file saved as UTF-16 too", async () => {
  const cwd = folderWith({ "match.json": Buffer.from(`\ufeff${pinnedText("snake-v1")}`, "utf16le") });
  const { status, output } = await runMoulin(["replay", "match.json"], { cwd });
  expect(status).toBe(0);
  expect(output).toMatch(
    /^Orchard Snake, rules version 1, 0:\d\d\.\d\d\nSir Spelt wins!\n {2}1\. Sir Spelt: 160/,
  );
  expect(output).toContain("3. Ada: 30");
});

test("--json is one object, for a good file and a bad one", async () => {
  const json = pinnedJson("crests-v1");
  const good = await runMoulin(["replay", pinnedPath("crests-v1"), "--json"]);
  const { names, result, lastStep: steps } = json;
  expect(JSON.parse(good.output)).toEqual({
    ok: true,
    gameId: "crests",
    rulesVersion: 1,
    steps,
    names,
    result: expect.objectContaining(result),
  });

  json.result.facts.stones = 3;
  const cwd = folderWith({ "match.json": JSON.stringify(json) });
  const bad = await runMoulin(["replay", "match.json", "--json"], { cwd });
  const message = "The result differs: 3 was recorded, and playing it again gives 26.";
  expect(bad.status).toBe(1);
  expect(JSON.parse(bad.output)).toEqual({ ok: false, problems: [{ message, path: "result.facts.stones" }] });
});

test("moulin solve takes a game of Crests, and no other", async () => {
  const solved = await runMoulin(["solve", pinnedPath("crests-v1"), "--json", "--seconds", "0.05"]);
  expect(JSON.parse(solved.output)).toMatchObject({ ending: "blocked", winner: 1 });
  const other = await runMoulin(["solve", pinnedPath("maze-v2")]);
  expect(other).toMatchObject({ status: 1, errors: expect.stringContaining("only Crests can be solved") });
});
