import { expect, test, vi } from "vitest";
import { playSound } from "../../../../activity/ui/sound.ts";
import { Controller } from "../../../../games/snake/view/controller.ts";
import { Reactions } from "../../../../games/snake/view/reactions.ts";
import { GULPS, HISSES, NIBBLE, THUD } from "../../../../games/snake/view/sounds.ts";
import { randomBelow } from "../../../../shared/games/random.ts";
import { simulatedLink } from "../../../support/simulated-link.ts";
import { snakeSetup } from "../../../support/snake.ts";

vi.mock("../../../../activity/ui/sound.ts", () => ({ playSound: vi.fn() }));

test("every effect renders to a sound of its own that is audible and does not clip", async () => {
  vi.stubGlobal("AudioContext", class {});
  const { ZZFX } = await import("zzfx");
  const rendered = [...HISSES, ...GULPS, NIBBLE, THUD].map((effect) => [...ZZFX.buildSamples(...effect)]);
  for (const samples of rendered) {
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak).toBeGreaterThan(0.02);
    expect(peak).toBeLessThanOrEqual(1);
  }
  expect(new Set(rendered.map(String)).size).toBe(rendered.length);
});

test("a game has one gulp for each apple, hisses at uneven moments, and one thud", () => {
  const random = { seed: 1 };
  vi.spyOn(Math, "random").mockImplementation(() => randomBelow(random, 1000) / 1000);
  const link = simulatedLink(snakeSetup({ computers: [true], seed: 2 }), { roundTripMs: 150 });
  const controller = new Controller(link.client);
  const reactions = new Reactions({ emit() {} }, null, link.client);
  const heard = [];
  playSound.mockImplementation((sound) => heard.push({ sound, atMs: link.nowMs }));
  while (link.simulation.result === null) {
    link.runUntil(link.nowMs + 20);
    reactions.update(controller.advance(link.clientMs(), 20).figures, link.clientMs(), 20);
  }
  const [gulps, hisses, thuds] = [GULPS, HISSES, [THUD]].map((kind) =>
    heard.filter(({ sound }) => kind.includes(sound)),
  );
  expect([gulps.length, thuds.length]).toEqual([link.simulation.result.facts.apples, 1]);
  for (const kind of [gulps, hisses]) expect(new Set(kind.map(({ sound }) => sound)).size).toBeGreaterThan(2);
  expect(new Set(hisses.slice(1).map(({ atMs }, index) => atMs - hisses[index].atMs)).size).toBeGreaterThan(
    2,
  );
});
