import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { occupantOf, roundCountOf } from "../../shared/tournament/bracket.ts";
import type { Table, Tournament } from "../../shared/tournament/state.ts";
import { text } from "../formats/text.ts";
import { Choices } from "../ui/choices.tsx";
import type { TournamentProps } from "./names.ts";
import { TableCard } from "./table-card.tsx";

/** A table and the rows that it spans, which are those of the tables that feed it. */
interface Cell {
  readonly table: Table;
  readonly top: number;
  readonly rows: number;
  /** The middle of each table that feeds it, in rows from its own top. */
  readonly feeders: readonly number[];
}

/** From the top down, within each round. */
function layOut({ tables }: Tournament): Cell[] {
  const cells = new Map<string, Cell>();
  function place(table: Table, top: number): Cell {
    const feeders: number[] = [];
    let rows = 0;
    for (const source of table.bracket?.sources ?? []) {
      const feeder = typeof source === "string" ? undefined : tables.find(({ id }) => id === source.tableId);
      if (feeder === undefined || cells.has(feeder.id)) continue;
      const spanned = place(feeder, top + rows).rows;
      feeders.push(rows + spanned / 2);
      rows += spanned;
    }
    const cell = { table, top, rows: Math.max(1, rows), feeders };
    cells.set(table.id, cell);
    return cell;
  }
  for (const final of tables.slice(-1)) place(final, 0);
  return [...cells.values()];
}

/** The round of this player's next table, or else the first that is not over. */
function roundToShow(tournament: Tournament, userId: string): number {
  const undecided = tournament.tables.filter(({ winnerIds }) => !winnerIds);
  const own = undecided.find(({ bracket }) =>
    bracket?.sources.some((source) => occupantOf(tournament, source) === userId),
  );
  return (own ?? undecided[0] ?? tournament.tables.at(-1))?.bracket?.round ?? 0;
}

/** The whole tree where there is room, and one round at a time where there is not. */
export function Bracket(props: TournamentProps): JSX.Element {
  const { party, tournament } = props;
  const [picked, setPicked] = useState<number | null>(null);
  const shown = picked ?? roundToShow(tournament, party.userId);
  const cells = layOut(tournament);
  const rounds = Array.from({ length: roundCountOf(tournament) }, (_, round) => round);
  const left = (round: number): number => rounds.length - 1 - round;
  const tree = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const round = tree.current?.querySelector("[data-shown=true]");
    const card = round?.querySelector("[data-own=true]") ?? round?.querySelector(".table-card");
    card?.scrollIntoView({ block: "center", inline: "center" });
  }, [shown]);
  return (
    <>
      {rounds.length > 1 && (
        <div class="bracket-rounds">
          <Choices
            name="moulin.round"
            label={text.bracket}
            choices={Object.fromEntries(
              rounds.map((round) => [round, { name: text.shortRound(round, left(round)) }]),
            )}
            chosen={String(shown)}
            disabled={false}
            onChoose={(round) => setPicked(Number(round))}
          />
        </div>
      )}
      <section
        ref={tree}
        class="bracket"
        aria-label={text.bracket}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to.
        tabIndex={0}
        style={{ "--rows": cells.at(-1)?.rows }}
      >
        {rounds.map((round) => (
          <div key={round} data-shown={round === shown}>
            <h2>{text.round(round, left(round))}</h2>
            <ol>
              {cells
                .filter(({ table }) => table.bracket?.round === round)
                .map(({ table, top, rows, feeders }) => (
                  <li
                    key={table.id}
                    data-fed={feeders.length > 0}
                    style={{
                      "--top": top + 1,
                      "--span": rows,
                      "--from": (feeders[0] ?? 0) / rows,
                      "--to": (feeders.at(-1) ?? 0) / rows,
                    }}
                  >
                    <TableCard {...props} table={table} />
                  </li>
                ))}
            </ol>
          </div>
        ))}
      </section>
    </>
  );
}
