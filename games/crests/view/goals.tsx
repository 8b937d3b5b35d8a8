import { type Bitmap, blank, outlined, oval, parseGrid, stamp } from "moulin/game/art";
import { PixelImage } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MIDDLE_CELL } from "../art/geometry.ts";
import { badges } from "../art/grids.ts";
import { stampCentred, tileOf } from "../art/tiles.ts";
import { CELLS, neighboursOf, placeOf } from "../rules/board.ts";
import { crestsText } from "../text/view.ts";

const text = crestsText.goals;
const [WIDTH, HEIGHT] = [42, 36];

function diagram(stones: readonly number[]): Bitmap {
  const board = blank(WIDTH, HEIGHT);
  for (const cell of CELLS) {
    const { column, row } = placeOf(cell);
    stamp(board, oval(5, 5, stones.includes(cell) ? "y" : "1"), column * 3, row * 5);
  }
  return board;
}

function crossedTile(): Bitmap {
  const picture = stampCentred(blank(WIDTH, HEIGHT), tileOf(1, 0));
  stamp(picture, outlined(outlined(parseGrid(badges.throws), "w")), 26, 22);
  return picture;
}

/** The three ways to win, for a panel with room to spare. */
export function Goals(): JSX.Element {
  const pictures = useMemo(
    () => ({
      chain: [diagram([1, 6, 11, 18, 25, 30, 35])],
      ring: [diagram(neighboursOf(MIDDLE_CELL))],
      block: [crossedTile()],
    }),
    [],
  );
  return (
    <section class="crests-goals" aria-label={text.title}>
      <h2>{text.title}</h2>
      {(["chain", "ring", "block"] as const).map((goal) => (
        <p key={goal}>
          <PixelImage frames={pictures[goal]} scale={2} />
          {text[goal]}
        </p>
      ))}
    </section>
  );
}
