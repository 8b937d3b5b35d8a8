import { type Analysis, cellsWorth, isSolved, type ReviewedMove } from "../rules/analysis.ts";
import { CELLS, placeOf, ROW_LENGTHS } from "../rules/board.ts";
import { endingOf, type Position, playerAt } from "../rules/position.ts";
import { solveText as text } from "./text.ts";

export interface Findings {
  readonly position: Position;
  readonly analysis: Analysis;
  /** In the order of play. It lacks the early moves that there was no time for. */
  readonly reviewed: readonly ReviewedMove[];
}

const HALF_CELL = 3;

export function asJson({ position, analysis: { value, moves }, reviewed }: Findings): string {
  const ending = endingOf(position)?.kind ?? null;
  const stones = position.moves.length;
  return JSON.stringify({
    toMove: ending === null ? playerAt(stones) : null,
    legalMoves: moves.map(({ cell }) => cell),
    ending,
    winner: ending === null || ending === "draw" ? null : playerAt(stones - 1),
    value,
    winningMoves: ending === null && isSolved(moves) ? cellsWorth(moves, 1) : null,
    review: {
      fromPly: reviewed[0]?.ply ?? null,
      mistakes: reviewed
        .filter(({ isMistake }) => isMistake)
        .map(({ ply, player, played, value, playedValue, bestMoves }) => ({
          ply,
          player,
          played,
          value,
          playedValue,
          bestMoves,
        })),
    },
  });
}

function cellText({ position: { layout, moves }, analysis }: Findings, cell: number): string {
  const ply = moves.indexOf(cell);
  if (layout[cell] === null) return `${text.blackCell} `;
  if (ply === -1) return analysis.moves.some((move) => move.cell === cell) ? `[${cell}]` : `${cell} `;
  const mark = text.marks[playerAt(ply)];
  return ply === moves.length - 1 ? `(${mark})` : `${mark} `;
}

function boardLines(findings: Findings): string[] {
  return ROW_LENGTHS.map((_, row) =>
    CELLS.filter((cell) => placeOf(cell).row === row)
      .reduce(
        (line, cell) => line.padEnd(HALF_CELL * placeOf(cell).column) + cellText(findings, cell).padStart(4),
        "",
      )
      .trimEnd(),
  );
}

function verdictLines({ position, analysis }: Findings): string[] {
  const ending = endingOf(position);
  if (ending !== null) return [text.ended(ending.kind, playerAt(position.moves.length - 1))];
  const groups = text.moveGroups.flatMap(([worth, label]) => {
    const cells = analysis.moves.filter(({ value }) => value === worth).map(({ cell }) => cell);
    return cells.length === 0 ? [] : [`  ${label}: ${cells.join(", ")}`];
  });
  return [text.toMove(playerAt(position.moves.length), analysis.value), ...groups];
}

function reviewLines({ position, reviewed }: Findings): string[] {
  const [first] = reviewed;
  if (first === undefined) return position.moves.length === 0 ? [] : [text.noReview];
  const mistakes = reviewed
    .filter(({ isMistake }) => isMistake)
    .map(({ ply, player, played, value, playedValue, bestMoves }) =>
      text.mistake(ply + 1, player, played, value, playedValue, bestMoves.join(", ")),
    );
  return [
    text.review(first.ply + 1, position.moves.length, mistakes.length),
    ...mistakes.map((line) => `  ${line}`),
  ];
}

export function asText(findings: Findings): string {
  return [boardLines(findings), [text.key], verdictLines(findings), reviewLines(findings)]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
