// The text display of Chase: each tile as one ESIR character, or as two columns of a terminal.
import { hasBit } from "moulin/game";
import { isFrightened, isLanternFading } from "../rules/display.ts";
import type { ChaseState, Mouse } from "../rules/state.ts";
import { type Personality, personalityOf } from "../rules/targets.ts";
import { type ChaseWorld, levelOf } from "../rules/world.ts";

export interface Position {
  readonly world: ChaseWorld;
  readonly state: ChaseState;
}

export type Look = readonly [glyph: string, style: string];

/** Every glyph differs, so the board reads the same without colour. */
export const LOOKS = {
  wall: ["##", "38;5;130;48;5;94"],
  floor: ["  ", ""],
  food: [" ·", "1;33"],
  lantern: ["()", "1;38;5;208"],
  bonus: ["$$", "1;32"],
  mouse: ["@>", "1;38;5;16;48;5;231"],
  caught: ["XX", "1;38;5;231;48;5;160"],
  ghost: ["MM", "1;38;5;16;48;5;209"],
  frightened: ["ww", "1;38;5;231;48;5;61"],
  fading: ["w!", "1;38;5;16;48;5;147"],
  banished: ["zz", "2"],
} as const satisfies Record<string, Look>;

/** By `Direction`. */
const MOUSE_GLYPHS = ["@@", "@^", "@>", "@v", "<@"] as const;
const GHOST_GROUNDS: Readonly<Record<Personality, number>> = {
  hunter: 209,
  ambusher: 141,
  flanker: 78,
  shy: 185,
};
const ESIR_GROUND = { wall: "#", floor: " ", food: "o", lantern: "+" } as const;
const ESIR_GHOST = { wall: "H", floor: "H", food: "R", lantern: "B" } as const;

export const mouseOf = ({ state }: Position): Mouse => state.mice[0] as Mouse;

function groundAt({ world, state }: Position, tile: number): keyof typeof ESIR_GROUND {
  if (levelOf(world, state).walls[tile]) return "wall";
  if (hasBit(state.food, tile)) return "food";
  return hasBit(state.lanterns, tile) ? "lantern" : "floor";
}

function esirAt(position: Position, tile: number): string {
  const mouse = mouseOf(position);
  if (mouse.tile === tile && !mouse.caught) return "C";
  const isHaunted = position.state.ghosts.some((ghost) => ghost.tile === tile);
  return (isHaunted ? ESIR_GHOST : ESIR_GROUND)[groundAt(position, tile)];
}

export function esirRows(position: Position): string[] {
  const { columns, rows } = levelOf(position.world, position.state);
  return Array.from({ length: rows }, (_row, y) =>
    Array.from({ length: columns }, (_tile, x) => esirAt(position, y * columns + x))
      .join("")
      .trimEnd(),
  );
}

export function lookAt(position: Position, tile: number): Look {
  const { world, state } = position;
  const mouse = mouseOf(position);
  if (mouse.tile === tile) return mouse.caught ? LOOKS.caught : [MOUSE_GLYPHS[mouse.facing], LOOKS.mouse[1]];
  const here = state.ghosts.filter((each) => each.tile === tile);
  const ghost = here.find(({ mood }) => mood !== "banished") ?? here[0];
  if (ghost === undefined) return state.bonus?.tile === tile ? LOOKS.bonus : LOOKS[groundAt(position, tile)];
  if (ghost.mood === "banished") return LOOKS.banished;
  if (isFrightened(state, ghost)) return isLanternFading(world, state) ? LOOKS.fading : LOOKS.frightened;
  return [LOOKS.ghost[0], `1;38;5;16;48;5;${GHOST_GROUNDS[personalityOf(state.ghosts.indexOf(ghost))]}`];
}
