import type { Sparse } from "moulin/game/text";

/** The keys of a map that are not shown as their own letter or digit. */
export type KeyNames = Sparse<Record<"space" | "Return" | "Up" | "Down" | "Left" | "Right", string>, string>;
