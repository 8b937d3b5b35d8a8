import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import { digitFont } from "../../../assets/paint/digit-font.ts";

export interface Face {
  /** The size of an em, in dots of the picture. A pixel font's suits its grid, so that it stays sharp. */
  readonly em: number;
  /** How far it is lifted off the baseline, in dots. */
  readonly rise: number;
  /** Its strokes are thin beside the others', so they are drawn a little wider. */
  readonly isThin: boolean;
  /** The file is read when it is first needed. */
  font(): Font;
}

const require = createRequire(import.meta.url);

/** `source` is a package's file, or makes the font. */
function face(source: string | (() => Uint8Array), em: number, { rise = 0, isThin = false } = {}): Face {
  let font: Font | undefined;
  const read = (): Buffer =>
    typeof source === "string" ? readFileSync(require.resolve(source)) : Buffer.from(source());
  return { em, rise, isThin, font: () => (font ??= create(read()) as Font) };
}

export const TITLE = [face("@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2", 24)];

export const JERSEY = ["latin", "latin-ext"].map((subset) =>
  face(`@fontsource/jersey-15/files/jersey-15-${subset}-400-normal.woff2`, 27),
);

export const BODY = [face(digitFont, 27), ...JERSEY];

/** As WOFF, because a WOFF2 file has all its 57,000 glyphs decoded at once. */
export const WORLD = face("@fontsource/unifont/files/unifont-latin-400-normal.woff", 24, {
  isThin: true,
});

export const ARABIC = face(
  "@fontsource/noto-sans-arabic/files/noto-sans-arabic-arabic-700-normal.woff2",
  18,
  { rise: 2 },
);

export const EMOJI = Array.from({ length: 10 }, (_, subset) =>
  face(`@fontsource-variable/noto-emoji/files/noto-emoji-${subset}-wght-normal.woff2`, 16, {
    rise: 2,
    isThin: true,
  }),
);
