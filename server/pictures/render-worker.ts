// Re-runs matches and draws them, one at a time, off the thread that ticks the matches.
import { parentPort } from "node:worker_threads";
import { lowerThreadPriority } from "../thread-priority.ts";
import type { PictureJob } from "./renderer.ts";

lowerThreadPriority();
// Only now, so that loading the painters gives way to ticks too.
const { drawPicture } = await import("./draw.ts");
const { builtInGames } = await import("../../games/server.ts");
const { pictureOf } = await import("../../games/pictures.ts");

const { gameFromSource } = await import("../games/install.ts");

parentPort?.on("message", async (job: PictureJob) => {
  parentPort?.postMessage(
    drawPicture(await gameFromSource(builtInGames, job.source), pictureOf(job.source.id), job),
  );
});
