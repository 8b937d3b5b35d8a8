// Writes the release tarball, in the current folder or the one named: the bundle, with no sources or build tools.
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
  ".env.example",
  "CHANGELOG.md",
  "LICENSE",
  "README.md",
];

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
    Object.entries(dependencies).filter(([name]) => new RegExp(`["\`]${name}["/]`).test(code)),
  );
}

if (!(await prepare())) process.exit(1);

const { files, scripts, devDependencies, dependencies, ...manifest } = JSON.parse(
  readFileSync(join(root, "package.json"), "utf8"),
);
const release = {
  ...manifest,
  scripts: { start: scripts.start },
  dependencies: neededAtRunTime(dependencies),
};
const stage = mkdtempSync(join(tmpdir(), "moulin-release-"));
for (const path of CONTENTS) cpSync(join(root, path), join(stage, path), { recursive: true });
writeFileSync(join(stage, "package.json"), `${JSON.stringify(release, null, 2)}\n`);

const env = { ...process.env, npm_config_pack_destination: resolve(process.argv[2] ?? ".") };
const { status } = spawnSync("npm pack --loglevel=warn", { cwd: stage, env, shell: true, stdio: "inherit" });
rmSync(stage, { recursive: true });
process.exitCode = status ?? 1;
