import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { installKitGame } from "../../server/games/install.ts";
import { folderWith, moulin, runMoulin } from "../support/cli.ts";
import { builtProject, counting, projectFrom } from "../support/kit.ts";
import { scratchFolder } from "../support/moulin.ts";

const EXAMPLE = "examples/tic-tac-toe";
const RULES = readFileSync(`${EXAMPLE}/game.ts`, "utf8");

test.each([
  ["Château d'If", "chateau-d-if", "Château D'If"],
  ["snake", "my-snake", "Snake"],
  ["2048", "my-2048", "2048"],
])("moulin new %s names the game after its folder", async (folder, id, name) => {
  const cwd = scratchFolder();
  expect((await runMoulin(["new", folder], { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, folder, "game.ts"), "utf8")).toContain(`id: "${id}",\n  name: "${name}",`);
});

test("moulin new writes nothing among other files", async () => {
  const cwd = folderWith({ "game.ts": "mine" });
  expect(await runMoulin(["new", "."], { cwd })).toMatchObject({
    status: 1,
    errors: expect.stringContaining("not an empty folder"),
  });
  expect(readdirSync(cwd)).toEqual(["game.ts"]);
});

test("the templates have the tools that Moulin is tested with", () => {
  const read = (path) => JSON.parse(readFileSync(path, "utf8"));
  const { dependencies, devDependencies } = read("package.json");
  for (const name of ["turns", "realtime"])
    expect({ ...dependencies, ...devDependencies }).toMatchObject(
      read(`templates/${name}/package.json`).devDependencies,
    );
});

test.each([
  [
    { "game.ts": RULES.replace("turn: 0", "turn: Math.round(Math.random()) /* Date.now() */") },
    /^game\.ts:10: Math\.random is not .*context\.random\.\n$/,
  ],
  [
    { "game.ts": `import "./clock.ts";\n${RULES}`, "clock.ts": "\nconsole.log(Date.now());" },
    /^clock\.ts:2: Date\.now/,
  ],
  [
    { "game.ts": RULES.replace("turn: 0", "turn: `isn't // $" + "{new Date()} won't`") },
    /^game\.ts:10: new Date\(\) is not .*context\.now\.\n$/,
  ],
  [{ "game.ts": RULES.replace("turn: 0", "turn: [][0].seat") }, /TypeError.*\n +at .*game\.ts:10:/],
  [{ "game.ts": RULES.replace('"tic-tac-toe"', '"snake"') }, /id "snake" is that of a built-in game/],
  [
    { "game.ts": RULES.replace("version: 1,", "") },
    /^version is missing\. It must be a whole number from 1\.\n$/,
  ],
  [{ "game.ts": RULES.replace("turn: 0", "turn: () => 0") }, /^state\.turn is a function/],
  [{ "game.ts": RULES.replace("version: 1,", 'version: 1, cover: "box.png",') }, /cover names box\.png/],
  [{ "game.ts": `import { readFileSync } from "node:fs";\nreadFileSync("x");\n${RULES}` }, /node:fs/],
  [{ "game.ts": `${RULES}}` }, /game\.ts:29/],
  [{ "view.ts": "export const mount = () => {};" }, /^view\.ts must have `export default function mount/],
])("moulin build names mistake %#, and writes nothing", async (files, message) => {
  const cwd = projectFrom(EXAMPLE, files);
  expect(await runMoulin(["build"], { cwd })).toMatchObject({
    status: 1,
    errors: expect.stringMatching(message),
  });
  expect(readdirSync(cwd)).not.toContain("dist");
});

test("GAMES loads folders and packages, and names each game that it cannot load while the others run", async () => {
  const css = {
    "view.css": "body { color: red } b, i { top: 0 }",
    "view.ts": 'import "./view.css";\nexport default () => {};',
  };
  const [good, dice, cwd] = [
    await builtProject(EXAMPLE, css),
    await builtProject("examples/liars-dice"),
    scratchFolder(),
  ];
  const copy = (project, path) => cpSync(join(project, "dist"), join(cwd, path), { recursive: true });
  copy(dice, "node_modules/@someone/dice/dist");
  for (const name of ["twin", "old", "broken"]) copy(good, name);
  writeFileSync(join(cwd, "old/moulin-game.json"), '{ "kit": 0 }');
  writeFileSync(join(cwd, "broken/game.js"), 'throw new Error("It is broken.");');
  const unbuilt = projectFrom(EXAMPLE);
  const server = moulin(["start"], {
    cwd,
    SANDBOX: "off",
    GAMES: ` ${good} ,twin,old,broken,${unbuilt},nowhere,@someone/dice,${good},`,
  });
  const url = await server.printed(/guest +(\S+)/);
  expect(server.errors.match(/GAMES: .*/g)).toEqual(
    [
      /twin was not loaded\. Its id, .*tic-tac-toe.* is already that of \//,
      /old was not loaded\. It was built for version 0 of the kit/,
      /broken was not loaded\. It is broken/,
      /was not loaded\. It has no dist\/moulin-game\.json\. Run npm run build/,
      /nowhere was not loaded\. There is no such folder/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );

  const listings = await (await fetch(`${url}/games/fr.json`)).json();
  expect(listings.slice(-2).map(({ id }) => id)).toEqual(["tic-tac-toe", "liars-dice"]);
  const folder = `${url}/games/tic-tac-toe/${listings.at(-2).build}`;
  const styles = await fetch(`${folder}/view.css`);
  expect(Object.fromEntries(styles.headers)).toMatchObject({
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  expect((await styles.text()).replaceAll(":where([data-game=tic-tac-toe])", "&")).toMatch(
    /^&>\*\{color:red\}& b,& i\{top:0\}/,
  );
  for (const path of [`${folder}/game.ts`, `${folder}/..%2Fgame.ts`, `${url}/games/tic-tac-toe/0/view.js`])
    expect((await fetch(path)).status).toBe(404);
});

test("a game adds at most 2 kB to the lobby's first load", () => {
  const listingOf = (more) => installKitGame(counting(more), { build: "0" }).listings.fr;
  const listing = listingOf({
    options: { turnSeconds: [10, 20] },
    cover: "kw\nwk",
    text: { en: { tagline: "Count." }, fr: { name: "Compter" } },
  });
  expect(listing).toMatchObject({
    cover: "cover.png",
    text: { name: "Compter", tagline: "Count.", options: { turnSeconds: { label: "Turn seconds" } } },
  });
  expect(gzipSync(JSON.stringify(listing)).length).toBeLessThan(400);
  expect(() => listingOf({ text: { en: { tagline: RULES + readFileSync("README.md", "utf8") } } })).toThrow(
    /to the lobby's first load, and the limit is 2000/,
  );
});
