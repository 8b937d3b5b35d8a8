// Changes to a map that touch several of its parts, and keep them in agreement.

import type { Point } from "moulin/game";
import type { Action, ActorType, ArcadeMap, Consequence, Rule, Spawn, Trigger } from "../rules/map.ts";
import { workshopText } from "../text/workshop.ts";
import { newActor, newConsequence, newTrigger } from "./defaults.ts";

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

export function addActor(map: ArcadeMap): ArcadeMap {
  const taken = actorNames(map);
  let number = 1;
  while (taken.includes(workshopText.actor.fresh(number))) number++;
  return { ...map, actors: [...map.actors, newActor(workshopText.actor.fresh(number), map)] };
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

export function addRule(map: ArcadeMap): ArcadeMap {
  const trigger = newTrigger(map, map.actors.length > 1 ? "collision" : "position");
  return { ...map, rules: [...map.rules, { ...trigger, consequences: [newConsequence("point")] }] };
}

export function addConsequence(rule: Rule): Rule {
  const offered = FITTING[rule.trigger];
  const unused = offered.find((name) => rule.consequences.every((each) => each.name !== name));
  return { ...rule, consequences: [...rule.consequences, newConsequence(unused ?? offered[0])] };
}
