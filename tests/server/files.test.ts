import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { runMoulin } from "../support/cli.ts";
import { ORCHARD, orchardWith } from "../support/maps.ts";
import { sit } from "../support/matches.ts";
import { startServer } from "../support/moulin.ts";

const pathOf = (name) => fileURLToPath(new URL(`../cases/${name}`, import.meta.url));

test.each([
  ["windows-1252-map.json", /Windows-1252, save it again as UTF-8/],
  ["two-teams.lay", /Berkeley capture layout/],
])("moulin check says what %s is", async (name, cause) => {
  expect(await runMoulin(["check", pathOf(name)])).toMatchObject({
    status: 1,
    errors: expect.stringMatching(cause),
  });
});

test("the cure for a capture layout works", async () => {
  const ada = await sit(await (await startServer()).guest("Ada"));
  await ada.ask("choose", { gameId: "chase", options: {} });
  await ada.ask("attach", {
    name: "",
    text: readFileSync(pathOf("two-teams.lay"), "utf8").replace("1", "P"),
  });
  expect(ada.night().file.facts.ghosts).toBe(3);
});

test("a map of the largest legal size can be attached, however much of it JSON must escape", async () => {
  const ada = await sit(await (await startServer()).guest("Ada"));
  await ada.ask("choose", { gameId: "arcade", options: {} });
  await ada.ask("attach", { name: "padded.json", text: ORCHARD.padEnd(1024 * 1024, "\n") });
  expect(ada.night().file.name).toBe("padded.json");
});

test("a publication that may not replace another is refused under a used name, unless it is the same", async () => {
  const ada = await sit(await (await startServer()).guest("Ada"));
  const publish = (text, replace) => ada.ask("publish", { gameId: "arcade", text, replace });
  const other = orchardWith({ lives: 7 });
  expect([(await publish(ORCHARD, false)).version, (await publish(ORCHARD, false)).version]).toEqual([1, 1]);
  await expect(publish(other, false)).rejects.toMatchObject({ code: "name-taken" });
  expect((await publish(other, true)).version).toBe(2);
});
