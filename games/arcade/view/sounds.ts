import type { Sound } from "moulin/game/ui";
import type { SOUNDS } from "../rules/map.ts";
import type { Happening } from "../rules/state.ts";

/** Tunes, and the parameters of zzfx effects. */
const ARCADE_SOUNDS: Readonly<Record<(typeof SOUNDS)[number], Sound>> = {
  blip: { notes: [19], noteSeconds: 0.025, volume: 0.6 },
  coin: { notes: [23, 28], noteSeconds: 0.06, volume: 0.6 },
  bounce: [0.7, 0, 190, 0.005, 0.03, 0.09, 0, 1.5, 9],
  shoot: [0.35, 0, 880, 0.002, 0.02, 0.1, 2, 1, -14],
  hit: [0.7, 0, 240, 0.002, 0.02, 0.1, 1, 2, -5, 0, 0, 0, 0, 0.6],
  explode: [0.8, 0, 70, 0.005, 0.08, 0.4, 4, 1.5, -0.3, 0, 0, 0, 0, 1.2, 0, 0.2],
  jump: [0.5, 0, 280, 0.01, 0.08, 0.12, 1, 1, 8],
  fanfare: { notes: [7, 7, 12, 16, 19, 16, 19, 24], noteSeconds: 0.08, volume: 0.8 },
};

const PLAIN_SOUNDS = { point: "coin", bounce: "bounce", shot: "shoot", "life-lost": "explode" } as const;

/** A frame for which the map names no sound gets plain ones, so that no map is silent. */
export function soundsOf(news: readonly Happening[]): Set<Sound> {
  const hasOwn = (frame: number): boolean =>
    news.some((each) => each.frame === frame && each.kind === "sound");
  const names = news.flatMap((each) => {
    if (each.kind === "sound") return each.sound;
    return each.kind === "removed" || hasOwn(each.frame) ? [] : PLAIN_SOUNDS[each.kind];
  });
  return new Set(names.map((name) => ARCADE_SOUNDS[name]));
}
