// Bundles and restarts Moulin whenever a source file is saved. Its open pages then reload.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { prepare, root, sourceFolders } from "./prepare.js";

const SETTLE_MS = 150;

/** @type {import("vite").Plugin} */
const reloadPages = {
  name: "reload-pages",
  transform: {
    filter: { id: /\/main\.tsx$/ },
    handler: (code) => `${code}\nimport ${JSON.stringify(join(root, "bin", "reload.js"))};`,
  },
};

/** @type {import("node:child_process").ChildProcess | undefined} */
let server;
/** @type {NodeJS.Timeout | undefined} */
let settling;

/** @returns {Promise<void>} */
async function restart() {
  if (server?.kill()) await once(server, "exit");
  if (!(await prepare({ plugins: [reloadPages] }))) return console.error("Waiting for the next save.");
  server = spawn(process.execPath, [join(root, "dist", "server", "main.js"), "start"], { stdio: "inherit" });
}

let restarts = restart();
for (const folder of sourceFolders) {
  watch(join(root, folder), { recursive: true }, () => {
    clearTimeout(settling);
    settling = setTimeout(() => {
      restarts = restarts.then(restart);
    }, SETTLE_MS);
  });
}
for (const signal of ["SIGTERM", "SIGHUP"])
  process.once(signal, () => {
    server?.kill();
    process.exit();
  });
