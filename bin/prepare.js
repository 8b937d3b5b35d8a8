// Plain JavaScript, because it runs before anything is installed or compiled.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const sourceFolders = ["activity", "assets", "bot", "server", "shared"];

const require = createRequire(import.meta.url);
const stampFile = join(root, "dist", "stamp");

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
 * @param {boolean} withDevTools
 * @returns {void}
 */
function installIfNeeded(withDevTools) {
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
  const files = sourceFolders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  const hash = createHash("sha256");
  for (const file of [...files.sort(), "package.json", "vite.config.ts"]) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** @returns {Promise<void>} */
async function bundleIfStale() {
  const stamp = hashSources();
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  console.error("Bundling...");
  rmSync(stampFile, { force: true });
  const { build } = await import("vite");
  for (const mode of ["server", "client", "activity", "sandbox"]) {
    await build({ configFile: join(root, "vite.config.ts"), mode });
  }
  const compiler = join(dirname(require.resolve("typescript/package.json")), "bin", "tsc");
  const types = spawnSync(process.execPath, [compiler, "-p", "shared/client"], {
    cwd: root,
    stdio: [0, 2, 2],
  });
  if (types.status !== 0) throw new Error("Could not write the client library's types.");
  writeFileSync(stampFile, stamp);
}

/**
 * Installs and bundles whatever is missing or stale, or exits with the reason.
 * @param {{ withDevTools: boolean }} options
 * @returns {Promise<void>}
 */
export async function prepare({ withDevTools }) {
  try {
    const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
    if (major < 20 || (major === 20 && minor < 19)) {
      throw new Error(`Moulin needs Node 20.19 or later, and this is ${process.versions.node}.`);
    }
    installIfNeeded(withDevTools);
    await bundleIfStale();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
