// What each part of a map is when it is first added.
import { palette } from "moulin/game/art";
import {
  type Action,
  type ActorType,
  type ArcadeMap,
  type Consequence,
  MAP_VERSION,
  type Trigger,
} from "../rules/map.ts";
import { fences, SCOREBOARD } from "../rules/maps/parts.ts";
import { workshopText } from "../text/workshop.ts";

export const STARTER: ArcadeMap = {
  version: MAP_VERSION,
  name: workshopText.starter.name,
  screen: { width: 600, height: 600, color: palette.G },
  scoreboard: { ...SCOREBOARD, color: "#ffffff" },
  time_limit: { seconds: 60, outcome: "lost" },
  actors: [
    {
      name: workshopText.starter.player,
      components: { size: 2, heading: 0, collision_field: 3, sprite: "knight" },
      spawn: { type: "unique", max_num: 1, positions: [{ x: 0, y: -200 }], colors: [palette.a] },
      behaviors: {
        inputs: [
          { key: "a", action: "strife_left", param: 10 },
          { key: "d", action: "strife_right", param: 10 },
        ],
        updates: [],
      },
    },
  ],
  rules: fences(workshopText.starter.player, -200, -280, 280),
};

export function newActor(name: string, { screen }: ArcadeMap): ActorType {
  return {
    name,
    components: { size: 2, heading: 0, collision_field: 3, sprite: "apple" },
    spawn: {
      type: "unique",
      max_num: 1,
      positions: [{ x: 0, y: Math.round(screen.height / 4) }],
      colors: [palette.r],
    },
    behaviors: { inputs: [], updates: [] },
  };
}

export function newAction(action: Action["action"], shot: string, param = 10): Action {
  return action === "shoot" ? { action, param: 10, actor: shot } : { action, param };
}

export function newConsequence(name: Consequence["name"]): Consequence {
  if (name === "move_to") return { name, x: 0, y: 0 };
  if (name === "set_heading") return { name, heading: 180 };
  return name === "sound" ? { name, sound: "coin" } : { name };
}

export function newTrigger(
  map: ArcadeMap,
  trigger: Trigger["trigger"],
  actor1 = map.actors[0]?.name ?? "",
): Trigger {
  if (trigger === "score") return { trigger, win_score: 10 };
  if (trigger === "position")
    return { trigger, actor1, y_pos: Math.round(map.screen.height / 2), y_cond: "greater" };
  return { trigger, actor1, actor2: map.actors.findLast(({ name }) => name !== actor1)?.name ?? actor1 };
}
