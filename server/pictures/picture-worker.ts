// Re-runs matches and draws them, one at a time, off the thread that ticks the matches.
import { parentPort } from "node:worker_threads";
import { lowerThreadPriority } from "../thread-priority.ts";
import type { PictureJob } from "./draw.ts";

lowerThreadPriority();
// Only now, so that loading the painters gives way to ticks too.
const { drawPicture } = await import("./draw.ts");

parentPort?.on("message", (job: PictureJob) => parentPort?.postMessage(drawPicture(job)));
