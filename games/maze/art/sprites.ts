import {
  type Bitmap,
  butterfly,
  confetti,
  dust,
  gates,
  gull,
  inLivery,
  knightFrames,
  liveries,
  millTower,
  outlined,
  oval,
  POSES,
  type Pose,
  parseGrid,
  pennant,
  pingFlag,
  prop,
  ring,
  SAIL_RADIUS,
  SHADOW,
  sailFrames,
} from "moulin/game/art";
import { type PickupSpriteName, pickupSprites } from "./pickup-art.ts";

export const RIPPLE_FRAMES = 8;
export const CONFETTI_COLOURS = liveries.length;

type SceneryName =
  | "tower"
  | "oak"
  | "pine"
  | "boat"
  | "mill"
  | "sails"
  | "southGate"
  | "eastGate"
  | "pennant"
  | "butterfly"
  | "gull"
  | "dust"
  | "shadow"
  | "halo";
type SeatName = `${Pose | "flag" | "ripple" | "confetti"}:${number}`;
export type SpriteName = SceneryName | SeatName | PickupSpriteName;

function sceneryFrames(): Record<SceneryName, Bitmap[]> {
  return {
    tower: [prop("tower")],
    oak: [prop("oak")],
    pine: [prop("pine")],
    boat: [prop("boat")],
    mill: [millTower()],
    sails: sailFrames(SAIL_RADIUS),
    southGate: [outlined(parseGrid(gates.south), "n")],
    eastGate: [outlined(parseGrid(gates.east), "n")],
    pennant: pennant.map((grid) => outlined(parseGrid(grid), "n")),
    butterfly: butterfly.map(parseGrid),
    gull: gull.map(parseGrid),
    dust: dust.map(parseGrid),
    shadow: [oval(14, 6, SHADOW)],
    halo: [ring(10, 2, "y"), ring(10, 2, "w")],
  };
}

export function flagOf(seat: number): Bitmap {
  return outlined(inLivery(parseGrid(pingFlag), seat));
}

export function mazeSprites(seatCount: number): Record<SpriteName, Bitmap[]> {
  const sprites: Record<SpriteName, Bitmap[]> = { ...sceneryFrames(), ...pickupSprites(seatCount) };
  const ripples = Array.from({ length: RIPPLE_FRAMES }, (_, frame) =>
    ring(5 + frame * 2, 3 - frame / 4, "X"),
  );
  for (let seat = 0; seat < seatCount; seat++) {
    for (const pose of POSES) sprites[`${pose}:${seat}`] = knightFrames(seat, pose);
    sprites[`flag:${seat}`] = [flagOf(seat)];
    sprites[`ripple:${seat}`] = ripples.map((ripple) => inLivery(ripple, seat));
  }
  for (let colour = 0; colour < CONFETTI_COLOURS; colour++) {
    sprites[`confetti:${colour}`] = confetti.map((grid) => inLivery(parseGrid(grid), colour));
  }
  return sprites;
}
