import { type FileFormat, type FileProblem, type FileReport, unfenced } from "moulin/game";
import { createBoard, pointOf } from "./board.ts";
import { BERKELEY, ESIR, type Legend, legendOf, PLAY_ONLY, type Thing } from "./legend.ts";
import { createLevel, isReachable, type Level } from "./level.ts";

const MAX_SIDE = 200;
const MAX_GHOSTS = 16;
const PROBLEMS_PER_KIND = 5;

export type LevelProblemCode =
  | "empty"
  | "too-wide"
  | "too-tall"
  | "tab"
  | "unknown-character"
  | "play-only-character"
  | "mixed-formats"
  | "capture-layout"
  | "no-start"
  | "extra-start"
  | "too-many-ghosts"
  | "no-food"
  | "unreachable-food";

type Problem = Required<Omit<FileProblem<LevelProblemCode>, "path">>;

export type LevelReading =
  | { readonly ok: true; readonly level: Level; readonly cleanText: string }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/** Notes a problem at a place in the maze, counted from 0. */
type Complain = (code: LevelProblemCode, x: number, y: number, ...values: (string | number)[]) => void;

/** Only plain ASCII is shown as it is: anything else may be invisible, a control or a look-alike. */
function shown(character: string): string {
  if (/^[!-~]$/.test(character)) return `"${character}"`;
  const codePoint = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  const isVisible = /^(?!\p{Default_Ignorable_Code_Point}|[\u2800\ufffd])[\p{L}\p{N}\p{P}\p{S}]$/u.test(
    character,
  );
  return isVisible ? `"${character}" (${codePoint})` : codePoint;
}

function describeStray(legend: Legend, character: string): [LevelProblemCode, ...string[]] {
  const other = legend === ESIR ? BERKELEY : ESIR;
  if (character === "\t") return ["tab"];
  if (other.things.has(character)) return ["mixed-formats", shown(character), other.name, legend.name];
  if (legend === ESIR && PLAY_ONLY.includes(character)) return ["play-only-character", shown(character)];
  return ["unknown-character", shown(character), legend.name];
}

/** Where each kind of thing is, as tiles in reading order. */
function survey(legend: Legend, grid: readonly string[][], columns: number, complain: Complain) {
  const found: Record<Thing, number[]> = { wall: [], floor: [], food: [], lantern: [], start: [], ghost: [] };
  grid.forEach((row, y) => {
    row.forEach((character, x) => {
      const thing = legend.things.get(character);
      if (thing !== undefined) found[thing].push(y * columns + x);
      else {
        const [code, ...values] = describeStray(legend, character);
        complain(code, x, y, ...values);
      }
    });
  });
  return found;
}

/** As Berkeley's loader has it: by digit, with G as 1, then from the left, then from the bottom. */
function inBerkeleyOrder(ghosts: readonly number[], grid: readonly string[][], columns: number): number[] {
  const digit = (tile: number): number => Number(grid[Math.floor(tile / columns)]?.[tile % columns]) || 1;
  return [...ghosts].sort((a, b) => digit(a) - digit(b) || (a % columns) - (b % columns) || b - a);
}

/** Null where the maze is too broken to lay out. */
function readMaze(lines: readonly string[], firstLine: number, complain: Complain): Level | null {
  const legend = legendOf(lines.join(""));
  const grid = lines.map((line) => [...line]);
  const columns = grid.reduce((widest, row) => Math.max(widest, row.length), 0);
  const complainAt = (code: LevelProblemCode, tile: number, ...values: number[]): void =>
    complain(code, tile % columns, Math.floor(tile / columns), ...values);

  const wideRow = grid.findIndex((row) => row.length > MAX_SIDE);
  if (wideRow !== -1) complain("too-wide", MAX_SIDE, wideRow, columns, MAX_SIDE);
  if (grid.length > MAX_SIDE) complain("too-tall", 0, MAX_SIDE, grid.length, MAX_SIDE);

  const { wall, food, lantern, start: starts, ghost } = survey(legend, grid, columns, complain);
  const [start, ...extraStarts] = starts;
  // Berkeley's contest numbers the players of two teams, where its other layouts number ghosts.
  const isCapture = legend === BERKELEY && /1.*2|2.*1/.test(lines.join(""));
  if (start === undefined) complain(isCapture ? "capture-layout" : "no-start", 0, 0);
  else
    for (const extra of extraStarts)
      complainAt("extra-start", extra, firstLine + Math.floor(start / columns), (start % columns) + 1);
  if (food.length === 0) complain("no-food", 0, 0, legend === ESIR ? "o" : ".");
  const ghostTooMany = ghost[MAX_GHOSTS];
  if (ghostTooMany !== undefined) complainAt("too-many-ghosts", ghostTooMany, ghost.length, MAX_GHOSTS);
  // A tab hides where the rest of its row stands, so what can be reached would be a guess.
  const hasTab = lines.some((line) => line.includes("\t"));
  if (start === undefined || hasTab || Math.max(columns, grid.length) > MAX_SIDE) return null;

  const walls = new Array<boolean>(columns * grid.length).fill(false);
  for (const tile of wall) walls[tile] = true;
  const ghostStarts = legend === BERKELEY ? inBerkeleyOrder(ghost, grid, columns) : ghost;
  const board = createBoard(columns, grid.length, walls);
  const level = createLevel({ board, start, ghostStarts, food, lanterns: lantern });
  const cutOff = food.filter((tile) => !isReachable(level, tile));
  for (const tile of cutOff) complainAt("unreachable-food", tile, cutOff.length);
  return level;
}

/** Reads either format, from text with `\n` line ends. A file as it was saved goes through `checkFile`. */
export function readLevel(text: string): LevelReading {
  const saved = unfenced(text)
    .split("\n")
    .map((line) => line.trimEnd());
  const top = saved.findIndex((line) => line !== "");
  if (top === -1) return { ok: false, problems: [{ code: "empty", values: [], line: 1, column: 1 }] };
  const lines = saved.slice(top, saved.findLastIndex((line) => line !== "") + 1);

  const problems: Problem[] = [];
  const counts = new Map<LevelProblemCode, number>();
  const level = readMaze(lines, top + 1, (code, x, y, ...values) => {
    const count = counts.get(code) ?? 0;
    if (count === PROBLEMS_PER_KIND) return;
    counts.set(code, count + 1);
    problems.push({ code, values: values.map(String), line: top + y + 1, column: x + 1 });
  });
  if (level !== null && problems.length === 0) return { ok: true, level, cleanText: `${lines.join("\n")}\n` };
  return { ok: false, problems: problems.sort((a, b) => a.line - b.line || a.column - b.column) };
}

export const levelFormat: FileFormat = {
  kind: "level",
  maxBytes: 256 * 1024,
  check(text: string): FileReport {
    const reading = readLevel(text);
    if (!reading.ok) return reading;
    const { level, cleanText } = reading;
    const { columns, rows, foodCount: food, lanternCount: powerUps } = level;
    const { x, y } = pointOf(level, level.start);
    const facts = { columns, rows, food, powerUps, ghosts: level.ghostStarts.length, start: [y, x] };
    return { ok: true, cleanText, facts };
  },
};
