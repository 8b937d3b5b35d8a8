// Restarts Moulin whenever a source file is saved. The launcher bundles again on each start.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { root, sourceFolders } from "./prepare.js";

const SETTLE_MS = 150;

/** @returns {import("node:child_process").ChildProcess} */
const start = () => spawn(process.execPath, [join(root, "bin", "moulin.js"), "start"], { stdio: "inherit" });

let server = start();
let restarts = Promise.resolve();
/** @type {NodeJS.Timeout | undefined} */
let settling;

/** @returns {Promise<void>} */
async function restart() {
  if (server.kill()) await once(server, "exit");
  server = start();
}

for (const folder of sourceFolders) {
  watch(join(root, folder), { recursive: true }, () => {
    clearTimeout(settling);
    settling = setTimeout(() => {
      restarts = restarts.then(restart);
    }, SETTLE_MS);
  });
}
process.once("SIGTERM", () => {
  server.kill();
  process.exit();
});
