import type { ActorType, ArcadeMap, Consequence, Rule, SPRITES } from "../map.ts";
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
import { TITLES } from "./titles.ts";

const START = { x: 0, y: -250 };
const STEP = 50;
const backToStart: Consequence = { name: "move_to", ...START };

/** Traffic that passes this on one side comes back on the other. */
const VERGE = 290;

interface Lane {
  readonly name: string;
  readonly sprite: (typeof SPRITES)[number];
  readonly y: number;
  /** Positive is to the right. */
  readonly speed: number;
  readonly starts: readonly number[];
  readonly colors: readonly string[];
}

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

function traffic({ name, sprite, y, speed, starts, colors }: Lane): ActorType {
  return {
    name,
    components: { size: 2.3, heading: speed > 0 ? 90 : 270, collision_field: 2, sprite },
    spawn: placed(
      starts.map((x) => ({ x, y })),
      colors,
    ),
    behaviors: moving(forward(Math.abs(speed))),
  };
}

function laneRules({ name, y, speed }: Lane): Rule[] {
  const exit = Math.sign(speed) * VERGE;
  return [
    pastX(name, exit, { name: "move_to", x: -exit, y }),
    onTouch("frog", name, sound("hit"), backToStart, { name: "lose_life" }),
  ];
}

export const crossing: ArcadeMap = {
  version: 1,
  ...TITLES.crossing,
  screen: { width: 520, height: 600, color: "#4c7d45" },
  scoreboard: SCOREBOARD,
  lives: 3,
  time_limit: { seconds: 90, outcome: "lost" },
  actors: [
    {
      name: "paving",
      components: { size: 2.5, heading: 0, collision_field: 2.5 },
      spawn: placed(
        LANES.flatMap(({ y }) => row(y, -250, 250, STEP)),
        ["#7d6f66", "#786a62", "#827369"],
      ),
      behaviors: moving(),
    },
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
    ...LANES.map(traffic),
    {
      name: "frog",
      components: { size: 2, heading: 0, collision_field: 2.8, sprite: "frog" },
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
    ...LANES.flatMap(laneRules),
    onTouch("frog", "coin", { name: "remove_actor" }, ...points(1), sound("coin")),
    pastY("frog", 190, ...points(5), sound("jump"), backToStart),
    pastY("frog", -275, backToStart),
    pastX("frog", -240, backToStart),
    pastX("frog", 240, backToStart),
    winAt(60),
  ],
};
