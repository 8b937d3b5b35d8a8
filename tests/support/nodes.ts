import { expect } from "vitest";
import { ADMIN_KEY, adminOf } from "./admin.ts";
import { skippableClock } from "./clock.ts";
import { startServer } from "./moulin.ts";

export const healthOf = async ({ url }) => (await fetch(`${url}/healthz`)).json();

export async function allLinked(nodes) {
  for (const node of nodes)
    await expect.poll(async () => (await healthOf(node)).node?.peers).toBe(nodes.length - 1);
}

/** Servers in this process that share a new PostgreSQL database. Each has the admin routes. */
export async function startNodes(
  postgres,
  count,
  { env = {}, limits = {}, clock = skippableClock(), games = undefined } = {},
) {
  const shared = { ...env, ADMIN_KEY, DATABASE_URL: await postgres.newDatabase() };
  const servers = await Promise.all(
    Array.from({ length: count }, () => startServer({ env: shared, limits, clock, games })),
  );
  await allLinked(servers);
  return servers.map((server) => {
    const admin = adminOf(server);
    const mint = async (userId, more = {}) =>
      (await admin("POST", "/tokens", { userId, name: userId, ...more })).body.token;
    return { ...server, env: shared, admin, mint };
  });
}
