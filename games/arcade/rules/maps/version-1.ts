// The built-in maps as version 1 of the rules had them. Replays need them unchanged, and a test pins them.
import { breakerWith } from "./breaker.ts";
import { crossingWith, type Lane } from "./crossing.ts";
import { BUILT_IN_MAPS } from "./index.ts";
import { every, row } from "./parts.ts";

const LANES: readonly Lane[] = [
  { name: "sheep", sprite: "sheep", y: -200, speed: 2.5, starts: [-220, -175, 20, 65], colors: ["#fff4d6"] },
  { name: "hay_cart", sprite: "cart", y: -150, speed: -3.7, starts: [-150, 20, 230], colors: ["#f2c14e"] },
  { name: "barrel", sprite: "barrel", y: -100, speed: 4.6, starts: [-240, -60, 150], colors: ["#e0954a"] },
  {
    name: "cart",
    sprite: "cart",
    y: 0,
    speed: -4.3,
    starts: [-200, -150, 60, 110],
    colors: ["#d9483b", "#4f8fdb"],
  },
  { name: "boulder", sprite: "boulder", y: 50, speed: 3.3, starts: [-180, 0, 210], colors: ["#d6cecb"] },
  {
    name: "guard",
    sprite: "knight",
    y: 150,
    speed: -7.5,
    starts: [-130, 40, 240],
    colors: ["#d9483b", "#a56ad6"],
  },
];

const SERVE = every(30, 1, row(60, -170, 10, 20), ["#fff4d6"]);

export const VERSION_1_MAPS: typeof BUILT_IN_MAPS = {
  ...BUILT_IN_MAPS,
  crossing: crossingWith(3, LANES),
  breaker: breakerWith(3, [{ name: "ball", heading: 164, speed: 11, spawn: SERVE, costsLife: true }]),
};
