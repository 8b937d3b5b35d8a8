// Changes to a map that touch several of its parts, and keep them in agreement.

import type { Point } from "moulin/game";
import type { Action, ActorType, ArcadeMap, Consequence, Rule, Spawn, Trigger } from "../rules/map.ts";
import { colourOf, HAZARDS, NEW_SPRITES, newActor, newConsequence, newTrigger, nounOf } from "./defaults.ts";
import { canBeWon, mostPoints } from "./scoring.ts";

export function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  return items.map((each, at) => (at === index ? item : each));
}

export function without<Item>(items: readonly Item[], index: number): Item[] {
  return items.filter((_, at) => at !== index);
}

export function actorNames(map: ArcadeMap): string[] {
  return map.actors.map(({ name }) => name);
}

export function withActor(map: ArcadeMap, index: number, actor: ActorType): ArcadeMap {
  return { ...map, actors: replaced(map.actors, index, actor) };
}

function freeName(taken: readonly string[], noun: string): string {
  let name = noun;
  for (let number = 2; taken.includes(name); number++) name = `${noun} ${number}`;
  return name;
}

export function addActor(map: ArcadeMap): ArcadeMap {
  const isUnused = (each: string): boolean =>
    map.actors.every(({ components }) => components.sprite !== each);
  const sprite = NEW_SPRITES.find(isUnused) ?? NEW_SPRITES[0];
  return {
    ...map,
    actors: [...map.actors, newActor(freeName(actorNames(map), nounOf(sprite)), sprite, map)],
  };
}

/** A name and a colour that came with the old picture give way to those of the new one. */
export function withSprite(
  map: ArcadeMap,
  index: number,
  sprite: ActorType["components"]["sprite"],
): ArcadeMap {
  const actor = map.actors[index];
  if (actor === undefined) return map;
  const { name, components, spawn } = actor;
  const colors = spawn.colors.join() === colourOf(components.sprite) ? [colourOf(sprite)] : spawn.colors;
  const next = withActor(map, index, {
    ...actor,
    components: { ...components, sprite },
    spawn: { ...spawn, colors },
  });
  if (name.replace(/ \d+$/, "") !== nounOf(components.sprite)) return next;
  return renameActor(next, name, freeName(without(actorNames(map), index), nounOf(sprite)));
}

type ActionsEdit = <Each extends Action>(actions: readonly Each[]) => Each[];

function withActions(actor: ActorType, edit: ActionsEdit): ActorType {
  const { inputs, updates } = actor.behaviors;
  return { ...actor, behaviors: { inputs: edit(inputs), updates: edit(updates) } };
}

/** The actors that a rule is about, first and second. */
export function castOf(rule: Trigger): string[] {
  if (rule.trigger === "score") return [];
  return rule.trigger === "position" ? [rule.actor1] : [rule.actor1, rule.actor2];
}

export function renameActor(map: ArcadeMap, from: string, to: string): ArcadeMap {
  const renamed = (name: string): string => (name === from ? to : name);
  const inShots: ActionsEdit = (actions) =>
    actions.map((each) => (each.action === "shoot" ? { ...each, actor: renamed(each.actor) } : each));
  function inRule(rule: Rule): Rule {
    if (rule.trigger === "score") return rule;
    if (rule.trigger === "position") return { ...rule, actor1: renamed(rule.actor1) };
    return { ...rule, actor1: renamed(rule.actor1), actor2: renamed(rule.actor2) };
  }
  const actors = map.actors.map((actor) => withActions({ ...actor, name: renamed(actor.name) }, inShots));
  return { ...map, actors, rules: map.rules.map(inRule) };
}

/** The rules about it, and the shots that make it, go too. */
export function removeActor(map: ArcadeMap, name: string): ArcadeMap {
  const otherShots: ActionsEdit = (actions) =>
    actions.filter((each) => each.action !== "shoot" || each.actor !== name);
  return {
    ...map,
    actors: map.actors.filter((actor) => actor.name !== name).map((actor) => withActions(actor, otherShots)),
    rules: map.rules.filter((rule) => !castOf(rule).includes(name)),
  };
}

export type Arrival = "start" | "unique" | "multiple" | "shot";

export function arrivalOf(spawn: Spawn): Arrival {
  return spawn.when ?? spawn.type;
}

export function withArrival({ positions, colors, max_num }: Spawn, arrival: Arrival): Spawn {
  const places = { positions: positions.length > 0 ? positions : [{ x: 0, y: 0 }], colors };
  if (arrival === "unique") return { type: "unique", max_num: 1, ...places };
  if (arrival === "start")
    return { type: "multiple", max_num: places.positions.length, when: "start", ...places };
  const many = { type: "multiple", max_num: max_num > 1 ? max_num : 10 } as const;
  return arrival === "shot"
    ? { ...many, when: "shot", ...places }
    : { ...many, screen_update_count: 30, ...places };
}

export function withPositions(actor: ActorType, positions: readonly Point[]): ActorType {
  const spawn = { ...actor.spawn, positions };
  return { ...actor, spawn: spawn.when === "start" ? withArrival(spawn, "start") : spawn };
}

const FOR_THE_GAME = ["sound", "lose_life", "game_won", "game_over"] as const;
const FOR_AN_ACTOR = ["remove_self", "bounce_x", "bounce_y", "move_to", "set_heading"] as const;

/** The consequences that make sense after each trigger. The first is the one that a new rule gets. */
export const FITTING: Readonly<
  Record<Trigger["trigger"], readonly [Consequence["name"], ...Consequence["name"][]]>
> = {
  collision: ["point", "remove_actor", ...FOR_AN_ACTOR, ...FOR_THE_GAME],
  position: ["point", ...FOR_AN_ACTOR, ...FOR_THE_GAME],
  score: ["game_won", "game_over", "sound"],
};

/** Keeps the rule's first actor, and the consequences that still fit. */
export function withTrigger(map: ArcadeMap, rule: Rule, kind: Trigger["trigger"]): Rule {
  const kept = rule.consequences.filter(({ name }) => FITTING[kind].includes(name));
  const consequences = kept.length > 0 ? kept : [newConsequence(FITTING[kind][0])];
  return { ...newTrigger(map, kind, castOf(rule)[0]), consequences };
}

/** The player collects it, or is hurt by it. Either way it goes, so that one touch counts once. */
function touchRule(player: ActorType, other: ActorType): Rule {
  const effect = HAZARDS.includes(other.components.sprite) ? "lose_life" : "point";
  const consequences = [newConsequence(effect), newConsequence("remove_actor")];
  return { trigger: "collision", actor1: player.name, actor2: other.name, consequences };
}

const withRule = (map: ArcadeMap, rule: Rule): ArcadeMap => ({ ...map, rules: [...map.rules, rule] });

export function addWin(map: ArcadeMap): ArcadeMap {
  return withRule(map, { ...newTrigger(map, "score"), consequences: [newConsequence("game_won")] });
}

/** Adds the rule that the map most plainly lacks. */
export function addRule(map: ArcadeMap): ArcadeMap {
  const player = map.actors.find(({ behaviors }) => behaviors.inputs.length > 0) ?? map.actors[0];
  const others = map.actors.filter((actor) => actor !== player);
  const unruled = others.find(({ name }) => map.rules.every((rule) => !castOf(rule).includes(name)));
  if (unruled === undefined && mostPoints(map) > 0 && !canBeWon(map)) return addWin(map);
  const other = unruled ?? others.at(-1);
  if (player && other) return withRule(map, touchRule(player, other));
  return withRule(map, { ...newTrigger(map, "position"), consequences: [newConsequence("game_won")] });
}

export function addConsequence(rule: Rule): Rule {
  const offered = FITTING[rule.trigger];
  const unused = offered.find((name) => rule.consequences.every((each) => each.name !== name));
  return { ...rule, consequences: [...rule.consequences, newConsequence(unused ?? offered[0])] };
}
