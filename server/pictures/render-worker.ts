// Re-runs matches and draws them, one at a time, off the thread that ticks the matches.
import { parentPort } from "node:worker_threads";
import { lowerThreadPriority } from "../thread-priority.ts";
import type { PictureJob } from "./renderer.ts";

lowerThreadPriority();
// Only now, so that loading the painters gives way to ticks too.
const { drawPicture } = await import("./draw.ts");
const { builtInGames } = await import("../../games/server.ts");
const { pictureOf } = await import("../../games/pictures.ts");

parentPort?.on("message", (job: PictureJob) => {
  const { gameId } = job.log.setup;
  parentPort?.postMessage(drawPicture(builtInGames.get(gameId), pictureOf(gameId), job));
});
