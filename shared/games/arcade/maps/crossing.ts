import type { ActorType, ArcadeMap, Consequence } from "../map.ts";
import {
  every,
  forward,
  moving,
  one,
  onTouch,
  pastX,
  pastY,
  placed,
  points,
  row,
  SCOREBOARD,
  sideways,
  sound,
  winAt,
} from "./parts.ts";

const START = { x: 0, y: -250 };
const STEP = 50;
const backToStart: Consequence = { name: "move_to", ...START };

type Sprite = NonNullable<ActorType["components"]["sprite"]>;

/** It comes in from the side that `speed` points away from. */
function traffic(
  name: string,
  sprite: Sprite,
  y: number,
  speed: number,
  frames: number,
  colors: string[],
): ActorType {
  const starts = [280, 310, 340].map((x) => ({ x: -Math.sign(speed) * x, y }));
  return {
    name,
    components: { size: 2, heading: speed > 0 ? 90 : 270, collision_field: 2, sprite },
    spawn: every(frames, 12, starts, colors),
    behaviors: moving(forward(Math.abs(speed))),
  };
}

const TRAFFIC = [
  traffic("sheep", "sheep", -200, 3, 56, ["#fff4d6"]),
  traffic("hay_cart", "cart", -150, -4, 48, ["#f2c14e", "#e8873a"]),
  traffic("barrel", "barrel", -100, 5, 42, ["#b9783f"]),
  traffic("market_cart", "cart", 0, -5, 40, ["#d9483b", "#4f8fdb"]),
  traffic("boulder", "boulder", 50, 4, 44, ["#a5a3b0"]),
  traffic("rider", "knight", 150, -8, 36, ["#d9483b", "#a56ad6"]),
];

export const crossing: ArcadeMap = {
  version: 1,
  name: "Market Road",
  goal: "Hop to the flags for 5 points, and grab coins on the way. Reach 60!",
  screen: { width: 520, height: 600, color: "#4c7d45" },
  scoreboard: SCOREBOARD,
  lives: 3,
  time_limit: { seconds: 90, outcome: "lost" },
  actors: [
    {
      name: "flag",
      components: { size: 2, heading: 0, collision_field: 2, sprite: "flag" },
      spawn: placed(row(205, -200, 200, 100), ["#d9483b", "#f2c14e", "#4f8fdb"]),
      behaviors: moving(),
    },
    {
      name: "coin",
      components: { size: 1.5, heading: 0, collision_field: 1.5, sprite: "coin" },
      spawn: every(
        80,
        4,
        [-150, -50, 50, 100].flatMap((y) => row(y, -200, 200, 50)),
        ["#f2c14e"],
      ),
      behaviors: moving(),
    },
    ...TRAFFIC,
    {
      name: "frog",
      components: { size: 2, heading: 0, collision_field: 2.6, sprite: "frog" },
      spawn: one(START, "#a8e05f"),
      behaviors: {
        inputs: [
          { key: "w", action: "forward", param: STEP },
          { key: "s", action: "backward", param: STEP },
          ...sideways("a", "d", STEP),
        ],
        updates: [],
      },
    },
  ],
  rules: [
    ...TRAFFIC.map(({ name }) => onTouch("frog", name, sound("hit"), backToStart, { name: "lose_life" })),
    onTouch("frog", "coin", { name: "remove_actor" }, ...points(1), sound("coin")),
    pastY("frog", 190, ...points(5), sound("jump"), backToStart),
    pastY("frog", -275, backToStart),
    pastX("frog", -240, backToStart),
    pastX("frog", 240, backToStart),
    winAt(60),
  ],
};
