import type { ActorType, ArcadeMap, Rule, Spawn } from "../map.ts";
import {
  every,
  fences,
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

const PADDLE_Y = -250;
const REACH = 200;
/** Each part of the paddle sends the ball its own way, which is how a player aims. */
const PARTS = [
  { name: "far_left", x: -45, heading: 308 },
  { name: "left", x: -15, heading: 340 },
  { name: "right", x: 15, heading: 20 },
  { name: "far_right", x: 45, heading: 52 },
];
const COURSES = [
  { name: "top_brick", y: 200, color: "#d9483b" },
  { name: "middle_brick", y: 160, color: "#e8873a" },
  { name: "low_brick", y: 120, color: "#f2c14e" },
];

const bricks = COURSES.map(
  ({ name, y, color }): ActorType => ({
    name,
    components: { size: 2, heading: 0, collision_field: 2, sprite: "brick" },
    spawn: placed(row(y, -200, 200, 40), [color]),
    behaviors: moving(),
  }),
);

const paddle = PARTS.map(
  ({ name, x }): ActorType => ({
    name,
    components: { size: 1.5, heading: 0, collision_field: 1.5, sprite: "plank" },
    spawn: one({ x, y: PADDLE_Y }, "#d9a066"),
    behaviors: { inputs: sideways("a", "d", 12), updates: [] },
  }),
);

export interface Ball {
  readonly name: string;
  readonly heading: number;
  readonly speed: number;
  readonly spawn: Spawn;
  readonly costsLife: boolean;
}

const hits = ({ name: ball }: Ball): Rule[] => [
  ...COURSES.map(({ name }) =>
    onTouch(ball, name, { name: "remove_actor" }, { name: "bounce_y" }, ...points(1), sound("hit")),
  ),
  ...PARTS.map(({ name, heading }) => onTouch(ball, name, { name: "set_heading", heading }, sound("bounce"))),
];

const edges = ({ name, costsLife }: Ball): Rule[] => [
  pastX(name, -248, { name: "bounce_x" }, sound("blip")),
  pastX(name, 248, { name: "bounce_x" }, sound("blip")),
  pastY(name, 285, { name: "bounce_y" }, sound("blip")),
  costsLife
    ? pastY(name, -300, sound("explode"), { name: "remove_self" }, { name: "lose_life" })
    : pastY(name, -300, { name: "remove_self" }),
];

export const breakerWith = (lives: number, balls: readonly Ball[]): ArcadeMap => ({
  version: 1,
  ...TITLES.breaker,
  screen: { width: 520, height: 600, color: "#2f3352" },
  scoreboard: SCOREBOARD,
  lives,
  time_limit: { seconds: 120, outcome: "lost" },
  actors: [
    ...bricks,
    ...paddle,
    ...balls.map(
      ({ name, heading, speed, spawn }): ActorType => ({
        name,
        components: { size: 1, heading, collision_field: 2.7, sprite: "ball" },
        spawn,
        behaviors: moving(forward(speed)),
      }),
    ),
  ],
  rules: [
    ...balls.flatMap(hits),
    ...PARTS.flatMap(({ name, x }) => fences(name, PADDLE_Y, x - REACH, x + REACH)),
    ...balls.flatMap(edges),
    winAt(28),
  ],
});

/** Upwards from above the paddle, so that a ball scores before it has to be caught. */
const SERVES = row(-200, -100, -20, 20);

/** The pace comes later, with a golden ball that it costs nothing to miss. */
export const breaker = breakerWith(5, [
  { name: "ball", heading: 10, speed: 7.5, spawn: every(50, 1, SERVES, ["#fff4d6"]), costsLife: true },
  {
    name: "golden_ball",
    heading: 24,
    speed: 11,
    spawn: every(660, 1, SERVES, ["#f2c14e"]),
    costsLife: false,
  },
]);
