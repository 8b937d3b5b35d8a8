// The linter refuses a cycle among files. These hold the folders to the same.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { BUILT_IN_IDS } from "../games/index.ts";
import { filesIn } from "./docs/manual.ts";

/** Each starts a program, and so may import anything. Nothing else imports one. */
const ENTRY_POINT = /^(server\/main\.ts|server\/.*-worker\.ts|activity\/main\.tsx|activity\/start\/.*)$/;

const sources = filesIn("activity", "assets", "bot", "games", "kit", "sandbox", "server", "shared").filter(
  (path) => /\.tsx?$/.test(path),
);

function importsOf(path) {
  const found = readFileSync(path, "utf8").matchAll(
    /(?:from |import |import\()"(\.[^"]+|moulin\/game[^"]*)"/g,
  );
  return [...found].map(([, name]) =>
    name.startsWith(".") ? posix.join(posix.dirname(path), name) : "kit/",
  );
}

const imports = sources.flatMap((from) => importsOf(from).map((to) => [from, to]));

/** The two siblings, files or folders, that hold an import's ends. */
function siblings(from, to) {
  const [a, b] = [from.split("/"), to.split("/")];
  const depth = a.findIndex((part, index) => part !== b[index]) + 1;
  return [a, b].map((parts) => parts.slice(0, depth).join("/"));
}

test("no two folders import each other, directly or through others", () => {
  const edges = imports
    .filter(([from]) => !ENTRY_POINT.test(from))
    .map((ends) => [...siblings(...ends), ends]);
  let left = edges;
  // An import of something that imports nothing, or by something that nothing imports, is in no cycle.
  for (let before = Infinity; left.length < before; ) {
    before = left.length;
    const [importers, imported] = [0, 1].map((end) => new Set(left.map((edge) => edge[end])));
    left = left.filter(([from, to]) => importers.has(to) && imported.has(from));
  }
  expect(edges.length).toBeGreaterThan(1000);
  expect(left.map(([, , ends]) => ends.join(" imports "))).toEqual([]);
});

test("nothing outside a game's folder imports from it", () => {
  const gameOf = (path) => BUILT_IN_IDS.find((id) => path.startsWith(`games/${id}/`));
  expect(imports.filter(([from, to]) => gameOf(to) && gameOf(to) !== gameOf(from))).toEqual([]);
});
