import type { Point } from "moulin/game";
import { type Bitmap, cyclic, inkAt, paint, stamp } from "moulin/game/art";
import { blend, emptyRaster, type Finish, lastState, lay, type Raster, rasterOf } from "moulin/game/picture";
import { awning, boothFrame, wallInk } from "./art/booth.ts";
import { ACTOR_SIDE, costumeOf } from "./art/costumes.ts";
import { joystick } from "./art/joystick.ts";
import { field, tinted } from "./art/tint.ts";
import type { ArcadeMap } from "./rules/map.ts";
import type { ArcadeState } from "./rules/rules.ts";
import type { Run } from "./rules/state.ts";
import type { ArcadeWorld } from "./rules/world.ts";

/** A map has no pixels of its own, so its screen is drawn finer than the booth around it. */
const SIDE = 800;
const DOT = 4;
const SCREEN_DOTS = 168;
const SHADOW_ALPHA = 0.22;

interface Pose {
  readonly centre: Point;
  readonly scale: number;
  readonly degrees: number;
  readonly isFlipped: boolean;
}

function layPosed(screen: Raster, sprite: Raster, pose: Pose, alpha: number): void {
  const { centre, scale, degrees, isFlipped } = pose;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const reach = (Math.hypot(sprite.width, sprite.height) * scale) / 2;
  const [right, bottom] = [
    Math.min(screen.width, centre.x + reach),
    Math.min(screen.height, centre.y + reach),
  ];
  for (let y = Math.max(0, Math.floor(centre.y - reach)); y < bottom; y++) {
    for (let x = Math.max(0, Math.floor(centre.x - reach)); x < right; x++) {
      const [dx, dy] = [(x + 0.5 - centre.x) / scale, (y + 0.5 - centre.y) / scale];
      const column = Math.floor((dx * cos + dy * sin) * (isFlipped ? -1 : 1) + sprite.width / 2);
      const row = Math.floor(dy * cos - dx * sin + sprite.height / 2);
      if (column >= 0 && column < sprite.width && row >= 0 && row < sprite.height)
        blend(screen, x, y, sprite.data, (row * sprite.width + column) * 4, alpha);
    }
  }
}

function drawActors(screen: Raster, map: ArcadeMap, run: Run): void {
  const zoom = Math.max(screen.width, screen.height) / Math.max(map.screen.width, map.screen.height);
  const cast = map.actors.flatMap(({ components, spawn }, type) => {
    const { frames, dye, stance } = costumeOf(components.sprite);
    const frame = cyclic(frames, 0);
    const outfits = spawn.colors.map((colour) => ({ ...frame, data: tinted(frame, dye, colour) }));
    const shadow = { ...frame, data: tinted(frame, dye).map((value, at) => (at % 4 === 3 ? value : 0)) };
    return (run.actors[type] ?? []).map(({ x, y, heading, color }) => ({
      outfit: cyclic(outfits, color),
      shadow,
      centre: { x: screen.width / 2 + x * zoom, y: screen.height / 2 - y * zoom },
      scale: (zoom * ACTOR_SIDE * components.size) / Math.max(frame.width, frame.height),
      degrees: stance === "turns" ? heading : 0,
      isFlipped: stance === "flips" && heading > 180,
    }));
  });
  for (const actor of cast) {
    const centre = { x: actor.centre.x + DOT, y: actor.centre.y + DOT };
    layPosed(screen, actor.shadow, { ...actor, centre }, SHADOW_ALPHA);
  }
  for (const actor of cast) layPosed(screen, actor.outfit, actor, 1);
}

/** The booth around a screen of this size, which begins at `corner`. */
function paintBooth(width: number, height: number, corner: Point): Bitmap {
  const booth = paint(SIDE / DOT, SIDE / DOT, wallInk);
  const corners = boothFrame();
  const border = corners.width >> 1;
  const [across, down] = [width + 2 * border, height + 2 * border];
  const fromEdge = (at: number, length: number): number => Math.min(at, length - 1 - at, border);
  const frame = paint(across, down, (x, y) => inkAt(corners, fromEdge(x, across), fromEdge(y, down)));
  stamp(booth, frame, corner.x - border, corner.y - border);
  const roof = awning(8 * (2 * Math.ceil(across / 16) + 1));
  stamp(booth, roof, (booth.width - roof.width) >> 1, corner.y - border - roof.height + 3);
  return booth;
}

/** The winner's screen, as it ended. */
export const picture: Finish<ArcadeWorld, ArcadeState> = {
  portrait: (seat, cheers) => joystick(seat, cheers ? 3 : 0),
  scene(run, { standings }) {
    const { runs } = lastState(run);
    const { map, seats } = run.world;
    const dot = Math.max(map.screen.width, map.screen.height) / SCREEN_DOTS;
    const [width, height] = [Math.ceil(map.screen.width / dot), Math.ceil(map.screen.height / dot)];
    const corner = { x: (SIDE / DOT - width) >> 1, y: ((SIDE / DOT - height) >> 1) + 4 };
    const screen = emptyRaster(width * DOT, height * DOT);
    lay(screen, { width, height, data: field(width, height, map.screen.color) }, { x: 0, y: 0 }, DOT);
    drawActors(screen, map, cyclic(runs, cyclic(seats, standings[0]?.seat ?? 0).run));
    const picture = emptyRaster(SIDE, SIDE);
    lay(picture, rasterOf(paintBooth(width, height, corner)), { x: 0, y: 0 }, DOT);
    lay(picture, screen, { x: corner.x * DOT, y: corner.y * DOT });
    return { span: SIDE, paint: () => picture };
  },
};
