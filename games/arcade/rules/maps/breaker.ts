import type { ActorType, ArcadeMap } from "../map.ts";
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
const SERVES = row(60, -170, 10, 20);
const SERVE_HEADING = 164;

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

export const breaker: ArcadeMap = {
  version: 1,
  ...TITLES.breaker,
  screen: { width: 520, height: 600, color: "#2f3352" },
  scoreboard: SCOREBOARD,
  lives: 3,
  time_limit: { seconds: 120, outcome: "lost" },
  actors: [
    ...bricks,
    ...paddle,
    {
      name: "ball",
      components: { size: 1, heading: SERVE_HEADING, collision_field: 2.7, sprite: "ball" },
      spawn: every(30, 1, SERVES, ["#fff4d6"]),
      behaviors: moving(forward(11)),
    },
  ],
  rules: [
    ...COURSES.map(({ name }) =>
      onTouch("ball", name, { name: "remove_actor" }, { name: "bounce_y" }, ...points(1), sound("hit")),
    ),
    ...PARTS.map(({ name, heading }) =>
      onTouch("ball", name, { name: "set_heading", heading }, sound("bounce")),
    ),
    ...PARTS.flatMap(({ name, x }) => fences(name, PADDLE_Y, x - REACH, x + REACH)),
    pastX("ball", -248, { name: "bounce_x" }, sound("blip")),
    pastX("ball", 248, { name: "bounce_x" }, sound("blip")),
    pastY("ball", 285, { name: "bounce_y" }, sound("blip")),
    pastY("ball", -300, sound("explode"), { name: "remove_self" }, { name: "lose_life" }),
    winAt(28),
  ],
};
