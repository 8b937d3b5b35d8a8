import { expect, test } from "vitest";
import { actor, crowd, forward, lattice, mapText, onPlace } from "../../support/arcade-runs.ts";
import { folderWith, runMoulin } from "../../support/cli.ts";

const inputs = [
  { key: "w", ...forward(10) },
  { key: "Right", action: "right", param: 90 },
];
const WALK = mapText([actor("hero", { inputs })], [onPlace("hero", "y", "greater", 45, "point", "game_won")]);

const simulate = (map, words) =>
  runMoulin(["simulate", "map.json", ...words.split(" ")], { cwd: folderWith({ "map.json": map }) });

test("prints the state after frame N, with every press applied", async () => {
  const { status, output } = await simulate(
    WALK,
    "--frames 4 --press w@2 --press Right@3 --press w@4 --press=w@4-9 --json",
  );
  const hero = [{ x: 20, y: 10, heading: 90 }];
  expect([status, JSON.parse(output)]).toEqual([0, { frame: 4, score: 0, outcome: null, actors: { hero } }]);
});

test("a range fires on every frame, and the run stops at its ending", async () => {
  const { output } = await simulate(WALK, "--frames 99 --press w@1-99");
  expect(output).toBe("Frame 5, score 1: won\nhero: 1\n  (0, 50), heading 0\n");
});

test("a key may be spelt as a map may spell it", async () => {
  const map = mapText([actor("hero", { inputs: [{ key: "enter", ...forward(10) }] })]);
  expect((await simulate(map, "--frames 1 --press enter@1")).output).toContain("(0, 10)");
});

test("the seed decides the spawns", async () => {
  const rain = mapText([actor("drop", { most: 9, at: lattice(25, 10) })]);
  const runs = await Promise.all([1, 1, 2].map((seed) => simulate(rain, `--frames 9 --seed ${seed}`)));
  expect(runs.map(({ output }) => output === runs[0].output)).toEqual([true, true, false]);
});

test.each([
  ["--json", "'--frames <N>' not specified"],
  ["--frames 1.5", "'1.5' is invalid. It must be a whole number"],
  ["--frames 9 --press w@5-2", "'w@5-2' is invalid. It takes a key and a frame"],
  ["--frames 9 --press Shift@1", 'There is no key "Shift".'],
])("%s is bad usage", async (words, message) => {
  expect(await simulate(WALK, words)).toMatchObject({ status: 2, errors: expect.stringContaining(message) });
});

test("a map over its budget is a bad file", async () => {
  const swarm = mapText([crowd("a", lattice(1990, 1)), actor("b", { most: 99 })]);
  const { status, output } = await simulate(swarm, "--frames 99 --json");
  const message = "Stopped on frame 10. The map went over its budget of 2,000 live actors.";
  expect([status, JSON.parse(output)]).toEqual([1, { ok: false, problems: [{ message }] }]);
});
