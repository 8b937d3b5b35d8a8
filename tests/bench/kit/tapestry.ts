// What a picture of Tapestry costs with 25 people, and how soon they see a stroke.
import { setTimeout as sleep } from "node:timers/promises";
import { CELLS, WIDTH } from "../../../games/tapestry/rules/canvas.ts";
import { joinMatch } from "../../../kit/client.ts";
import { report } from "../../support/bench.ts";
import { startBenchServer } from "./server.ts";

const [PLAYERS, WARM_UP_MS, MEASURED_MS, ROUNDS] = [25, 8000, 20_000, 3];
/** As the view sends them, from a pointer that moves on each of 60 frames a second. */
const [PART_MS, CELLS_IN_PART, PARTS_IN_STROKE] = [50, 3, 20];
const GUESS_MS = 5000;
const [MOST_BYTES, MOST_DELAY_MS] = [3000, 150];

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

async function trial() {
  const server = await startBenchServer();
  const lobbies = await server.gather("tapestry", PLAYERS);
  await lobbies[0].matchRequest({ action: "start" });
  const matches = await Promise.all(lobbies.map((lobby) => joinMatch(lobby)));
  const drawer = matches.find(({ seat, view }) => seat === view.drawer);
  const guessers = matches.filter((match) => match !== drawer);
  await drawer.act("choose", 0);

  const sentAtMs = [];
  let delays = [];
  const timers = guessers.map((match, index) => {
    let seen = 0;
    match.on("view", ({ marks }) => {
      const parts = marks.reduce((sum, { cells }) => sum + cells.length, 0) / CELLS_IN_PART;
      while (seen < parts) delays.push(performance.now() - sentAtMs[seen++]);
    });
    return setInterval(() => match.act("guess", { text: "a windmill?" }), GUESS_MS + 40 * (index - 12));
  });
  function drawPart() {
    const part = sentAtMs.push(performance.now());
    const cells = Array.from({ length: CELLS_IN_PART }, (_, index) => (part * 7 + index * WIDTH) % CELLS);
    drawer.act("stitch", { id: Math.floor(part / PARTS_IN_STROKE), tool: "medium", thread: 3, cells });
  }
  timers.push(setInterval(drawPart, PART_MS));

  await sleep(WARM_UP_MS);
  delays = [];
  const [cpuBefore, bytesBefore] = [await server.cpuMs(), server.bytesReceived()];
  await sleep(MEASURED_MS);
  const bytes = server.bytesReceived().map((total, index) => total - bytesBefore[index]);
  const figures = {
    share: ((await server.cpuMs()) - cpuBefore) / MEASURED_MS,
    bytes: (1000 * Math.max(...bytes.filter((_, index) => matches[index] !== drawer))) / MEASURED_MS,
    medianMs: percentile(delays, 0.5),
    slowMs: percentile(delays, 0.99),
  };
  if (drawer.view.phase !== "drawing") throw new Error("The picture did not last.");
  timers.forEach(clearInterval);
  await server.close();
  return figures;
}

const runs = [];
for (let round = 0; round < ROUNDS; round++) runs.push(await trial());
const median = (name) =>
  percentile(
    runs.map((run) => run[name]),
    0.5,
  );
report(`Server CPU: ${(100 * median("share")).toFixed(1)}% of a core`, true);
report(`To a guesser: ${median("bytes").toFixed(0)} bytes a second`, median("bytes") < MOST_BYTES);
report(
  `From sending a part until a guesser has it: ${median("medianMs").toFixed(1)} ms, and ${median("slowMs").toFixed(1)} at p99`,
  PART_MS + median("slowMs") < MOST_DELAY_MS,
);
