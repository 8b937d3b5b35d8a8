import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe } from "vitest";
import { follow } from "./cli.ts";

export const PACKAGE = fileURLToPath(new URL("../../clients/python", import.meta.url));

/** Debian's packages are for its own Python, which may not be the first on the path. */
const program = [process.env.PYTHON ?? "python3", "/usr/bin/python3"].find(
  (each) => spawnSync(each, ["-c", "import websocket, pygame"]).status === 0,
);
if (program === undefined) {
  const reason = "No Python has websocket-client and pygame. Install them, or name another with PYTHON.";
  if (process.env.CI) throw new Error(reason);
  console.warn(`Skipping the Python tests. ${reason}`);
}

export const describeInPython = describe.skipIf(program === undefined);

export function python(args, env = {}) {
  const shared = {
    PATH: process.env.PATH,
    PYTHONPATH: PACKAGE,
    PYTHONUNBUFFERED: "1",
    SDL_VIDEODRIVER: "dummy",
  };
  return follow(spawn(program, args, { env: { ...shared, ...env } }));
}
