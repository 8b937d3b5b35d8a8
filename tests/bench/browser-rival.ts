// Times one player's keys on another's screen. Both pages read the system's clock, so their times can be compared.
import { setTimeout as sleep } from "node:timers/promises";
import { isWalkable } from "../../games/maze/rules/terrain.ts";
import { Direction, moved, opposite } from "../../shared/games/grid.ts";
import { wayOut } from "../support/maze.ts";
import { ARROWS, ownKnight, stepOut } from "../support/pages.ts";

/** The step out and the step back, with time to come to rest. */
const WALK_MS = 500;

/** Runs in the page. Notes each key press, and on each frame how far apart the two knights' name tags are. */
function startRecording() {
  window.recording = { presses: [], frames: [] };
  const tags = [...document.querySelectorAll(".stage-tag")];
  const note = ({ timeStamp }) => recording.presses.push(Date.now() - (performance.now() - timeStamp));
  addEventListener("keydown", note, { capture: true });
  // The stage asks for its next frame first, so it has drawn by the time that this runs.
  requestAnimationFrame(function onFrame() {
    const [first, second] = tags.map(({ style }) => new DOMMatrix(style.transform).e);
    recording.frames.push({ atMs: Date.now(), x: first - second });
    requestAnimationFrame(onFrame);
  });
}

const sideStep = (page) =>
  [Direction.right, Direction.left].find((side) =>
    isWalkable(page.match.world, moved(ownKnight(page), side)),
  );

/** Tags that overlap are stacked, which hides a step up or down. So the knights go to a passage that runs across. */
async function walkToPassage(page) {
  while (wayOut(page.match.world, ownKnight(page)) !== Direction.right)
    await stepOut(page, (direction) => page.keyboard.press(ARROWS[direction]));
}

/** When the knight first leaves its place on a screen, and when it first comes back from its furthest point. */
function movesIn(frames, { fromMs, untilMs, side }) {
  const rest = frames.findLast(({ atMs }) => atMs < fromMs).x;
  const away = ({ x }) => (side === Direction.right ? x - rest : rest - x);
  const during = frames.filter(({ atMs }) => atMs >= fromMs && atMs < untilMs);
  const furthest = Math.max(...during.map(away));
  const turn = during[during.findLastIndex((frame) => away(frame) === furthest) + 1];
  return {
    startMs: during.find((frame) => away(frame) > 0)?.atMs ?? Infinity,
    turnMs: turn?.atMs ?? Infinity,
  };
}

/**
 * The player, in seat 0, taps a key at rest, and the opposite key during that step. The rival stands still.
 * A move that is never seen takes an infinite time.
 */
export async function timeMoves(player, rival, roundTripMs, count) {
  const pages = [player, rival];
  await Promise.all(pages.map(walkToPassage));
  await Promise.all(pages.map((page) => page.evaluate(startRecording)));
  // For the cameras to come to rest.
  await sleep(1500);
  const sides = [];
  while (sides.length < count) {
    const side = sideStep(player);
    sides.push(side);
    await player.keyboard.press(ARROWS[side]);
    await sleep(30 + Math.random() * 50);
    await player.keyboard.press(ARROWS[opposite(side)]);
    // Presses fall anywhere in a frame and in a tick.
    await sleep(WALK_MS + 1.5 * roundTripMs + Math.random() * 50);
  }
  const [own, seen] = await Promise.all(pages.map((page) => page.evaluate(() => window.recording)));
  const moves = sides.map((side, index) => {
    const [fromMs, backMs, untilMs = Infinity] = own.presses.slice(2 * index);
    const [here, there] = [own, seen].map(({ frames }) => movesIn(frames, { fromMs, untilMs, side }));
    return {
      startMs: there.startMs - fromMs,
      turnMs: there.turnMs - backMs,
      ownTurnMs: here.turnMs - backMs,
    };
  });
  const seconds = (seen.frames.at(-1).atMs - seen.frames[0].atMs) / 1000;
  return { moves, framesPerSecond: seen.frames.length / seconds };
}
