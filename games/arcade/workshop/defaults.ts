// What each part of a map is when it is first added.
import { palette } from "moulin/game/art";
import {
  type Action,
  type ActorType,
  type ArcadeMap,
  type Consequence,
  MAP_VERSION,
  type SPRITES,
  type Trigger,
} from "../rules/map.ts";
import { SCOREBOARD } from "../rules/maps/parts.ts";
import { workshopText } from "../text/workshop.ts";
import { snapped } from "./points.ts";
import { mostPoints } from "./scoring.ts";
import { unfoldWalls } from "./walls.ts";

export const STARTER: ArcadeMap = unfoldWalls({
  version: MAP_VERSION,
  name: workshopText.starter.name,
  screen: { width: 600, height: 600, color: palette.G },
  scoreboard: { ...SCOREBOARD, color: "#ffffff" },
  time_limit: { seconds: 60, outcome: "lost" },
  actors: [
    {
      name: workshopText.starter.player,
      hasWalls: true,
      components: { size: 3, heading: 0, collision_field: 4, sprite: "knight" },
      spawn: { type: "unique", max_num: 1, positions: [{ x: 0, y: -200 }], colors: [palette.a] },
      behaviors: {
        inputs: [
          { key: "w", action: "forward", param: 10 },
          { key: "s", action: "backward", param: 10 },
          { key: "a", action: "strife_left", param: 10 },
          { key: "d", action: "strife_right", param: 10 },
        ],
        updates: [],
      },
    },
  ],
  rules: [],
});

type Sprite = (typeof SPRITES)[number];

/** In the order that new actors take them. */
export const NEW_SPRITES = ["apple", "bomb", "coin", "spook", "star"] as const;
export const HAZARDS: readonly (Sprite | undefined)[] = ["bomb", "spook", "boulder"];

const COLOURS: Partial<Record<Sprite, string>> = {
  bomb: palette[1],
  boulder: palette[4],
  spook: palette.w,
  sheep: palette.w,
  mouse: palette[3],
  coin: palette.y,
  star: palette.y,
  frog: palette.l,
  tree: palette.g,
  barrel: palette.t,
  basket: palette.s,
  plank: palette.s,
};

export const colourOf = (sprite?: Sprite): string => (sprite && COLOURS[sprite]) ?? palette.r;

/** The name of its picture, without the article. */
export const nounOf = (sprite?: Sprite): string =>
  workshopText.actor.sprites[sprite ?? "square"].replace(/^\S+ /, "");

/** Three that do not come back: one that came back under the player would be touched again at once. */
export function newActor(name: string, sprite: Sprite, { screen, actors }: ArcadeMap): ActorType {
  // Each new actor's triangle is turned, so that they do not hide each other.
  const positions = [0, 120, 240].map((degrees) => {
    const angle = ((degrees + 45 * (actors.length - 1)) * Math.PI) / 180;
    return snapped(
      { x: 0.3 * screen.width * Math.sin(angle), y: screen.height * (0.05 + 0.25 * Math.cos(angle)) },
      screen,
    );
  });
  return {
    name,
    components: { size: 2, heading: 0, collision_field: 3, sprite },
    spawn: {
      type: "multiple",
      max_num: positions.length,
      when: "start",
      positions,
      colors: [colourOf(sprite)],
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
  if (trigger === "score") {
    const most = mostPoints(map);
    return { trigger, win_score: most > 0 && Number.isFinite(most) ? most : 10 };
  }
  if (trigger === "position")
    return { trigger, actor1, y_pos: Math.round(map.screen.height / 3), y_cond: "greater" };
  return { trigger, actor1, actor2: map.actors.findLast(({ name }) => name !== actor1)?.name ?? actor1 };
}
