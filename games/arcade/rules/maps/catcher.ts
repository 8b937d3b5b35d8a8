import type { ActorType, ArcadeMap } from "../map.ts";
import {
  every,
  fences,
  forward,
  moving,
  one,
  onTouch,
  placed,
  points,
  row,
  SCOREBOARD,
  sideways,
  sound,
  winAt,
} from "./parts.ts";
import { TITLES } from "./titles.ts";

const GROUND = -250;
const BRANCHES = row(225, -210, 210, 30);

function falling(
  name: "apple" | "star" | "bomb",
  speed: number,
  frames: number,
  colors: string[],
): ActorType {
  return {
    name,
    components: { size: 2, heading: 180, collision_field: 2, sprite: name },
    spawn: every(frames, 20, BRANCHES, colors),
    behaviors: moving(forward(speed)),
  };
}

export const catcher: ArcadeMap = {
  version: 1,
  ...TITLES.catcher,
  screen: { width: 520, height: 600, color: "#3f7347" },
  scoreboard: SCOREBOARD,
  lives: 3,
  time_limit: { seconds: 75, outcome: "lost" },
  actors: [
    falling("apple", 6, 17, ["#d9483b", "#d9483b", "#f28a3a"]),
    falling("star", 9, 130, ["#f2c14e"]),
    falling("bomb", 7.5, 29, ["#55506b"]),
    {
      name: "tree",
      components: { size: 4, heading: 0, collision_field: 4, sprite: "tree" },
      spawn: placed(row(225, -210, 210, 70), ["#5fab4a", "#70b94d"]),
      behaviors: moving(),
    },
    {
      name: "basket",
      components: { size: 3, heading: 0, collision_field: 3.8, sprite: "basket" },
      spawn: one({ x: 0, y: GROUND }, "#d9a066"),
      behaviors: { inputs: sideways("a", "d", 12), updates: [] },
    },
  ],
  rules: [
    onTouch("basket", "apple", { name: "remove_actor" }, ...points(1), sound("blip")),
    onTouch("basket", "star", { name: "remove_actor" }, ...points(3), sound("coin")),
    onTouch("basket", "bomb", { name: "remove_actor" }, sound("explode"), { name: "lose_life" }),
    ...fences("basket", GROUND, -230, 230),
    winAt(80),
  ],
};
