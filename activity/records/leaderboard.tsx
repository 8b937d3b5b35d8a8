import type { JSX } from "preact";
import { type BoardQuery, type Leaderboard, PERIODS, type RecordBoard } from "../../shared/records.ts";
import type { Party } from "../session/party.ts";
import { Invitation, isolated, Menu, Place, Switch, useAnswer } from "./parts.tsx";
import type { Subject } from "./stats.tsx";
import { recordsText as text } from "./text.ts";

interface PageProps {
  readonly party: Party;
  /** This lobby's matches count for these records. */
  readonly countsHere: boolean;
  readonly query: BoardQuery;
  readonly onQuery: (query: BoardQuery) => void;
  readonly onSubject: (subject: Subject) => void;
}

interface EntriesProps extends Pick<PageProps, "party" | "onSubject" | "countsHere"> {
  readonly board: RecordBoard;
  readonly view: Leaderboard;
}

function Entries({
  party,
  board,
  view: { top, own, period, players },
  countsHere,
  onSubject,
}: EntriesProps): JSX.Element {
  const entries = own === null || top.some(({ userId }) => userId === own.userId) ? top : [...top, own];
  return (
    <>
      <p class="muted">
        {[text.conditions(board, party.games.get(board.gameId), isolated), text.field(board, players, period)]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {top.length === 0 && <Invitation words={countsHere ? text.emptyBoard(period) : text.nothing} />}
      <ol aria-label={text.measure(board)}>
        {entries.map((entry) => (
          <li key={entry.userId} data-own={entry.userId === own?.userId}>
            <button
              type="button"
              class="record"
              onClick={() => onSubject({ id: entry.userId, name: entry.name })}
            >
              <Place place={entry.place} />
              <span class="record-who">
                <bdi class="name">{entry.name}</bdi>
                {entry.userId === own?.userId && <small>{text.you}</small>}
              </span>
              <span class="record-figure">{text.figure(board, entry)}</span>
            </button>
          </li>
        ))}
      </ol>
      {countsHere && own === null && top.length > 0 && <p class="muted">{text.notPlaced}</p>}
    </>
  );
}

export function LeaderboardPage({ party, countsHere, query, onQuery, onSubject }: PageProps): JSX.Element {
  const { body: view, isStale, status } = useAnswer<Leaderboard>(party, { action: "leaderboard", ...query });
  return (
    <>
      <div class="records-filters">
        <Menu
          label={text.game}
          value={query.gameId}
          choices={party.games.all.map((game) => [game.id, game.text.name])}
          onChoose={(gameId) => onQuery({ gameId, period: query.period })}
        />
        <Switch
          label={text.period}
          value={query.period ?? view?.period}
          choices={PERIODS.map((period) => [period, text.periods[period]])}
          onChoose={(period) => onQuery({ ...query, period })}
        />
        {view?.board && (
          <Menu
            label={text.board}
            value={query.boardId ?? view.board.id}
            choices={view.boards.map((board) => [
              board.id,
              text.boardName(board, party.games.get(board.gameId), isolated),
            ])}
            onChoose={(boardId) => onQuery({ ...query, boardId })}
          />
        )}
      </div>
      <div class="records-body" aria-busy={isStale}>
        {status}
        {view?.board === null && (
          <Invitation
            words={
              countsHere
                ? text.noBoards(query.gameId && party.games.get(query.gameId).text.name)
                : text.nothing
            }
          />
        )}
        {view?.board && (
          <Entries
            party={party}
            board={view.board}
            view={view}
            countsHere={countsHere}
            onSubject={onSubject}
          />
        )}
      </div>
    </>
  );
}
