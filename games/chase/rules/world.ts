import type { MatchSetup } from "moulin/game";
import { GHOST_CHOICES, type GhostChoice, MODES, type Mode } from "../manifest.ts";
import type { Level } from "./level.ts";
import { LEVEL_TEXTS, type LevelId } from "./levels/granary.ts";
import { OWN_LEVEL_PACE, PACES, type Pace, TICKS_PER_SECOND, TURNS_PER_SECOND, VERSUS_PACE } from "./pace.ts";
import { readLevel } from "./read.ts";

export interface PacedLevel extends Level {
  /** Null for the players' own level. */
  readonly id: LevelId | null;
  readonly pace: Pace;
}

export interface ChaseWorld {
  readonly mode: Mode;
  readonly ghosts: GhostChoice;
  readonly seed: number;
  /** The state's timers count ticks, or turns in a puzzle. This many make a second. */
  readonly ticksPerSecond: number;
  /** In the order of play. Versus has one, and so has a match on the players' own level. */
  readonly levels: readonly PacedLevel[];
}

/** These have a start for each of four ghosts, and suit a short round. */
const ARENAS: readonly LevelId[] = ["millstones", "cheese-cellar", "sack-hoist"];

function load(id: LevelId | null, text: string, pace: Pace): PacedLevel {
  const reading = readLevel(text);
  if (!reading.ok) throw new Error(`The level was not checked: ${reading.problems[0]?.code}`);
  return { ...reading.level, id, pace };
}

function levelsOf(mode: Mode, { file, seed }: MatchSetup): PacedLevel[] {
  if (file !== undefined) return [load(null, file, mode === "versus" ? VERSUS_PACE : OWN_LEVEL_PACE)];
  const ids = Object.keys(LEVEL_TEXTS) as LevelId[];
  if (mode !== "versus") return ids.map((id, index) => load(id, LEVEL_TEXTS[id], PACES[index] ?? PACES[0]));
  const arena = ARENAS[(seed >>> 0) % ARENAS.length] as LevelId;
  return [load(arena, LEVEL_TEXTS[arena], VERSUS_PACE)];
}

export function createWorld(setup: MatchSetup): ChaseWorld {
  const mode = MODES.find((choice) => choice === setup.options.mode) ?? "arcade";
  return {
    mode,
    ghosts: GHOST_CHOICES.find((choice) => choice === setup.options.ghosts) ?? "cunning",
    seed: setup.seed,
    ticksPerSecond: mode === "puzzle" ? TURNS_PER_SECOND : TICKS_PER_SECOND,
    levels: levelsOf(mode, setup),
  };
}

export function levelOf(world: ChaseWorld, { levelIndex }: { readonly levelIndex: number }): PacedLevel {
  return world.levels[levelIndex] as PacedLevel;
}
