// How long each game's picture takes, and how large it is. With a folder as its argument, it saves them there.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pictureOf } from "../../games/pictures.ts";
import { drawPicture } from "../../server/pictures/draw.ts";
import { finishedMatch } from "../support/finishes.ts";
import { games } from "../support/games.ts";

const RUNS = 5;
const party = ["Ada", "Bram", "Cleo", "Dov"];
const crowd = [...party, ...Array(21).fill(null)];
const cases = {
  "maze-small": finishedMatch("maze", party, { seed: 4, options: { size: "small" } }),
  "maze-medium": finishedMatch("maze", party),
  "maze-large-25": finishedMatch("maze", crowd, { options: { size: "large" } }),
  snake: finishedMatch("snake", party),
  chase: finishedMatch("chase", party.slice(0, 2)),
  crests: finishedMatch("crests", party.slice(0, 2), { seed: 3 }),
  arcade: finishedMatch("arcade", party.slice(0, 1)),
};

for (const [name, job] of Object.entries(cases)) {
  const runs = Array.from({ length: RUNS }, () => {
    const [before, startMs] = [process.cpuUsage(), performance.now()];
    const png = Buffer.from(
      drawPicture(games[job.log.setup.gameId], pictureOf(job.log.setup.gameId), { ...job, language: "en" })
        .png,
    );
    const { user, system } = process.cpuUsage(before);
    return { png, ms: performance.now() - startMs, cpuMs: (user + system) / 1000 };
  });
  const median = (key) => Math.round(runs.map((run) => run[key]).sort((a, b) => a - b)[RUNS >> 1]);
  const [{ png }] = runs;
  const size = `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}, ${Math.round(png.length / 1000)} kB`;
  console.log(
    `${name}: ${job.log.lastStep} steps, ${median("ms")} ms, ${median("cpuMs")} ms of CPU, ${size}`,
  );
  if (process.argv[2]) writeFileSync(join(process.argv[2], `${name}.png`), png);
}
