import { outlinedGrid } from "../../../assets/paint/bitmap.ts";
import { grain, heart, lantern } from "./grids.ts";

/** The frames of what both the scene and the page show. */
export const things = {
  grain: [outlinedGrid(grain)],
  lantern: lantern.map(outlinedGrid),
  heart: [outlinedGrid(heart)],
};
