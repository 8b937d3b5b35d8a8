import { spawn } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "vitest";
import { folderWith, follow } from "./cli.ts";
import { freePort, unprivileged } from "./postgres-server.ts";

const program = ["/usr/sbin", ...(process.env.PATH ?? "").split(delimiter)]
  .map((folder) => join(folder, "pgbouncer"))
  .find((path) => existsSync(path));

export const hasPgBouncer = program !== undefined;
if (!hasPgBouncer) {
  const advice = "Install it (on Debian: apt install pgbouncer).";
  if (process.env.CI === "true") throw new Error(`No PgBouncer was found. ${advice}`);
  process.stderr.write(`Skipping PgBouncer tests. ${advice}\n`);
}

/** Resolves to the URL of the same database, behind a PgBouncer with its default settings but for the mode. */
export async function behindPgBouncer(databaseUrl, poolMode) {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const folder = folderWith({
    users: `"${url.username}" "${url.password}"\n`,
    "pgbouncer.ini": `[databases]
* = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = ${poolMode}
`,
  });
  chmodSync(folder, 0o755);
  const run = follow(spawn(program, ["pgbouncer.ini"], { ...unprivileged(), cwd: folder }), folder);
  await expect.poll(() => run.errors).toContain("process up");
  url.port = String(port);
  return url.href;
}
