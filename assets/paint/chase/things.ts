import { grain, heart, lantern } from "../../art/granary.ts";
import { outlinedGrid } from "../bitmap.ts";

/** The frames of what both the scene and the page show. */
export const things = {
  grain: [outlinedGrid(grain)],
  lantern: lantern.map(outlinedGrid),
  heart: [outlinedGrid(heart)],
};
