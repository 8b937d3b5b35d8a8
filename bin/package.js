// Writes two tarballs, in the current folder or the one named: the client library alone, and the release, which is the
// bundle with no sources or build tools.
// A plain `npm pack` has both, because that is how npm installs from git.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { prepare, root } from "./prepare.js";

const CONTENTS = [
  "bin/check-node.js",
  "bin/moulin.js",
  "bin/prepare.js",
  "dist",
  "docs",
  "examples",
  "templates",
  ".env.example",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  "LICENSE",
  "README.md",
];

/** The server names these only to find them in a game's project. */
const PROJECTS_OWN = ["vite", "pixi.js"];
/** So that examples/quick-draw builds in a project that has installed Moulin. */
const FOR_EXAMPLES = ["@discord/embedded-app-sdk"];

/**
 * Keeps the packages that the server's bundle imports, or reads a file from.
 * @param {Record<string, string>} dependencies
 * @returns {Record<string, string>}
 */
function neededAtRunTime(dependencies) {
  const folder = join(root, "dist", "server");
  const code = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".js"))
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");
  return Object.fromEntries(
    Object.entries(dependencies).filter(
      ([name]) =>
        FOR_EXAMPLES.includes(name) ||
        (!PROJECTS_OWN.includes(name) && new RegExp(`["\`]${name}["/]`).test(code)),
    ),
  );
}

/**
 * @param {object} manifest
 * @param {readonly string[]} paths
 * @param {1 | 2} output Where the tarball's name is printed. Scripts read the release's from the standard output.
 * @returns {void}
 */
function pack(manifest, paths, output) {
  const stage = mkdtempSync(join(tmpdir(), "moulin-release-"));
  for (const path of paths) cpSync(join(root, path), join(stage, path), { recursive: true });
  writeFileSync(join(stage, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  const env = { ...process.env, npm_config_pack_destination: resolve(process.argv[2] ?? ".") };
  const { status } = spawnSync("npm pack --loglevel=warn", {
    cwd: stage,
    env,
    shell: true,
    stdio: ["ignore", output, 2],
  });
  rmSync(stage, { recursive: true });
  if (status !== 0) process.exit(status ?? 1);
}

if (!(await prepare())) process.exit(1);

const { files, scripts, devDependencies, dependencies, ...manifest } = JSON.parse(
  readFileSync(join(root, "package.json"), "utf8"),
);
const { version, license, type, engines } = manifest;
pack(
  {
    name: "moulin-client",
    description: "Lobbies, messages and invitations from a Moulin server, in browsers and in Node.",
    ...{ version, license, type, engines },
    sideEffects: false,
    exports: { ".": manifest.exports["./client"] },
    dependencies: { ws: dependencies.ws },
  },
  ["dist/client", "dist/types/shared", "docs/relay.md", "LICENSE"],
  2,
);
pack(
  { ...manifest, scripts: { start: scripts.start }, dependencies: neededAtRunTime(dependencies) },
  CONTENTS,
  1,
);
