import { Direction } from "moulin/game";
import { type Bitmap, blank, cropped, stamp, TILE } from "moulin/game/art";
import { paintBody } from "./body.ts";
import { angleOf, type Face, headPicture } from "./head.ts";

/** Models pose on a board of four by four cells. */
export const PORTRAIT_BOARD = { side: 4, hasWalls: true };

/** A head that faces us, raised over a coil that shows the skin. */
export function rearing(seat: number, face: Face): Bitmap {
  const coil = blank(PORTRAIT_BOARD.side * TILE, 2 * TILE);
  paintBody(coil, PORTRAIT_BOARD, { seat, path: [1, 5, 4], lag: 0, length: 3, bulges: [] }, "k");
  stamp(coil, headPicture(seat, { face, angle: angleOf(Direction.down), outline: "k" }), 8, -2);
  return cropped(coil, { x: 0, y: 6, width: 32, height: 24 });
}
