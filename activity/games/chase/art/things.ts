import { grain, heart, lantern } from "../../../../assets/art/granary.ts";
import { type Bitmap, outlined, parseGrid } from "../../../art/bitmap.ts";

export const drawn = (grid: string): Bitmap => outlined(parseGrid(grid));

/** The frames of what both the scene and the page show. */
export const things = { grain: [drawn(grain)], lantern: lantern.map(drawn), heart: [drawn(heart)] };
