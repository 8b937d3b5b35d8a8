// "It stops at the edges of the screen" is one tick in the forms, and a set of ordinary rules in the map.
//
// A rule can only send an actor to a fixed point. So a wall that it can walk along is built of sections, each of which
// puts it back at its own middle. They are made afresh after every edit, to follow the screen, the size and the keys.
import type { Point } from "moulin/game";
import { ACTOR_SIDE } from "../art/costumes.ts";
import type { ActorType, ArcadeMap, Consequence, Rule } from "../rules/map.ts";
import { GRID } from "./points.ts";

type Axis = keyof Point;

/** An actor as the forms have it. */
export interface FormActor extends ActorType {
  readonly hasWalls?: boolean;
}

/** A map as the forms have it: without the rules that make its walls. */
export interface FormMap extends ArcadeMap {
  readonly actors: readonly FormActor[];
}

/** Sections in one wall, for one actor with four walls, for two, and so on. They leave room for the maker's own rules. */
const SECTIONS = [19, 11, 7, 5, 3, 1] as const;

function effectsOn({ name }: ActorType, { rules }: ArcadeMap): Consequence[] {
  return rules.flatMap((rule) => (rule.trigger !== "score" && rule.actor1 === name ? rule.consequences : []));
}

/** The axes along which it can move. */
export function axesOf(actor: ActorType, map: ArcadeMap): Axis[] {
  const { inputs, updates } = actor.behaviors;
  const does = (...actions: string[]): boolean =>
    [...inputs, ...updates].some(({ action }) => actions.includes(action));
  const turns = does("left", "right") || effectsOn(actor, map).some(({ name }) => name === "set_heading");
  const walks = (unless: number): boolean =>
    does("forward", "backward") && (turns || Math.abs(actor.components.heading % 180) !== unless);
  const moves = { x: does("strife_left", "strife_right") || walks(0), y: walks(90) };
  return (["x", "y"] as const).filter((axis) => moves[axis]);
}

/** Places on the grid from `-limit` to `limit`, one of them in the middle. */
function spread(limit: number, count: number): number[] {
  const step = GRID * Math.ceil((2 * limit) / count / GRID);
  const place = (index: number): number => (index - (count - 1) / 2) * step;
  return Array.from({ length: count }, (_, index) => Math.max(-limit, Math.min(limit, place(index))));
}

/** The first section that holds puts the actor back inside, so that the later ones do not. */
function wall(actor1: string, axis: Axis, at: number, middles: readonly number[]): Rule[] {
  const condition = at < 0 ? "lesser" : "greater";
  return middles.map((middle, index) => {
    const next = middles[index + 1];
    const from = next === undefined ? undefined : (middle + next) / 2;
    const tests =
      axis === "x"
        ? ({ x_pos: at, x_cond: condition, y_pos: from, y_cond: "greater" } as const)
        : ({ x_pos: from, x_cond: "greater", y_pos: at, y_cond: condition } as const);
    const { x_pos, x_cond, y_pos, y_cond } = tests;
    const point = axis === "x" ? { x: at, y: middle } : { x: middle, y: at };
    return {
      trigger: "position",
      actor1,
      ...(x_pos !== undefined && { x_pos, x_cond }),
      ...(y_pos !== undefined && { y_pos, y_cond }),
      consequences: [{ name: "move_to", ...point }],
    };
  });
}

/** `map` has no walls. */
function wallsOf(actor: ActorType, map: ArcadeMap, sections: number): Rule[] {
  const inset = (side: number): number =>
    Math.max(GRID, Math.round((side - ACTOR_SIDE * actor.components.size) / 2));
  const limits = { x: inset(map.screen.width), y: inset(map.screen.height) };
  const axes = axesOf(actor, map);
  const sentTo = effectsOn(actor, map).flatMap((effect) => (effect.name === "move_to" ? [effect] : []));
  return axes.flatMap((axis) => {
    const along = axis === "x" ? "y" : "x";
    const lanes = new Set([...actor.spawn.positions, ...sentTo].map((point) => point[along]));
    const isFree = axes.includes(along) || lanes.size === 0 || lanes.size > sections;
    const middles = [...(isFree ? new Set(spread(limits[along], sections)) : lanes)].sort((a, b) => b - a);
    return [-limits[axis], limits[axis]].flatMap((at) => wall(actor.name, axis, at, middles));
  });
}

/** Null unless the rule only puts an actor back on a line that it has crossed. */
function sectionKey(rule: Rule): string | null {
  const [effect, other] = rule.consequences;
  if (rule.trigger !== "position" || effect?.name !== "move_to" || other) return null;
  const { actor1, x_pos, x_cond, y_pos, y_cond } = rule;
  if (effect.x !== x_pos && effect.y !== y_pos) return null;
  return JSON.stringify([actor1, x_pos, x_cond, y_pos, y_cond, effect.x, effect.y]);
}

export const isWallSection = (rule: Rule): boolean => sectionKey(rule) !== null;

/** Only rules that are exactly what `unfoldWalls` would write are taken out. Any others are the maker's own. */
export function foldWalls(map: ArcadeMap): FormMap {
  const present = new Set(map.rules.map(sectionKey));
  const open = { ...map, rules: map.rules.filter((rule) => !isWallSection(rule)) };
  const folded = new Set<string | null>();
  const actors = map.actors.map((actor) => {
    if (actor.behaviors.inputs.length === 0) return actor;
    for (const sections of SECTIONS) {
      const keys = wallsOf(actor, open, sections).map(sectionKey);
      if (keys.length === 0 || !keys.every((key) => present.has(key))) continue;
      for (const key of keys) folded.add(key);
      return { ...actor, hasWalls: true };
    }
    return actor;
  });
  return { ...map, actors, rules: map.rules.filter((rule) => !folded.has(sectionKey(rule))) };
}

/** The walls come last, so that a rule has the same number in the forms as in the map. */
export function unfoldWalls(map: FormMap): ArcadeMap {
  const open = { ...map, rules: map.rules.filter((rule) => !isWallSection(rule)) };
  const walled = map.actors.filter(({ hasWalls, behaviors }) => hasWalls && behaviors.inputs.length > 0);
  const roamers = walled.filter((actor) => axesOf(actor, open).length > 1).length;
  const sections = SECTIONS[Math.max(0, roamers - 1)] ?? 1;
  return {
    ...map,
    actors: map.actors.map(({ hasWalls: _, ...actor }) => actor),
    rules: [...map.rules, ...walled.flatMap((actor) => wallsOf(actor, open, sections))],
  };
}
