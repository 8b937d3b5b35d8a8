import { type Bitmap, fill, type Ink, outlined, paint, stamp, stand } from "../../assets/paint/bitmap.ts";
import { knightFrames } from "../../assets/paint/knight.ts";
import { cyclic, hash, noise } from "../../assets/paint/noise.ts";
import { prop } from "../../assets/paint/props.ts";
import type { Game, MatchResult } from "../../shared/games/contract.ts";
import { type Finish, lastState, type Scene } from "./finish.ts";
import { rasterOf } from "./raster.ts";

const SPAN = 100;
const STEP_WIDTH = 22;
/** By rank: the height, the top and the face. */
const STEPS: readonly (readonly [number, Ink, Ink])[] = [
  [22, "S", "y"],
  [15, "w", "4"],
  [9, "s", "t"],
];
const ONLOOKERS = 6;

const portrait = (seat: number, cheers: boolean): Bitmap =>
  cyclic(knightFrames(seat, cheers ? "cheer" : "idle-down"), 0);

function paintMeadow(side: number, horizon: number): Bitmap {
  const meadow = paint(side, side, (x, y) => {
    if (y >= horizon) return hash(x, y) < 0.05 ? "G" : y % 16 < 8 ? "g" : "h";
    if (y > horizon - 5 - 12 * noise(x / 24, 3)) return "G";
    return y + 2 * ((x + y) % 2) > horizon * 0.55 ? "A" : "a";
  });
  for (const x of [8, side - 9]) stand(meadow, prop("tower"), x, horizon + 5);
  return meadow;
}

function podium({ standings, outcome }: MatchResult): Scene {
  const isContest = outcome === "ranked";
  const [first, second, third, ...others] = standings;
  const placed = [second, first, third].filter((standing) => standing !== undefined);
  return {
    span: SPAN,
    paint(side) {
      const ground = Math.round(side * 0.74);
      const scene = paintMeadow(side, ground - 16);
      for (const [index, { seat, rank }] of placed.entries()) {
        const [height, top, face] = cyclic(STEPS, isContest ? Math.min(rank, STEPS.length) - 1 : 2);
        const left = Math.round((side - placed.length * STEP_WIDTH) / 2) + index * STEP_WIDTH;
        stamp(
          scene,
          outlined(paint(STEP_WIDTH - 1, height, (_, y) => (y < 3 ? top : face))),
          left - 1,
          ground - height,
        );
        stand(
          scene,
          portrait(seat, isContest ? rank === 1 : outcome === "won"),
          left + STEP_WIDTH / 2,
          ground - height + 3,
        );
      }
      const onlookers = others.slice(0, ONLOOKERS);
      for (const [index, { seat }] of onlookers.entries())
        stand(
          scene,
          portrait(seat, outcome === "won"),
          side / 2 + (index + 0.5 - onlookers.length / 2) * 16,
          side - 2,
        );
      if (outcome !== "lost")
        fill(scene, { x: 0, y: 0, width: side, height: ground - 34 }, (x, y) =>
          hash(x, y, 7) < 0.012 ? cyclic([..."rywpv"], x + y) : undefined,
        );
      return rasterOf(scene);
    },
  };
}

function framed(art: Bitmap): Scene {
  return {
    span: Math.max(art.width, art.height),
    paint(side) {
      const scene = paint(side, side, () => "n");
      stamp(scene, art, (side - art.width) >> 1, (side - art.height) >> 1);
      return rasterOf(scene);
    },
  };
}

export function plainFinish(picture: Game["picture"]): Finish {
  return { portrait, scene: (run, result) => (picture ? framed(picture(lastState(run))) : podium(result)) };
}
