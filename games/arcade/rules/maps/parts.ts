// Shorthand for what our maps say again and again.
import type { Point } from "moulin/game";
import type { Action, ActorType, ArcadeMap, Binding, Consequence, Rule, SOUNDS, Spawn } from "../map.ts";

export const SCOREBOARD: ArcadeMap["scoreboard"] = {
  position: "top",
  size: 27,
  font: "Jersey 15",
  color: "#fff4d6",
};

export const sound = (name: (typeof SOUNDS)[number]): Consequence => ({ name: "sound", sound: name });

export const points = (count: number): Consequence[] =>
  Array.from({ length: count }, () => ({ name: "point" }));

export const forward = (param: number): Action => ({ action: "forward", param });

export function row(y: number, from: number, to: number, step: number): Point[] {
  return Array.from({ length: (to - from) / step + 1 }, (_, index) => ({ x: from + index * step, y }));
}

export function one(position: Point, color: string): Spawn {
  return { type: "unique", max_num: 1, positions: [position], colors: [color] };
}

export function placed(positions: readonly Point[], colors: readonly string[]): Spawn {
  return { type: "multiple", max_num: positions.length, when: "start", positions, colors };
}

export function every(
  frames: number,
  most: number,
  positions: readonly Point[],
  colors: readonly string[],
): Spawn {
  return { type: "multiple", max_num: most, screen_update_count: frames, positions, colors };
}

export const moving = (...updates: Action[]): ActorType["behaviors"] => ({ inputs: [], updates });

export function sideways(left: string, right: string, param: number): Binding[] {
  return [
    { key: left, action: "strife_left", param },
    { key: right, action: "strife_right", param },
  ];
}

export function onTouch(actor1: string, actor2: string, ...consequences: Consequence[]): Rule {
  return { trigger: "collision", actor1, actor2, consequences };
}

export function pastX(actor1: string, x: number, ...consequences: Consequence[]): Rule {
  return { trigger: "position", actor1, x_pos: x, x_cond: x < 0 ? "lesser" : "greater", consequences };
}

export function pastY(actor1: string, y: number, ...consequences: Consequence[]): Rule {
  return { trigger: "position", actor1, y_pos: y, y_cond: y < 0 ? "lesser" : "greater", consequences };
}

/** Holds an actor that walks along the line `y` between two ends. */
export function fences(actor: string, y: number, left: number, right: number): Rule[] {
  return [left, right].map((x) => pastX(actor, x, { name: "move_to", x, y }));
}

export function winAt(score: number): Rule {
  return { trigger: "score", win_score: score, consequences: [sound("fanfare"), { name: "game_won" }] };
}
