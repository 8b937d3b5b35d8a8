// Whether computers that think make other matches stutter: `npm run bench:thinking`.
// It runs the production server in a process of its own, and times a maze's ticks as a client gets them.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "../../server/node-client.ts";
import { crestsRules } from "../../shared/games/crests/rules.ts";
import { mazeRules } from "../../shared/games/maze/index.ts";
import { quantile } from "../../shared/netcode/tracking-clock.ts";
import { sit, startGame } from "../support/matches.ts";

const GAMES = 10;
const PHASE_MS = 20_000;

async function addressOf(server) {
  let output = "";
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    output += chunk;
    const address = /http:\/\/[\w.]+:\d+/.exec(output);
    if (address) return address[0];
  }
  throw new Error("The server did not start.");
}

/** How late each tick came, against the one that came soonest. */
async function lateness({ lobby, watcher }) {
  const offsets = [];
  const stop = lobby.on("matchFrame", () => {
    const { kind, tick } = watcher.frames.at(-1);
    if (kind === "tick") offsets.push(performance.now() - (tick * 1000) / mazeRules.ticksPerSecond);
  });
  await sleep(PHASE_MS);
  stop();
  return offsets.map((offset) => offset - Math.min(...offsets));
}

/** Answers the computer at once and then starts afresh, so that it is always in its longest searches. */
async function keepThinking({ lobby, watcher, ask }, waits) {
  let movedAtMs = null;
  lobby.on("matchFrame", () => {
    const { match } = watcher;
    if (match.seat !== crestsToMove(match)) return;
    if (movedAtMs !== null) waits.push(performance.now() - movedAtMs);
    const isEarly = match.moves.length < 8;
    movedAtMs = isEarly ? performance.now() : null;
    if (isEarly) for (let cell = 0; match.play(cell) !== null; ) cell++;
    else ask("restart").catch(() => {});
  });
  await startGame(lobby, "crests", { strength: "hard" });
}

const crestsToMove = ({ world, state }) => crestsRules.rivalry.toMove(world, state);
const spread = (samples) => [0.5, 0.99, 1].map((share) => quantile(samples, share).toFixed(1)).join(" / ");

const dataDir = mkdtempSync(join(tmpdir(), "moulin-"));
const env = { PORT: "0", SANDBOX: "off", DATA_DIR: dataDir };
const server = spawn(process.execPath, [join(process.cwd(), "bin/moulin.js")], {
  cwd: dataDir,
  env,
  stdio: ["ignore", "pipe", "inherit"],
});
const relays = [];
try {
  const url = await addressOf(server);
  for (let index = 0; index <= GAMES; index++) relays.push(await connect({ url, auth: { guest: "Bench" } }));
  const [runner, ...rivals] = await Promise.all(relays.map((relay) => sit(relay)));
  await startGame(runner.lobby, "maze", { computers: "none" });
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}. Median / p99 / worst, in ms.`);
  console.log(`Ticks late, alone: ${spread(await lateness(runner))}`);
  const waits = [];
  await Promise.all(rivals.map((rival) => keepThinking(rival, waits)));
  console.log(`Ticks late, beside ${GAMES} hard games: ${spread(await lateness(runner))}`);
  console.log(`Wait for the computer, over ${waits.length} moves: ${spread(waits)}`);
} finally {
  for (const relay of relays) relay.close();
  server.once("exit", () => {
    rmSync(dataDir, { recursive: true });
    process.exit();
  });
  server.kill();
}
