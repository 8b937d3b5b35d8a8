import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { bundled } from "../../../server/paths.ts";
import { scratchFolder, startServer } from "../../support/moulin.ts";

const root = bundled("..");
const manual = (page) => readFileSync(join(root, "docs", page), "utf8");

/** A project of someone else's, with Moulin as its dependency. */
function project(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules", "moulin"), "junction");
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test("the library is under 10 kB gzipped, and imports nothing", async () => {
  const source = await (await fetch(`${(await startServer()).url}/client.js`)).text();
  expect(gzipSync(source).length).toBeLessThan(10_000);
  expect(source).not.toMatch(/\bimport\b/);
});

test("its types reach another project, and refuse a wrong call", () => {
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2022", types: [] };
  const folder = project({
    "sample.mts": `import { connect } from "moulin/client";
      const relay = await connect({ url: "http://localhost:3000", auth: { guest: "Ada" } });
      (await relay.createLobby()).send("text");`,
    "tsconfig.json": JSON.stringify({ compilerOptions }),
  });
  const { stdout } = spawnSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "-p", "."], {
    cwd: folder,
    encoding: "utf8",
  });
  expect(stdout.trim().split("\n")).toEqual([
    expect.stringMatching(/sample.mts.*'string' is not assignable.*Uint8Array/),
  ]);
});

const sheet = join(process.env.REFERENCE_DIR ?? "", "discord", "game-sdk.md");
test("the migration table names every function and event of the Game SDK", ({ skip }) => {
  skip(!existsSync(sheet), "REFERENCE_DIR has no discord/game-sdk.md");
  const firstCells = readFileSync(sheet, "utf8").match(/^\| (?!Function|Route|POST|PATCH)[^|]+/gm);
  const names = firstCells.flatMap((cell) => cell.replace(/\(.*?\)/g, "").match(/\b[A-Z]\w+/g));
  expect(names.length).toBeGreaterThan(70);
  expect(
    names.filter((name) => !new RegExp(`^\\| [^|]*\\b${name}\\b`, "m").test(manual("game-sdk.md"))),
  ).toEqual([]);
});

test("the protocol's page explains every error code", () => {
  const codes = readFileSync(join(root, "shared/protocol/errors.ts"), "utf8").match(/(?<=\| ")[a-z-]+/g);
  expect(codes.filter((code) => !manual("protocol.md").includes(`\`${code}\``))).toEqual([]);
});
