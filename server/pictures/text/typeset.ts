// Turns text into glyphs. No markup is ever made of it, so there is nothing to escape.
import bidiFactory from "bidi-js";
import type { Glyph } from "fontkit";
import { ARABIC, BODY, EMOJI, type Face, WORLD } from "./fonts.ts";

/** Positions are in dots, from the start of the baseline, with y upwards. */
export interface Line {
  readonly width: number;
  readonly glyphs: readonly {
    readonly face: Face;
    readonly glyph: Glyph;
    readonly x: number;
    readonly y: number;
  }[];
}

/** A grapheme, and the face that has it. */
interface Sign {
  readonly text: string;
  readonly face: Face;
}

const bidi = bidiFactory();
const graphemes = new Intl.Segmenter();

/** The scripts that read correctly with one glyph after another, which is all that Unifont offers. */
const UNSHAPED = new RegExp(
  `^[${"Common Latin Greek Cyrillic Armenian Georgian Hebrew Han Hiragana Katakana Bopomofo Hangul Ethiopic Cherokee"
    .split(" ")
    .map((script) => `\\p{Script=${script}}`)
    .join("")}]+$`,
  "u",
);
const IS_EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u;
const IS_ARABIC = /^\p{Script_Extensions=Arabic}/u;
const UNSEEN = /[\p{M}\p{C}\p{Default_Ignorable_Code_Point}]/gu;

function has(face: Face, text: string): boolean {
  return [...text].every((each) => face.font().hasGlyphForCodePoint(each.codePointAt(0) ?? 0));
}

/** A sequence that the font cannot join, such as a newer one, is shown as its first emoji. */
function emojiSign(grapheme: string): Sign | null {
  const whole = grapheme.replace(/[\ufe0f\p{Emoji_Modifier}]/gu, "");
  for (const text of [whole, [...whole][0] ?? ""]) {
    const face = EMOJI.find((each) => has(each, text) && each.font().layout(text).glyphs.length === 1);
    if (face !== undefined) return { text, face };
  }
  return null;
}

/** Null where no face can draw it properly. Marks that are left over from composing are dropped. */
function signOf(grapheme: string, faces: readonly Face[]): Sign | null {
  if (IS_EMOJI.test(grapheme)) return emojiSign(grapheme);
  const text = grapheme.replace(UNSEEN, "");
  if (text === "") return null;
  if (IS_ARABIC.test(text) && has(ARABIC, text))
    return { text: grapheme.includes("\u200c") ? `${text}\u200c` : text, face: ARABIC };
  const face = [...faces, ...(UNSHAPED.test(text) ? [WORLD] : [])].find((each) => has(each, text));
  return face === undefined ? null : { text, face };
}

/** Decorative alphabets, such as mathematical bold, become the letters that they stand for. */
function graphemesOf(text: string): string[] {
  const plain = text.normalize("NFC").replace(/\p{L}/gu, (letter) => letter.normalize("NFKC"));
  return Array.from(graphemes.segment(plain), ({ segment }) => segment);
}

function signsOf(text: string, faces: readonly Face[]): Sign[] {
  const inFaces = (preferred: readonly Face[]): Sign[] =>
    graphemesOf(text).flatMap((grapheme) => signOf(grapheme, preferred) ?? []);
  const signs = inFaces(faces);
  // A word in two sizes of letter looks broken.
  return signs.some((sign) => sign.face === WORLD && /\p{Script=Latin}/u.test(sign.text))
    ? inFaces([])
    : signs;
}

/** False if a letter would be missing, or if there would be nothing to see. */
export function isLegible(text: string): boolean {
  const isDrawn = (grapheme: string): boolean => signOf(grapheme, BODY) !== null;
  const visible = graphemesOf(text).filter((grapheme) => grapheme.trim() !== "");
  return visible.some(isDrawn) && visible.every((grapheme) => !/\p{L}/u.test(grapheme) || isDrawn(grapheme));
}

/** Stretches of one face and one direction, from left to right. Each has its text in reading order. */
function runsOf(signs: readonly Sign[]): (Sign & { readonly isRightToLeft: boolean })[] {
  // The algorithm's tables are by UTF-16 unit, so each sign is given to it as one.
  const outline = signs.map(({ text }) => ((text.codePointAt(0) ?? 0) > 0xffff ? "*" : text[0])).join("");
  const embedding = bidi.getEmbeddingLevels(outline);
  const runs: { text: string; face: Face; level: number; isRightToLeft: boolean }[] = [];
  for (const index of bidi.getReorderedIndices(outline, embedding)) {
    const { text, face } = signs[index] as Sign;
    const level = embedding.levels[index] ?? 0;
    const isRightToLeft = level % 2 === 1;
    const shown = (isRightToLeft && bidi.getMirroredCharacter(text)) || text;
    const last = runs.at(-1);
    if (last?.face !== face || last.level !== level) runs.push({ text: shown, face, level, isRightToLeft });
    else last.text = isRightToLeft ? shown + last.text : last.text + shown;
  }
  return runs;
}

function lineOf(signs: readonly Sign[]): Line {
  const placed: Line["glyphs"][number][] = [];
  let width = 0;
  for (const { text, face, isRightToLeft } of runsOf(signs)) {
    const font = face.font();
    const scale = face.em / font.unitsPerEm;
    const { glyphs, positions } = font.layout(
      text,
      { liga: face === ARABIC },
      null,
      null,
      isRightToLeft ? "rtl" : "ltr",
    );
    for (const [index, glyph] of glyphs.entries()) {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      if (glyph.id !== 0)
        placed.push({ face, glyph, x: width + xOffset * scale, y: face.rise + yOffset * scale });
      width += xAdvance * scale;
    }
    width = Math.round(width);
  }
  return { width, glyphs: placed };
}

/** One line, cut short with an ellipsis if it is wider than `maxWidth`. What cannot be drawn is left out. */
export function typeset(text: string, maxWidth = Number.POSITIVE_INFINITY, faces = BODY): Line {
  const signs = signsOf(text, faces);
  const ellipsis = signsOf("…", faces);
  let line = lineOf(signs);
  for (let kept = signs.length - 1; line.width > maxWidth && kept >= 0; kept--)
    line = lineOf([...signs.slice(0, kept), ...ellipsis]);
  return line;
}

/** Breaks our own words into at most `most` lines. */
export function wrap(text: string, maxWidth: number, most: number, faces = BODY): Line[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    const fits = lines.length > 0 && typeset(longer, undefined, faces).width <= maxWidth;
    if (fits || lines.length === most) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => typeset(line, maxWidth, faces));
}
