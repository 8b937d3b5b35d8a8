// The server's CPU for one real-time game, written with `defineGame` and on the low-level contract.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { encodeClientFrame, nextReceipt } from "../../../shared/netcode/frames.ts";
import { report } from "../../support/bench.ts";
import { startBenchServer } from "./server.ts";

const [LOBBIES, PLAYERS, TURNS_PER_SECOND, WARM_UP_MS, MEASURED_MS, ROUNDS] = [25, 8, 3, 10_000, 12_000, 3];
const MOST_RATIO = 1.5;
const TEMPLATE = readFileSync("templates/realtime/game.ts", "utf8");
const steer = (input) => ["steer", { x: (input % 3) - 1, y: Math.floor(input / 3) - 1 }];

function built(name, rules) {
  const folder = resolve(".cache/bench/games", name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "game.ts"), rules);
  cpSync("examples/tic-tac-toe/view.ts", join(folder, "view.ts"));
  execFileSync(process.execPath, ["dist/server/main.js", "build", folder]);
  return folder;
}

const contenders = [
  {
    name: "the low-level contract",
    id: "low-level",
    folder: built("low", readFileSync("tests/bench/kit/low-level.ts", "utf8")),
    inputOf: (input) => input,
  },
  { name: "defineGame", id: "my-game", folder: built("kit", TEMPLATE), inputOf: steer },
  {
    name: "defineGame with a view",
    id: "my-game",
    folder: built(
      "view",
      TEMPLATE.replace("  actions: {", "  view: (state, seat) => ({ ...state, seat }),\n  actions: {"),
    ),
    inputOf: steer,
  },
];

async function trial({ id, folder, inputOf }) {
  const server = await startBenchServer({ GAMES: folder });
  const players = [];
  for (let count = 0; count < LOBBIES; count++) players.push(await server.gather(id, PLAYERS));
  for (const [host] of players) await host.matchRequest({ action: "start" });
  let bytes = 0;
  const timers = players.flat().map((lobby, index) => {
    let receipt = 0;
    lobby.on("matchFrame", ({ length }) => (bytes += length));
    function turn() {
      receipt = nextReceipt(receipt);
      lobby.sendMatchFrame(
        encodeClientFrame({
          kind: "input",
          epoch: 1,
          receipt,
          tick: 0,
          input: inputOf(Math.floor(Math.random() * 9)),
        }),
      );
    }
    return setInterval(turn, 1000 / TURNS_PER_SECOND + (index % 21) - 10);
  });
  await sleep(WARM_UP_MS);
  const [cpuBefore, bytesBefore] = [await server.cpuMs(), bytes];
  await sleep(MEASURED_MS);
  const playerSeconds = (LOBBIES * PLAYERS * MEASURED_MS) / 1000;
  const figures = {
    cpuUs: (1000 * ((await server.cpuMs()) - cpuBefore)) / playerSeconds,
    bytes: (bytes - bytesBefore) / playerSeconds,
  };
  if (players.some(([{ gameNight }]) => gameNight.matches[0]?.phase !== "playing"))
    throw new Error("A match did not last.");
  timers.forEach(clearInterval);
  await server.close();
  return figures;
}

const runs = contenders.map(() => []);
for (let round = 0; round < ROUNDS; round++)
  for (const [index, contender] of contenders.entries()) runs[index].push(await trial(contender));
const medians = runs.map((each) => each.toSorted((a, b) => a.cpuUs - b.cpuUs)[ROUNDS >> 1]);
for (const [index, { cpuUs, bytes }] of medians.entries()) {
  const ratio = cpuUs / medians[0].cpuUs;
  const all = runs[index].map((run) => run.cpuUs.toFixed(0)).join(", ");
  report(
    `${contenders[index].name}: ${cpuUs.toFixed(0)} µs (of ${all}) and ${bytes.toFixed(0)} bytes a player a second, ${ratio.toFixed(2)} times the CPU`,
    index !== 1 || ratio <= MOST_RATIO,
  );
}
