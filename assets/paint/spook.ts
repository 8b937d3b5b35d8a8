import type { Personality } from "../../games/chase/rules/targets.ts";
import { Direction, moved } from "../../shared/games/grid.ts";
import { eye, frightened, spark, spooks } from "../art/spooks.ts";
import { type Bitmap, outlined, parseGrid, recoloured, stamp } from "./bitmap.ts";

function inCloth(bitmap: Bitmap, personality: Personality): Bitmap {
  const [X, x] = spooks[personality].cloth;
  return outlined(recoloured(bitmap, { X, x }));
}

export function spookFrame(personality: Personality, heading: Direction = Direction.none): Bitmap {
  const { sack, eyes } = spooks[personality];
  const spook = parseGrid(sack);
  for (const column of eyes.columns) {
    const hole = moved({ x: column, y: eyes.row }, heading, heading === Direction.down ? 0 : 1);
    const gaze = moved({ x: hole.x + 1, y: hole.y + 1 }, heading);
    stamp(spook, parseGrid(eye), hole.x, hole.y);
    stamp(spook, parseGrid(spark), gaze.x, gaze.y);
  }
  return inCloth(spook, personality);
}

/** Pale; or, given a personality, in the colour that flashes back as the fright wears off. */
export function frightenedFrames(personality?: Personality): Bitmap[] {
  return frightened
    .map(parseGrid)
    .map((limp) =>
      personality ? inCloth(limp, personality) : outlined(recoloured(limp, { X: "w", x: "3" })),
    );
}
