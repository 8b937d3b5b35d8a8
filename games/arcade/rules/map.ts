// A map once it is checked: numbers are numbers, colours are `#rrggbb`, and both dialects have become one.
// As JSON it is itself a valid map, which is why its keys are spelt as Padloper spells them.
import type { Point } from "moulin/game";

export const MAP_VERSION = 1;

export const MOVES = ["forward", "backward", "right", "left", "strife_left", "strife_right"] as const;
export const CONDITIONS = ["greater", "lesser", "equals"] as const;
export const SOUNDS = ["blip", "coin", "bounce", "shoot", "hit", "explode", "jump", "fanfare"] as const;
export const SPRITES = [
  "knight",
  "mouse",
  "spook",
  "sheep",
  "frog",
  "bird",
  "cart",
  "boat",
  "barrel",
  "boulder",
  "ball",
  "brick",
  "plank",
  "basket",
  "apple",
  "coin",
  "heart",
  "star",
  "arrow",
  "bomb",
  "tree",
  "flag",
] as const;

export type Action =
  | { readonly action: (typeof MOVES)[number]; readonly param: number }
  /** Makes an `actor` at the shooter's place and with its heading, at most once in `param` frames. */
  | { readonly action: "shoot"; readonly param: number; readonly actor: string };

/** `key` is a Tk key name: a lower-case letter, a digit, `space`, `Return`, `Up`, `Down`, `Left` or `Right`. */
export type Binding = Action & { readonly key: string };

export interface Spawn {
  readonly type: "unique" | "multiple";
  /** 1 when unique. */
  readonly max_num: number;
  /** The period in frames. Without it, every frame from frame 0. */
  readonly screen_update_count?: number;
  /** `start`: one at each of the first `max_num` positions on frame 0, never replaced. `shot`: only by shooting. Without it, as Padloper. */
  readonly when?: "start" | "shot";
  /** From the middle of the screen, y upwards. */
  readonly positions: readonly Point[];
  readonly colors: readonly string[];
}

export interface ActorType {
  readonly name: string;
  readonly components: {
    readonly size: number;
    readonly heading: number;
    readonly collision_field: number;
    readonly sprite?: (typeof SPRITES)[number];
  };
  readonly spawn: Spawn;
  readonly behaviors: { readonly inputs: readonly Binding[]; readonly updates: readonly Action[] };
}

export type Consequence =
  | { readonly name: "point" | "remove_actor" | "bounce_x" | "bounce_y" | "game_won" | "game_over" }
  | { readonly name: "move_to"; readonly x: number; readonly y: number }
  | { readonly name: "set_heading"; readonly heading: number }
  /** `remove_self` removes the first actor. `lose_life` ends the game with the last life. */
  | { readonly name: "remove_self" | "lose_life" }
  | { readonly name: "sound"; readonly sound: (typeof SOUNDS)[number] };

export type Condition = (typeof CONDITIONS)[number];

export type Trigger =
  | { readonly trigger: "collision"; readonly actor1: string; readonly actor2: string }
  /** An axis has both of its keys or neither, and at least one axis is there. */
  | {
      readonly trigger: "position";
      readonly actor1: string;
      readonly x_pos?: number;
      readonly x_cond?: Condition;
      readonly y_pos?: number;
      readonly y_cond?: Condition;
    }
  | { readonly trigger: "score"; readonly win_score: number };

export type Rule = Trigger & { readonly consequences: readonly Consequence[] };

export interface ArcadeMap {
  readonly version: typeof MAP_VERSION;
  readonly name: string;
  /** A line that tells players what to do. */
  readonly goal?: string;
  readonly screen: { readonly width: number; readonly height: number; readonly color: string };
  readonly scoreboard: {
    readonly position: "top" | "bottom";
    readonly size: number;
    readonly font: string;
    readonly color: string;
  };
  /** Without it, one. */
  readonly lives?: number;
  readonly time_limit?: { readonly seconds: number; readonly outcome: "won" | "lost" };
  readonly actors: readonly ActorType[];
  readonly rules: readonly Rule[];
}
