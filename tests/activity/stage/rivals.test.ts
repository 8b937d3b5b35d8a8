import { expect, onTestFinished, test, vi } from "vitest";
import { keyInput } from "../../../games/arcade/rules/keys.ts";
import { Controller as ArcadeController } from "../../../games/arcade/view/controller.ts";
import { eachActor } from "../../../games/arcade/view/interpolation.ts";
import { levelOf } from "../../../games/chase/rules/world.ts";
import { Glider } from "../../../games/chase/view/figures.ts";
import { isWalkable } from "../../../games/maze/rules/terrain.ts";
import { Controller } from "../../../games/maze/view/controller.ts";
import { randomBelow } from "../../../shared/games/random.ts";
import { setupOf } from "../../support/matches.ts";
import { mazeSetup, wayOut } from "../../support/maze.ts";
import { simulatedLink } from "../../support/simulated-link.ts";

const FRAME_MS = 16;
const TWO = [false, false];

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const tilesUnder = ({ x, y }) =>
  [Math.floor(x + 1e-9), Math.ceil(x - 1e-9)].flatMap((column) =>
    [Math.floor(y + 1e-9), Math.ceil(y - 1e-9)].map((row) => ({ x: column, y: row })),
  );

function mazeOfTwo(line) {
  const link = simulatedLink(mazeSetup({ computers: TWO, size: "large", seed: line.seed }), line);
  const now = vi.spyOn(performance, "now").mockImplementation(link.clientMs);
  onTestFinished(() => now.mockRestore());
  const [runner, rival] = link.clients.map((client) => new Controller(client));
  link.runUntil(3200);
  /** Returns where the rival's screen has the runner. */
  function nextFrame() {
    link.runUntil(link.nowMs + FRAME_MS);
    runner.advance(link.clientMs(), FRAME_MS);
    return rival.advance(link.clientMs(), FRAME_MS)[0].position;
  }
  return { link, runner, nextFrame };
}

test.each([0, 60, 200])(
  "at %i ms, a rival sees a knight set off within the round trip and two frames",
  (roundTripMs) => {
    for (let phaseMs = 0; phaseMs < 50; phaseMs += 7) {
      const { link, runner, nextFrame } = mazeOfTwo({ roundTripMs, seed: 1 });
      link.runUntil(link.nowMs + phaseMs);
      const [start, pressedAtMs] = [nextFrame(), link.nowMs];
      runner.steer(wayOut(link.client.world, start), 0);
      while (distance(nextFrame(), start) === 0)
        expect(link.nowMs - pressedAtMs).toBeLessThan(roundTripMs + 2 * FRAME_MS);
    }
  },
);

test.each([
  { roundTripMs: 60, jitterMs: 10 },
  { roundTripMs: 60, jitterMs: 10, readers: 2000 },
  { roundTripMs: 200, jitterMs: 80 },
])("on %o, a rival's knight never jumps and never touches a wall", (line) => {
  const { link, runner, nextFrame } = mazeOfTwo({ ...line, seed: 2 });
  const fingers = { seed: 3 };
  let [drawn, travelled] = [nextFrame(), 0];
  while (link.nowMs < 40_000) {
    if (randomBelow(fingers, 10) === 0) runner.steer(randomBelow(fingers, 5), 0);
    const next = nextFrame();
    expect(distance(drawn, next)).toBeLessThan(0.4);
    expect(tilesUnder(next).filter((tile) => !isWalkable(link.client.world, tile))).toEqual([]);
    travelled += distance(drawn, next);
    drawn = next;
  }
  expect(travelled).toBeGreaterThan(40);
  for (const { stats } of link.clients) expect(stats.resyncs).toBe(0);
});

test("at 60 ms, no piece in the Granary is drawn in a wall", () => {
  const setup = setupOf("chase", { computers: TWO, options: { mode: "versus" } });
  const link = simulatedLink(setup, { roundTripMs: 60, jitterMs: 10 });
  const [runner, rival] = link.clients;
  const [glider, fingers] = [new Glider(rival.world, 8), { seed: 1 }];
  let corrections = 0;
  while (link.nowMs < 30_000) {
    link.runUntil(link.nowMs + FRAME_MS);
    if (randomBelow(fingers, 10) === 0) runner.input(1 + randomBelow(fingers, 4), link.clientMs());
    const moment = rival.predicted(link.clientMs());
    corrections += moment.corrections?.length ?? 0;
    const { walls, columns, rows } = levelOf(rival.world, moment.from);
    const walking = glider
      .follow(moment, rival.state, FRAME_MS)
      .figures.filter(({ mood }) => mood !== "banished");
    const tiles = walking.flatMap(({ position }) => tilesUnder(position));
    expect(
      tiles.filter(({ x, y }) => walls[((y + rows) % rows) * columns + ((x + columns) % columns)]),
    ).toEqual([]);
  }
  expect(corrections).toBeGreaterThan(0);
});

test("in Arcade, a teammate whose key is heard late glides to their place", () => {
  const link = simulatedLink(setupOf("arcade", { computers: TWO, options: { map: "duo" } }), {
    roundTripMs: 200,
  });
  const [mover, mate] = link.clients;
  const controller = new ArcadeController(mate);
  const [type] = mover.world.seats[0].roles;
  function placeIn(sight) {
    const places = [];
    eachActor(sight, type, (_actor, place) => places.push(place));
    return places[0];
  }
  link.runUntil(3500);
  const steps = { glided: [], bare: [] };
  let last = controller.look(link.clientMs());
  for (const key of ["Right", "d"]) mover.input(keyInput(key, true), link.clientMs());
  for (let frame = 0; frame < 30; frame++) {
    link.runUntil(link.nowMs + FRAME_MS);
    const sight = controller.look(link.clientMs());
    steps.glided.push(distance(placeIn(last), placeIn(sight)));
    steps.bare.push(distance(...[last, sight].map((each) => placeIn({ ...each, corrections: [] }))));
    last = sight;
  }
  expect(Math.max(...steps.glided)).toBeLessThan(Math.max(...steps.bare) / 2);
  expect(last.corrections).toBeUndefined();
});

test.each([
  [8, 40, 48],
  [800, 12, 15],
])(
  "with %i readers on the node, a lobby of eight takes from %i to %i writes a second",
  (readers, least, most) => {
    const link = simulatedLink(mazeSetup({ computers: Array(8).fill(false) }), { readers });
    const fingers = { seed: 1 };
    while (link.nowMs < 20_000) {
      link.runUntil(link.nowMs + 1);
      for (const client of link.clients)
        if (randomBelow(fingers, 333) === 0) client.input(1, link.clientMs());
    }
    expect(link.writes / 20).toBeGreaterThan(least);
    expect(link.writes / 20).toBeLessThan(most);
  },
);
