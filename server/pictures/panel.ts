// The right of the picture: the title and the standings, on a night sky over a rampart.
import type { Colour } from "../../assets/art/palette.ts";
import {
  type Bitmap,
  fill,
  type Ink,
  outlined,
  outlinedGrid,
  oval,
  paint,
  stamp,
  stand,
} from "../../assets/paint/bitmap.ts";
import { cyclic, hash } from "../../assets/paint/noise.ts";
import { prop } from "../../assets/paint/props.ts";
import { Join, rampartPiece, TILE } from "../../assets/paint/rampart.ts";
import type { Caption, Row } from "./caption.ts";
import type { Finish } from "./finish.ts";
import { emptyRaster, lay, type Raster, rasterOf } from "./raster.ts";
import { TITLE } from "./text/fonts.ts";
import { print } from "./text/print.ts";
import { type Line, typeset, wrap } from "./text/typeset.ts";

/** In dots, like every length here. */
export const PANEL = { width: 260, height: 400 } as const;

const LEFT = 18;
const TEXT_WIDTH = PANEL.width - LEFT - 10;
const ROW_HEIGHT = 48;
const NAME_LEFT = 78;
/** The top of the rampart, on which the winner stands. */
const WALK = 366;
/** The backdrop's pixels are this many dots, to be about as large as the scene's. */
const GRAIN = 2;
/** The order in which the pixels of a square of four take the glow of the horizon. */
const DITHER = [0, 2, 3, 1];
const MEDALS: readonly (readonly [Ink, Ink, Ink])[] = [
  ["S", "y", "Y"],
  ["w", "4", "2"],
  ["s", "o", "b"],
];

const CROWN = "S...S...S yy.yyy.yy yyyyryyyy YYYYYYYYY";

function skyInk(x: number, y: number, glowFrom: number): Ink {
  return (y - glowFrom) / 9 > cyclic(DITHER, (x & 1) + 2 * (y & 1)) ? "V" : "n";
}

function paintBackdrop(clearTo: number): Bitmap {
  const [width, height] = [PANEL.width / GRAIN, PANEL.height / GRAIN];
  const glowFrom = Math.max(140, clearTo / GRAIN);
  const backdrop = paint(width, height, (x, y) =>
    y * GRAIN > clearTo && hash(x, y, 3) < 0.008 ? (hash(x, y) < 0.4 ? "w" : "3") : skyInk(x, y, glowFrom),
  );
  const top = WALK / GRAIN - 5;
  fill(backdrop, { x: 0, y: top + 12, width, height: 12 }, (x, y) => (hash(x, y) < 0.1 ? "G" : "F"));
  for (let x = 0; x < width; x += TILE)
    stamp(backdrop, rampartPiece(Join.left | Join.right, x % 3), x, top - 3);
  stand(backdrop, prop("tower"), width - 14, height - 3);
  // The post that parts it from the scene.
  fill(backdrop, { x: 0, y: 0, width: 4, height }, (x, y) => (x === 2 && y % 25 === 12 ? "y" : "ksbk"[x]));
  return backdrop;
}

function medal([glint, face, shade]: readonly [Ink, Ink, Ink]): Bitmap {
  const coin = oval(23, 23, shade);
  stamp(coin, oval(21, 21, glint), 0, 0);
  stamp(coin, oval(19, 19, face), 2, 2);
  return outlined(coin);
}

export function drawPanel(caption: Caption, finish: Finish, dot: number): Raster {
  const panel = emptyRaster(PANEL.width * dot, PANEL.height * dot);
  const put = (sprite: Bitmap, x: number, y: number, zoom = 1): void =>
    lay(panel, rasterOf(sprite), { x: Math.round(x) * dot, y: Math.round(y) * dot }, zoom * dot);
  const write = (line: Line, x: number, y: number, colour: Colour, shadow?: Colour | null): void =>
    print(panel, line, { x: Math.round(x), y }, dot, colour, shadow);

  function drawRow({ seat, rank, hasMedal, cheers, name, standing }: Row, top: number): void {
    const inks = hasMedal && rank !== null ? MEDALS[rank - 1] : undefined;
    const number = typeset(String(rank));
    if (inks) put(medal(inks), LEFT - 3, top + 9);
    if (rank !== null && caption.rows.length > 1)
      write(number, LEFT + 10 - number.width / 2, top + 29, inks ? "B" : "3", inks ? null : "k");
    const portrait = finish.portrait(seat, cheers);
    put(portrait, NAME_LEFT - 20 - portrait.width / 2, top + 21 - portrait.height / 2);
    const room = PANEL.width - NAME_LEFT - 6;
    write(typeset(name, room), NAME_LEFT, top + 19, cheers ? "y" : "w");
    write(typeset(standing, room), NAME_LEFT, top + 39, "3");
  }

  const title = titleLines(caption.title);
  const headline = caption.headline === null ? [] : wrap(caption.headline, TEXT_WIDTH, 3);
  const headlineTop = 20 + title.length * 28;
  const rowsTop = headlineTop + headline.length * 22 + 8;
  const rowsEnd = rowsTop + caption.rows.length * ROW_HEIGHT;
  const end = rowsEnd + (caption.others ? 20 : 0);

  put(paintBackdrop(end), 0, 0, GRAIN);
  for (const [index, line] of title.entries()) write(line, LEFT, 42 + index * 28, "y", "R");
  for (const [index, line] of headline.entries()) write(line, LEFT, headlineTop + 17 + index * 22, "A");
  for (const [index, row] of caption.rows.entries()) drawRow(row, rowsTop + index * ROW_HEIGHT);
  if (caption.others) write(typeset(caption.others), NAME_LEFT, rowsEnd + 16, "3");

  // Whoever cheers stands on the rampart, as large as the room that is left allows.
  const cheering = caption.rows.filter(({ cheers }) => cheers);
  const heroes = (cheering.length > 0 ? cheering : caption.rows).map(({ seat, cheers }) =>
    finish.portrait(seat, cheers),
  );
  const [across, tall] = [
    heroes.reduce((sum, { width }) => sum + width, 0),
    Math.max(...heroes.map(({ height }) => height)),
  ];
  const crown = caption.isCrowned && cheering.length > 0 ? outlinedGrid(CROWN) : null;
  const zoom = Math.floor(
    Math.min(5, (WALK - end) / (tall + (crown?.height ?? 0)), (TEXT_WIDTH - 40) / across),
  );
  let left = (PANEL.width - 30 - across * zoom) / 2;
  for (const hero of zoom > 0 ? heroes : []) {
    put(hero, left, WALK + 2 - hero.height * zoom, zoom);
    if (crown)
      put(
        crown,
        left + ((hero.width - crown.width) >> 1) * zoom,
        WALK + 2 - (hero.height + crown.height - 1) * zoom,
        zoom,
      );
    left += hero.width * zoom;
  }
  return panel;
}

/** A name that the title's face would cut short is set in the smaller one. */
export function titleLines(name: string): Line[] {
  const lines = wrap(name, TEXT_WIDTH, 2, TITLE);
  const isCut = lines.some(({ glyphs }) => glyphs.at(-1)?.glyph.codePoints[0] === "…".codePointAt(0));
  return isCut ? wrap(name, TEXT_WIDTH, 2) : lines;
}
