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

export interface Lane {
  readonly name: string;
  readonly sprite: (typeof SPRITES)[number];
  readonly y: number;
  /** Positive is to the right. */
  readonly speed: number;
  /** Where its traffic is at the start. Or else it starts empty, and one more drives in every so many frames. */
  readonly starts: readonly number[] | { readonly frames: number; readonly most: number };
  readonly colors: readonly string[];
}

function traffic({ name, sprite, y, speed, starts, colors }: Lane): ActorType {
  return {
    name,
    components: { size: 2.3, heading: speed > 0 ? 90 : 270, collision_field: 2, sprite },
    spawn:
      "frames" in starts
        ? every(starts.frames, starts.most, [{ x: -Math.sign(speed) * VERGE, y }], colors)
        : placed(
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

export const crossingWith = (lives: number, lanes: readonly Lane[]): ArcadeMap => ({
  version: 1,
  ...TITLES.crossing,
  screen: { width: 520, height: 600, color: "#4c7d45" },
  scoreboard: SCOREBOARD,
  lives,
  time_limit: { seconds: 90, outcome: "lost" },
  actors: [
    {
      name: "paving",
      components: { size: 2.5, heading: 0, collision_field: 2.5 },
      spawn: placed(
        lanes.flatMap(({ y }) => row(y, -250, 250, STEP)),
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
    ...lanes.map(traffic),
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
    ...lanes.flatMap(laneRules),
    onTouch("frog", "coin", { name: "remove_actor" }, ...points(1), sound("coin")),
    pastY("frog", 190, ...points(5), sound("jump"), backToStart),
    pastY("frog", -275, backToStart),
    pastX("frog", -240, backToStart),
    pastX("frog", 240, backToStart),
    winAt(60),
  ],
});

/** The market fills up over half a minute, slow lanes first. Each period spaces its lane's traffic round the loop. */
export const crossing = crossingWith(5, [
  { name: "sheep", sprite: "sheep", y: -200, speed: 2.5, starts: [-260, -215, 75], colors: ["#fff4d6"] },
  {
    name: "hay_cart",
    sprite: "cart",
    y: -150,
    speed: -3.7,
    starts: { frames: 209, most: 3 },
    colors: ["#f2c14e"],
  },
  {
    name: "barrel",
    sprite: "barrel",
    y: -100,
    speed: 4.6,
    starts: { frames: 296, most: 3 },
    colors: ["#e0954a"],
  },
  {
    name: "cart",
    sprite: "cart",
    y: 0,
    speed: -4.3,
    starts: { frames: 169, most: 4 },
    colors: ["#d9483b", "#4f8fdb"],
  },
  { name: "boulder", sprite: "boulder", y: 50, speed: 3.3, starts: [-180, 110], colors: ["#d6cecb"] },
  {
    name: "guard",
    sprite: "knight",
    y: 150,
    speed: -7.5,
    starts: { frames: 338, most: 3 },
    colors: ["#d9483b", "#a56ad6"],
  },
]);
