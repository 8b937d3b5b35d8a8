// Plain JavaScript, because it runs before anything is installed or compiled.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { nodeProblem } from "./check-node.js";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const sourceFolders = ["activity", "assets", "bot", "games", "kit", "sandbox", "server", "shared"];

const require = createRequire(import.meta.url);
const configFile = join(root, "vite.config.ts");
const stampFile = join(root, "dist", "stamp");

/**
 * @typedef {object} Options
 * @property {boolean} [withDevTools] Whether to install what tests need too.
 * @property {import("vite").Plugin[]} [plugins] Added to the pages' bundles.
 * @property {boolean} [bundlesApart] In another process, because the bundler never gives its memory back.
 */

/**
 * @param {string} name
 * @param {string} version
 * @returns {boolean}
 */
function isInstalled(name, version) {
  return (require.resolve.paths(name) ?? []).some((folder) => {
    const manifest = join(folder, name, "package.json");
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
  });
}

/**
 * @param {Options} options
 * @returns {void}
 */
function installIfNeeded({ withDevTools }) {
  // Only a checkout has the lock file; anywhere else, npm has installed our dependencies with us.
  if (!existsSync(join(root, "package-lock.json"))) return;
  const { dependencies, devDependencies } = require("../package.json");
  const wanted = Object.entries({ ...dependencies, ...(withDevTools ? devDependencies : {}) });
  if (wanted.every(([name, version]) => isInstalled(name, version))) return;
  console.error("Installing dependencies...");
  const command = `npm ci --no-audit --no-fund ${withDevTools ? "--include=dev" : ""}`;
  if (spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] }).status !== 0) {
    throw new Error("Could not install the dependencies; npm's reason is above.");
  }
}

/** @returns {string} */
function hashSources() {
  const files = [...sourceFolders, "bin"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  const hash = createHash("sha256");
  for (const file of [...files.sort(), "package.json", "tsconfig.json", "vite.config.ts"]) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** @returns {void} */
function clearStamp() {
  try {
    mkdirSync(dirname(stampFile), { recursive: true });
    writeFileSync(stampFile, "");
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    throw new Error(
      `Moulin has to bundle itself, and cannot write in ${root} (${code}). ` +
        "Run `moulin --version` once as that folder's owner, or install the release tarball.",
    );
  }
}

/**
 * From a copy, because TypeScript writes nothing for what it imports inside node_modules.
 * @returns {void}
 */
function writeTypes() {
  const copy = mkdtempSync(join(tmpdir(), "moulin-types-"));
  for (const path of ["activity", "assets", "kit", "shared", "tsconfig.json"])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  const types = join(root, "dist", "types");
  rmSync(types, { recursive: true, force: true });
  const compiler = join(dirname(require.resolve("typescript/package.json")), "bin", "tsc");
  const words = [compiler, "-p", "kit", "--outDir", types];
  const { status } = spawnSync(process.execPath, words, { cwd: copy, stdio: ["ignore", 2, 2] });
  rmSync(copy, { recursive: true });
  if (status !== 0) throw new Error("Could not write the libraries' types.");
}

/** @returns {boolean} False if the other process failed, and has said why. */
function bundleApart() {
  const script = join(root, "bin", "bundle.js");
  const { status, signal, error } = spawnSync(process.execPath, [script], { stdio: ["ignore", 2, 2] });
  // One that never started, or was killed for want of memory, has said nothing.
  if (status === null) throw new Error(`Bundling was cut short (${signal ?? error?.message}).`);
  return status === 0;
}

/**
 * @param {Options} options
 * @returns {Promise<boolean>} False if another process failed, and has said why.
 */
async function bundleIfStale({ plugins = [], bundlesApart }) {
  const stamp = [hashSources(), ...plugins.map(({ name }) => name)].join(" ");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return true;
  if (bundlesApart) return bundleApart();
  clearStamp();
  console.error("Bundling...");
  const { build } = await import("vite");
  // Inside node_modules Vite reads no tsconfig.json, and would compile the pages for React.
  const common = { configFile, oxc: { jsx: { importSource: "preact" } } };
  for (const mode of ["server", "client", "node-client", "kit"])
    await build({ ...common, mode, build: { rolldownOptions: { cwd: root } } });
  // The pages hold other people's code, which a release carries without its packages.
  for (const mode of ["activity", "sandbox"])
    await build({ ...common, mode, plugins, build: { license: { fileName: "LICENSES.md" } } });
  writeTypes();
  writeFileSync(stampFile, stamp);
  return true;
}

/**
 * Installs and bundles whatever is missing or stale. Resolves to whether that worked, having said why not.
 * @param {Options} options
 * @returns {Promise<boolean>}
 */
export async function prepare(options = {}) {
  try {
    // A release has its bundle, and no sources.
    if (!existsSync(configFile)) return true;
    const problem = nodeProblem(process.versions.node, true);
    if (problem !== null) throw new Error(problem);
    installIfNeeded(options);
    return await bundleIfStale(options);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return false;
  }
}
