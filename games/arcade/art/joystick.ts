import {
  type Bitmap,
  blank,
  fill,
  inLivery,
  outlined,
  outlinedGrid,
  recoloured,
  stamp,
} from "moulin/game/art";
import { ball } from "./booth-grids.ts";

/** A joystick with a knob in the seat's colour. */
export function joystick(seat: number, lean: number): Bitmap {
  const picture = blank(18, 21);
  fill(picture, { x: 1, y: 15, width: 16, height: 6 }, (_, y) => "sstttb"[y - 15]);
  fill(picture, { x: 13, y: 13, width: 3, height: 2 }, (_, y) => (y === 13 ? "y" : "Y"));
  for (let y = 8; y < 16; y++) {
    const x = 7 + Math.round((lean * (15 - y)) / 8);
    fill(picture, { x, y, width: 2, height: 1 }, (column) => (column === x ? "4" : "2"));
  }
  const knob = recoloured(outlinedGrid(ball), { "4": "X", "3": "x", "2": "x" });
  const stick = outlined(picture);
  stamp(stick, inLivery(knob, seat), 4 + lean, 1);
  return stick;
}
