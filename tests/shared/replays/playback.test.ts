import { expect, test, vi } from "vitest";
import { randomBelow } from "../../../shared/games/random.ts";
import { Rerun } from "../../../shared/netcode/rerun.ts";
import { Playback } from "../../../shared/replays/playback.ts";
import { readReplay } from "../../support/games.ts";
import { setupOf } from "../../support/matches.ts";
import { pinnedJson, pinnedNames, pinnedText, playedReplay } from "../../support/replays.ts";

const [never, always] = [() => false, () => true];

function expectSeeksToAgree(replay) {
  const run = new Rerun(replay.rules, replay);
  const states = [run.state, ...run.steps()];
  const playback = new Playback(replay, () => {});
  const random = { seed: 1 };
  const anywhere = () => randomBelow(random, states.length);
  for (const step of [playback.length, 0, ...Array.from({ length: 40 }, anywhere)]) {
    // A drag changes its mind before the rules have got there.
    playback.seek(anywhere());
    playback.advance(16, always);
    playback.seek(step);
    playback.advance(16, never);
    expect(playback.match.state).toEqual(states[step]);
    expect(playback.result !== null).toBe(step === playback.length);
  }
}

test.each(pinnedNames())("any place in %s, reached from any other, is as it was played", (name) => {
  expectSeeksToAgree(readReplay(pinnedText(name)));
});

test("so is any place in a long puzzle full of undos", () => {
  expectSeeksToAgree(playedReplay(setupOf("chase", { options: { mode: "puzzle" } }), { patience: 2000 }));
});

test("a far jump is made in slices and shown once, and a jump back starts from a checkpoint", () => {
  const replay = readReplay(pinnedText("arcade-v1"));
  const [step, onJump] = [vi.fn(replay.rules.step), vi.fn()];
  const playback = new Playback({ ...replay, rules: { ...replay.rules, step } }, onJump);
  const first = playback.match.state;
  playback.seek(1500);
  for (let frame = 0; frame < 10; frame++) playback.advance(16, always);
  expect([step.mock.calls.length, playback.isWinding, onJump.mock.calls.length]).toEqual([11, true, 0]);
  expect(playback.match.state).toBe(first);
  playback.advance(16, never);
  expect([playback.match.state.tick, onJump.mock.calls.length]).toEqual([1500, 1]);

  step.mockClear();
  for (const place of [700, 1400]) {
    playback.seek(place);
    playback.advance(16, never);
  }
  expect(step.mock.calls.length).toBeLessThanOrEqual(2 * replay.rules.ticksPerSecond);
});

test("it plays between ticks at its speed, pauses, stops at the end and starts again", () => {
  const replay = readReplay(pinnedText("snake-v1"));
  const onJump = vi.fn();
  const playback = new Playback(replay, onJump);
  const { match } = playback;
  playback.speed = 4;
  playback.advance(match.stepMs * 2.625, never);
  expect(match.confirmed()).toMatchObject({
    from: { tick: 10 },
    to: { tick: 11 },
    progress: expect.closeTo(0.5),
  });
  playback.togglePlaying();
  playback.advance(1000, never);
  expect(playback.step).toBe(10);
  playback.togglePlaying();
  playback.advance(1e9, never);
  expect(playback).toMatchObject({ isPlaying: false, result: replay.result });
  expect(onJump).not.toHaveBeenCalled();
  playback.togglePlaying();
  playback.advance(16, never);
  expect(playback).toMatchObject({ isPlaying: true, step: 0, result: null });
});

test("turns are told to the view as moves, undos and jumps", () => {
  const playback = new Playback(readReplay(pinnedText("crests-v1")), () => {});
  const causes = [];
  playback.match.on("change", ({ cause }) => causes.push(cause));
  while (playback.isPlaying) playback.advance(500, never);
  playback.seek(3);
  playback.advance(0, never);
  const actions = pinnedJson("crests-v1").entries.filter((_, index) => index % 3 === 2);
  expect(causes).toEqual([...actions.map((action) => (action === 0 ? "undo" : "move")), "snapshot"]);
  expect(causes).toContain("undo");
});

test("a file that has been tampered with is refused on reaching the place", () => {
  const replay = readReplay(pinnedText("crests-v1"));
  const playback = new Playback({ ...replay, result: { ...replay.result, outcome: "won" } }, () => {});
  playback.seek(playback.length);
  expect(() => playback.advance(0, never)).toThrow("other-result");
});
