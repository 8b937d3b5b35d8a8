import { outlinedGrid } from "moulin/game/art";
import { grain, heart, lantern } from "./grids.ts";

/** The frames of what both the scene and the page show. */
export const things = {
  grain: [outlinedGrid(grain)],
  lantern: lantern.map(outlinedGrid),
  heart: [outlinedGrid(heart)],
};
