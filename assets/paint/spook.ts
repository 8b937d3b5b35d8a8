import { Direction, moved } from "../../shared/games/grid.ts";
import { eye, frightened, type SpookName, spark, spooks } from "../art/spooks.ts";
import { type Bitmap, outlined, parseGrid, recoloured, stamp } from "./bitmap.ts";

function inCloth(bitmap: Bitmap, name: SpookName): Bitmap {
  const [X, x] = spooks[name].cloth;
  return outlined(recoloured(bitmap, { X, x }));
}

export function spookFrame(name: SpookName, heading: Direction = Direction.none): Bitmap {
  const { sack, eyes } = spooks[name];
  const spook = parseGrid(sack);
  for (const column of eyes.columns) {
    const hole = moved({ x: column, y: eyes.row }, heading, heading === Direction.down ? 0 : 1);
    const gaze = moved({ x: hole.x + 1, y: hole.y + 1 }, heading);
    stamp(spook, parseGrid(eye), hole.x, hole.y);
    stamp(spook, parseGrid(spark), gaze.x, gaze.y);
  }
  return inCloth(spook, name);
}

/** Pale; or, given a spook, in the colour that flashes back as the fright wears off. */
export function frightenedFrames(name?: SpookName): Bitmap[] {
  return frightened
    .map(parseGrid)
    .map((limp) => (name ? inCloth(limp, name) : outlined(recoloured(limp, { X: "w", x: "3" }))));
}
