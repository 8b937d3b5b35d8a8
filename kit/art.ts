// `moulin/game/art`: the palette, shared art, and the functions that paint it. It runs anywhere.
export {
  butterfly,
  confetti,
  dust,
  gates,
  gull,
  marker,
  millBadge,
  pennant,
  pingFlag,
  star,
} from "../assets/art/effects.ts";
export { beachFinds, bridges, flowers, hangings, pondLife, tufts } from "../assets/art/ground.ts";
export { liveries } from "../assets/art/knights.ts";
export { apple, sparks } from "../assets/art/orchard.ts";
export { type Colour, palette, SHADOW, shaded } from "../assets/art/palette.ts";
export { props } from "../assets/art/props.ts";
export { puff } from "../assets/art/spooks.ts";
export {
  type Area,
  type Bitmap,
  type Brush,
  blank,
  cropped,
  fill,
  type Ink,
  inkAt,
  outlined,
  outlinedGrid,
  oval,
  paint,
  parseGrid,
  plot,
  recoloured,
  stamp,
  stand,
} from "../assets/paint/bitmap.ts";
export { cycling, toRgba } from "../assets/paint/colours.ts";
export { inLivery, knightFrames, POSES, type Pose, seatColour } from "../assets/paint/knight.ts";
export { MOUSE_POSES, type MousePose, mouseFrames } from "../assets/paint/mouse.ts";
export { choose, cyclic, hash, noise } from "../assets/paint/noise.ts";
export { type Prop, prop } from "../assets/paint/props.ts";
export { isUnderRampart, Join, RAMPART_RISE, rampartPiece, TILE } from "../assets/paint/rampart.ts";
export { inBadge, ring } from "../assets/paint/shapes.ts";
export { frightenedFrames, spookFrame } from "../assets/paint/spook.ts";
export { HUB_HEIGHT, millTower, SAIL_RADIUS, sailFrames } from "../assets/paint/windmill.ts";
