import { expect, test } from "vitest";
import { builtInGames } from "../../../games/server.ts";
import { fileGames, identifyFile } from "../../../shared/games/files.ts";
import { folderWith, runMoulin } from "../../support/cli.ts";
import { ORCHARD } from "../../support/maps.ts";
import { PANTRY } from "../../support/pantry.ts";

const check = (content, ...flags) =>
  runMoulin(["check", "map.json", ...flags], { cwd: folderWith({ "map.json": content }) });

test("a good map gives its name and its warnings", async () => {
  const odd = ORCHARD.replace("{", '{"livs": 3,');
  const message = 'this key is unknown; did you mean "lives"?';
  const warnings = [{ message, line: 1, column: 2, path: "livs" }];
  expect(JSON.parse((await check(odd, "--json")).output)).toEqual({
    ok: true,
    kind: "arcade",
    name: "Apple Picker",
    warnings,
  });
  expect(await check(odd)).toEqual({
    status: 0,
    output: expect.stringContaining("map: Apple Picker, to play alone or as a race"),
    errors: `Warning: map.json:1:2: livs: ${message}\n`,
  });
});

test("a bad map's problems have paths", async () => {
  const { status, output } = await check(ORCHARD.replace("forward", "foward"), "--json");
  const problem = {
    message: '"foward" is unknown; did you mean "forward"?',
    line: 25,
    column: 46,
    path: "actors[1].behaviors.updates[0].action",
  };
  expect([status, JSON.parse(output)]).toEqual([1, { ok: false, problems: [problem] }]);
});

test.each([
  ["an empty object", "arcade", "{}"],
  ["a map without its first brace", "arcade", ORCHARD.slice(1)],
  ["half a map, in a code fence", "arcade", `\`\`\`\n${ORCHARD.slice(0, 300)}\n\`\`\``],
  ["a level without a start", "level", PANTRY.replace("P", " ")],
  ["a level that is too large", "level", "#".repeat(300 * 1024)],
])("%s is a broken file of kind %s", (_what, kind, text) => {
  expect(identifyFile(fileGames(builtInGames.all), Buffer.from(text))).toMatchObject({
    gameId: kind === "level" ? "chase" : kind,
    report: { ok: false },
  });
});
