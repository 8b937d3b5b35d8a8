// The server's CPU for 50 people at 25 tables of one lobby, and for the same people in 25 lobbies.
import { setTimeout as sleep } from "node:timers/promises";
import { keyInput } from "../../../games/arcade/rules/keys.ts";
import { isUnderWay } from "../../../shared/game-night/state.ts";
import { pick } from "../../../shared/games/random.ts";
import { report } from "../../support/bench.ts";
import { isOnTurn, legalCells } from "../../support/crests.ts";
import { watchMatches } from "../../support/matches.ts";
import { startBenchServer } from "./server.ts";

const [TABLES, TRIALS, MOST_RATIO] = [25, 3, 1.2];
const MOVE_MS = 400;
/** A real-time match that is still running by then is stopped. */
const LONGEST_MS = 10_000;

const workloads = [
  {
    name: "Crests",
    gameId: "crests",
    options: {},
    act: (player, random) =>
      isOnTurn(player) && player.watcher.match.play(pick(random, legalCells(player)) ?? 0),
  },
  {
    name: "Arcade's map for two",
    gameId: "arcade",
    options: { map: "duo" },
    act: ({ watcher: { match } }, random) =>
      match.input(
        keyInput(pick(random, ["Left", "Right", "Up"]), pick(random, [true, false])),
        performance.now(),
      ),
  },
];

/** From Start until every match has its result, so that starting, storing and scoring all count. */
async function playOnce(parties, players, act) {
  const random = { seed: 1 };
  const startedAtMs = performance.now();
  await Promise.all(parties.map(([host]) => host.matchRequest({ action: "start" })));
  const isPlaying = ({ watcher }) =>
    watcher.round().phase === "playing" && watcher.match?.seat !== null && watcher.match;
  const timers = players.map((player, index) =>
    setInterval(() => isPlaying(player) && act(player, random), MOVE_MS + index),
  );
  while (parties.some(([host]) => isUnderWay(host.gameNight)) && performance.now() - startedAtMs < LONGEST_MS)
    await sleep(100);
  timers.forEach(clearInterval);
  await Promise.all(parties.map(([host]) => host.matchRequest({ action: "stop" })));
}

async function trial({ gameId, options, act }, isOneLobby) {
  const server = await startBenchServer();
  const parties = [];
  while (parties.length < (isOneLobby ? 1 : TABLES))
    parties.push(await server.gather(gameId, isOneLobby ? 2 * TABLES : 2, options));
  if (isOneLobby) await parties[0][0].matchRequest({ action: "format", format: "tables" });
  const players = parties.flat().map((lobby) => ({ watcher: watchMatches(lobby) }));
  const bytes = () => server.bytesReceived().reduce((sum, each) => sum + each);
  // The first round warms the process up.
  await playOnce(parties, players, act);
  const [cpuBefore, bytesBefore] = [await server.cpuMs(), bytes()];
  await playOnce(parties, players, act);
  const figures = {
    cpuMs: (await server.cpuMs()) - cpuBefore,
    kB: (bytes() - bytesBefore) / players.length / 1000,
  };
  await server.close();
  return figures;
}

for (const workload of workloads) {
  const runs = [[], []];
  for (let count = 0; count < TRIALS; count++)
    for (const index of [0, 1]) runs[index].push(await trial(workload, index === 1));
  const [apart, together] = runs.map((each) => each.toSorted((a, b) => a.cpuMs - b.cpuMs)[TRIALS >> 1]);
  const described = ({ cpuMs, kB }, all) =>
    `${cpuMs.toFixed(0)} ms (of ${all.map((each) => each.cpuMs.toFixed(0)).join(", ")}) and ${kB.toFixed(1)} kB a player`;
  const ratio = together.cpuMs / apart.cpuMs;
  report(
    `${workload.name}: lobbies ${described(apart, runs[0])}; tables ${described(together, runs[1])}; ${ratio.toFixed(2)} times the CPU`,
    ratio <= MOST_RATIO,
  );
}
