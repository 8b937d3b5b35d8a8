import type { JSX } from "preact";
import { occupantOf } from "../../shared/tournament/bracket.ts";
import { forfeitsAt, isRunning, type Table } from "../../shared/tournament/state.ts";
import { Icon } from "../art/icon.tsx";
import { text } from "../formats/text.ts";
import { Mark } from "../ui/parts.tsx";
import { nameIn, type TournamentProps } from "./names.ts";

const MOST_LINES = 5;

type State = keyof typeof text.states;

/** A player, or words in the place of one. */
type Line = { readonly userId: string } | { readonly note: string };

function stateOf({ tournament }: TournamentProps, table: Table): State | null {
  if (isRunning(table)) return "live";
  if (table.winnerIds)
    return table.isByLot ? "lot" : table.forfeitedIds || !table.matchId ? "forfeit" : "over";
  if (table.startsAt === undefined) return null;
  if (table.playerIds.some((id) => forfeitsAt(tournament, table, id) !== null)) return "waiting";
  return table.isReplay ? "replay" : "next";
}

function linesOf(
  { party, tournament }: TournamentProps,
  { bracket, playerIds, winnerIds, matchId }: Table,
): Line[] {
  if (bracket)
    return bracket.sources.map((source) => {
      const userId = occupantOf(tournament, source);
      if (userId) return { userId };
      return {
        note: userId === null || typeof source === "string" ? text.nobody : text.winnerOf(source.tableId),
      };
    });
  const roster = party.night.value.matches.find((match) => match.matchId === matchId)?.roster;
  if (playerIds.length === 1 && roster?.includes(null))
    return [...playerIds.map((userId) => ({ userId })), { note: text.computer }];
  if (playerIds.length <= MOST_LINES) return playerIds.map((userId) => ({ userId }));
  const firstIds = new Set([
    ...(winnerIds ?? []),
    ...playerIds.filter((id) => id === party.userId),
    ...playerIds,
  ]);
  const shown = [...firstIds].slice(0, MOST_LINES - 1).map((userId) => ({ userId }));
  return [...shown, { note: text.more(playerIds.length - shown.length) }];
}

/** Who sits at a table, and how it stands. It leads to the table's match, while that runs or its result is on show. */
export function TableCard({ table, ...props }: TournamentProps & { readonly table: Table }): JSX.Element {
  const { party } = props;
  const { winnerIds } = table;
  const state = stateOf(props, table);
  const lines = linesOf(props, table);
  const match = party.night.value.matches.find(({ matchId }) => matchId === table.matchId);
  const isOwn = lines.some((line) => "userId" in line && line.userId === party.userId);
  return (
    <div class="table-card" data-state={state} data-own={isOwn}>
      <p>
        <span>{text.table(table.id)}</span>
        <b>{state && (state !== "over" || match) && text.states[state]}</b>
        {match && <Icon name="eye" size={18} />}
      </p>
      <ul>
        {lines.map((line, index) =>
          "note" in line ? (
            <li key={index} class="muted">
              {line.note}
            </li>
          ) : (
            <li
              key={index}
              data-won={winnerIds?.includes(line.userId)}
              aria-current={line.userId === party.userId}
            >
              <bdi class="name">{nameIn(props, line.userId)}</bdi>
              {winnerIds?.includes(line.userId) && <Mark icon="check" label={text.won} />}
            </li>
          ),
        )}
      </ul>
      {match && (
        <button
          type="button"
          aria-label={text.watch(text.table(table.id))}
          onClick={() => party.watch(match.matchId)}
        />
      )}
    </div>
  );
}
