// `moulin/game/stage`: the PixiJS stage, with its camera, input and name tags.
export {
  aimAt,
  easeTowards,
  frameShot,
  isInShot,
  type Shot,
  shotAround,
  shotOfBoard,
  snapped,
  toScreen,
  type Viewport,
} from "../activity/stage/camera.ts";
export { EdgePointer } from "../activity/stage/edge-pointer.ts";
export { fadeTowards } from "../activity/stage/fade.ts";
export { Follower, neighbourOf } from "../activity/stage/follower.ts";
export { Ground, surrounded } from "../activity/stage/ground.ts";
export { type ControlHandlers, Controls } from "../activity/stage/input/controls.ts";
export { ACTION_BUTTON, connectedPads, D_PAD } from "../activity/stage/input/gamepad.ts";
export type { Device } from "../activity/stage/input/held.ts";
export { isMeantForPage, listenToKeyboard } from "../activity/stage/input/keyboard.ts";
export { stickDirections } from "../activity/stage/input/stick.ts";
export { ambientMs, prefersStillness } from "../activity/stage/motion.ts";
export { NameTags, type TagAnchor, type TaggedPiece } from "../activity/stage/name-tags.ts";
export { Particles } from "../activity/stage/particles.ts";
export { runScene, type ScenePlan } from "../activity/stage/scene.ts";
export { SpritePool } from "../activity/stage/sprite-pool.ts";
export { type Frame, runStage, type Scene } from "../activity/stage/stage.ts";
export { stageText } from "../activity/stage/text.ts";
export { SpriteSheet, textureOf } from "../activity/stage/textures.ts";
export { isCutting } from "../activity/time-scale.ts";
