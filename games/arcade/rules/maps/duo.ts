import type { Action, ActorType, ArcadeMap } from "../map.ts";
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

const LINE = -200;

function archer(
  name: string,
  x: number,
  color: string,
  [left, right, fire]: readonly [string, string, string],
): ActorType {
  return {
    name,
    components: { size: 2.8, heading: 0, collision_field: 2, sprite: "knight" },
    spawn: one({ x, y: LINE }, color),
    behaviors: {
      inputs: [...sideways(left, right, 9), { key: fire, action: "shoot", param: 12, actor: "arrow" }],
      updates: [],
    },
  };
}

function raider(
  name: "spook" | "bird",
  heading: number,
  frames: number,
  colors: string[],
  move: Action,
): ActorType {
  return {
    name,
    components: { size: 2.3, heading, collision_field: 2.6, sprite: name },
    spawn: every(frames, 20, row(320, -240, 240, 40), colors),
    behaviors: moving(move),
  };
}

export const duo: ArcadeMap = {
  version: 1,
  ...TITLES.duo,
  screen: { width: 600, height: 600, color: "#27404a" },
  scoreboard: SCOREBOARD,
  lives: 5,
  time_limit: { seconds: 90, outcome: "lost" },
  actors: [
    {
      name: "sheep",
      components: { size: 2, heading: 90, collision_field: 2, sprite: "sheep" },
      spawn: placed(row(-262, -240, 240, 80), ["#fff4d6"]),
      behaviors: moving(forward(0.5)),
    },
    raider("spook", 180, 23, ["#b9a3e8", "#8fe0d0"], forward(3.3)),
    raider("bird", 140, 110, ["#e8873a"], forward(5.5)),
    {
      name: "arrow",
      components: { size: 2, heading: 0, collision_field: 1, sprite: "arrow" },
      spawn: {
        type: "multiple",
        max_num: 12,
        when: "shot",
        positions: [{ x: 0, y: 0 }],
        colors: ["#fff4d6"],
      },
      behaviors: moving(forward(16)),
    },
    archer("red_archer", -120, "#d9483b", ["a", "d", "w"]),
    archer("blue_archer", 120, "#4f8fdb", ["Left", "Right", "Up"]),
  ],
  rules: [
    onTouch("spook", "arrow", { name: "remove_actor" }, { name: "remove_self" }, ...points(1), sound("hit")),
    onTouch("bird", "arrow", { name: "remove_actor" }, { name: "remove_self" }, ...points(3), sound("coin")),
    ...["spook", "bird"].map((name) =>
      pastY(name, -240, sound("explode"), { name: "remove_self" }, { name: "lose_life" }),
    ),
    ...["bird", "sheep"].flatMap((name) => [-280, 280].map((x) => pastX(name, x, { name: "bounce_x" }))),
    ...["red_archer", "blue_archer"].flatMap((name) => fences(name, LINE, -280, 280)),
    winAt(120),
  ],
};
