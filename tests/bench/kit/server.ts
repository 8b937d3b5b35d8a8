// A server process for a benchmark, with players on real sockets.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebSocket } from "ws";
import { Relay } from "../../../shared/client/relay.ts";

const ADMIN_KEY = "benchmark-benchmark-benchmark-benchmark";
const headers = { authorization: `Bearer ${ADMIN_KEY}` };

export async function startBenchServer(settings = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "moulin-bench-"));
  const env = { PORT: "0", SANDBOX: "off", ADMIN_KEY, ...settings };
  const child = spawn(process.execPath, [join(process.cwd(), "dist/server/main.js")], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [, url] = /(http\S+)\/healthz/.exec(String((await once(child.stdout, "data"))[0]));
  const [relays, sockets] = [[], []];

  async function player() {
    const body = JSON.stringify({ userId: `player-${relays.length}`, name: "Player" });
    const { token } = await (await fetch(`${url}/api/tokens`, { method: "POST", headers, body })).json();
    const open = (address) => new WebSocket(address).on("upgrade", ({ socket }) => sockets.push(socket));
    relays.push(await Relay.connect({ url, auth: { token } }, open));
    return relays.at(-1);
  }

  return {
    /** Resolves to each player's lobby, with the game chosen. */
    async gather(gameId, players, options = {}) {
      const lobbies = [await (await player()).createLobby({ capacity: players })];
      while (lobbies.length < players) lobbies.push(await (await player()).joinLobby(lobbies[0].code));
      await lobbies[0].matchRequest({ action: "choose", gameId, options });
      return lobbies;
    },
    /** By player, with WebSocket framing. */
    bytesReceived: () => sockets.map(({ bytesRead }) => bytesRead),
    /** Of the whole process, with its threads. */
    async cpuMs() {
      const metrics = await (await fetch(`${url}/metrics`, { headers })).text();
      return 1000 * Number(/^process_cpu_seconds_total (\S+)/m.exec(metrics)[1]);
    },
    async close() {
      for (const relay of relays) relay.close();
      child.kill();
      await once(child, "exit");
      rmSync(cwd, { recursive: true });
    },
  };
}
