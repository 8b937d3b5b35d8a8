import { afterEach, expect, test, vi } from "vitest";
import { Follower } from "../../../activity/stage/follower.ts";
import { cut, isHushed, resetTimeScale, sceneMs, setTimeScale } from "../../../activity/time-scale.ts";
import { Controller as ArcadeDirector } from "../../../games/arcade/view/controller.ts";
import { LiveController } from "../../../games/chase/view/live-controller.ts";
import { Controller as SnakeDirector } from "../../../games/snake/view/controller.ts";
import { Direction } from "../../../shared/games/grid.ts";
import { Playback } from "../../../shared/replays/playback.ts";
import { readReplay } from "../../support/games.ts";
import { pinnedText } from "../../support/replays.ts";

const { left, right, up } = Direction;
afterEach(() => vi.useRealTimers());

/** A pinned match as this seat sees it, and a way to wind it to the first state that passes a test. */
function watch(name, seat = null, favourite = undefined) {
  const playback = new Playback(readReplay(pinnedText(name)), () => {}, favourite);
  const match = Object.assign(playback.match, { seat });
  function until(isThere) {
    while (playback.isPlaying && !isThere(match.state)) playback.advance(match.stepMs, () => false);
    expect(isThere(match.state)).toBe(true);
  }
  return { match, until };
}

test("left and right go round those in play, and a seat that drops out is followed again when it is back", () => {
  const follower = new Follower(2);
  expect(follower.seat).toBeNull();
  follower.offer([0, 2, 5]);
  const seen = [right, right, up, left].map((way) => [follower.press(way), follower.seat][1]);
  expect(seen).toEqual([5, 0, 0, 5]);
  follower.offer([0, 2]);
  expect(follower.seat).toBe(0);
  follower.offer([0, 2, 5]);
  expect(follower.seat).toBe(5);
});

test("a snake's player follows nobody until they crash, and again nobody in the next round", () => {
  const { match, until } = watch("snake-v1", 0);
  const controller = new SnakeDirector(match);
  const choices = () => [controller.advance(0, 16), controller.follower.choices.value][1];
  expect(choices()).toEqual([]);
  until(({ snakes }) => snakes[0].crash !== null);
  expect(choices()).toEqual([1, 2]);
  controller.press(right);
  expect(controller.follower.seat).toBe(2);
  until(({ round }) => round === 2);
  expect(choices()).toEqual([]);
});

test("in the granary, a spectator starts on their favourite, and a mouse out of lives follows the other", () => {
  const spectator = new LiveController(watch("chase-arcade-v1", null, 1).match);
  spectator.advance(0, 16);
  expect(spectator.follower.seat).toBe(1);
  spectator.press(left);
  expect(spectator.follower.seat).toBe(0);

  const scout = watch("chase-arcade-v1");
  const firstOut = ({ players }) => players.findIndex(({ lives }) => lives === 0);
  scout.until((state) => firstOut(state) !== -1);
  const seat = firstOut(scout.match.state);
  const { match, until } = watch("chase-arcade-v1", seat);
  const player = new LiveController(match);
  player.advance(0, 16);
  expect(player.follower.seat).toBeNull();
  until(({ tick }) => tick > scout.match.state.tick);
  player.advance(0, 16);
  expect(player.follower.seat).toBe(1 - seat);
});

test("in an arcade race, a spectator's keys change the run on the screen, and a racer's do not", () => {
  const channelAfterRight = (seat) => {
    const controller = new ArcadeDirector(watch("arcade-v1", seat).match);
    controller.press(right);
    return controller.look(0).channel;
  };
  expect([channelAfterRight(null), channelAfterRight(0)]).toEqual([1, 0]);
});

test("a cut is silent and ends every fade, and high speed is silent", () => {
  vi.useFakeTimers();
  cut();
  expect(isHushed()).toBe(true);
  expect(sceneMs(16)).toBeGreaterThan(5000);
  expect([isHushed(), sceneMs(16)]).toEqual([true, 16]);
  vi.advanceTimersByTime(1000);
  setTimeScale(2);
  expect([isHushed(), sceneMs(16)]).toEqual([false, 32]);
  setTimeScale(4);
  expect(isHushed()).toBe(true);
  cut();
  resetTimeScale();
  expect([isHushed(), sceneMs(16)]).toEqual([false, 16]);
});
