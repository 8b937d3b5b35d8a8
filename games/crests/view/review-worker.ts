// Solves a finished game off the page's thread. It posts each move as it is proven, and null when it stops.
import { review } from "../rules/analysis.ts";
import type { Position } from "../rules/position.ts";

const DEADLINE_MS = 12_000;

addEventListener("message", ({ data }: MessageEvent<Position>) => {
  const endMs = performance.now() + DEADLINE_MS;
  for (const move of review(data, () => performance.now() > endMs)) postMessage(move);
  postMessage(null);
});
