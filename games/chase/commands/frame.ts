// Lays the board out with its status line, its news and its legends.

import { pointOf } from "../rules/board.ts";
import { levelOf } from "../rules/world.ts";
import { levelName } from "../text/en/view.ts";
import { esirRows, LOOKS, type Look, lookAt, mouseOf, type Position } from "./board.ts";
import { type Size, styled } from "./screen.ts";
import { playText } from "./text.ts";

const text = playText;
const TILE_COLUMNS = 2;
/** In a short window, the legends give way before the board gets less than this. */
const FEWEST_BOARD_ROWS = 9;
const GAP = "   ";

/** A piece of a line that is never split. */
type Phrase = readonly Look[];

function statusOf({ world, state }: Position): string[] {
  const { levels } = world;
  return [
    text.score(state.players[0]?.score ?? 0),
    text.foodLeft(state.foodLeft),
    text.turn(state.tick),
    ...(state.lanternTicks > 0 ? [text.lantern(state.lanternTicks)] : []),
    ...(levels.length > 1
      ? [text.level(state.levelIndex + 1, levels.length, levelName(levelOf(world, state).id))]
      : []),
  ];
}

/** How the game stands, or else what came of the last key. */
function newsOf({ state }: Position, refusal: string | null): string {
  if (state.phase === "over") return state.outcome === "won" ? text.won : text.lost;
  if (state.phase === "caught") return text.caught;
  if (refusal !== null) return text.refusals[refusal] ?? refusal;
  return state.happenings.flatMap(({ kind, points }) => text.happenings[kind]?.(points) ?? []).join(" ");
}

export function summary(position: Position): string {
  return statusOf(position).join(", ");
}

/** For a pipe: the whole board, then the status and any news. */
export function plainFrame(position: Position, refusal: string | null): string {
  const news = newsOf(position, refusal);
  return [...esirRows(position), summary(position), ...(news ? [news] : []), ""].join("\n");
}

/** The places on one axis that fit, with the mouse as near their middle as the edges allow. */
function visible(length: number, room: number, focus: number): number[] {
  const count = Math.max(1, Math.min(length, room));
  const first = Math.max(0, Math.min(length - count, focus - Math.floor(count / 2)));
  return Array.from({ length: count }, (_place, index) => first + index);
}

function wrap(phrases: readonly Phrase[], columns: number): Look[][] {
  const width = (looks: Phrase): number => looks.reduce((sum, [glyph]) => sum + glyph.length, 0);
  const lines: Look[][] = [];
  for (const phrase of phrases) {
    const line = lines.at(-1);
    if (line && width(line) + GAP.length + width(phrase) <= columns) line.push([GAP, ""], ...phrase);
    else lines.push([...phrase]);
  }
  return lines;
}

/** For a terminal: as much of the board as fits, around the mouse. */
export function screenFrame(
  position: Position,
  refusal: string | null,
  size: Size,
  inColour: boolean,
): string[] {
  const level = levelOf(position.world, position.state);
  const oneLine = (line: string): Look[] => [[line.slice(0, size.columns), "1"]];
  const keys = text.keys.map(
    ([key, does]): Phrase => [
      [key, "1"],
      [` ${does}`, ""],
    ],
  );
  const symbols = text.symbols.map(([name, meaning]): Phrase => [LOOKS[name], [` ${meaning}`, ""]]);
  const status = oneLine(statusOf(position).join(GAP));
  const below = [oneLine(newsOf(position, refusal))];
  const boardRoom = (): number => size.rows - 1 - below.length;
  for (const legend of [keys, symbols]) {
    const lines = wrap(legend, size.columns);
    if (boardRoom() - lines.length < Math.min(level.rows, FEWEST_BOARD_ROWS)) break;
    below.push(...lines);
  }

  const mouse = pointOf(level, mouseOf(position).tile);
  const xs = visible(level.columns, Math.floor(size.columns / TILE_COLUMNS), mouse.x);
  const board = visible(level.rows, boardRoom(), mouse.y).map((y) =>
    xs.map((x) => lookAt(position, y * level.columns + x)),
  );
  return [status, ...board, ...below].map((line) =>
    line.map(([glyph, style]) => styled(glyph, inColour ? style : "")).join(""),
  );
}
