import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameId } from "../../shared/games/contract.ts";
import { type BoardQuery, type Career, PERIODS, type Period, type Stats } from "../../shared/records.ts";
import type { Party } from "../session/party.ts";
import { Invitation, isolated, Menu, Place, Switch, useAnswer } from "./parts.tsx";
import { recordsText as text } from "./text.ts";

/** Whose stats are shown. */
export interface Subject {
  readonly id: string;
  readonly name: string;
}

interface PageProps {
  readonly party: Party;
  readonly countsHere: boolean;
  readonly subject: Subject;
  readonly onSubject: (subject: Subject) => void;
  readonly onBoard: (query: BoardQuery) => void;
}

interface CareerProps extends Pick<PageProps, "party" | "onBoard"> {
  readonly career: Career;
  readonly stats: Stats;
}

function GameCareer({ party, career, stats: { placings, period }, onBoard }: CareerProps): JSX.Element {
  const { gameId } = career;
  return (
    <section aria-label={party.games.get(gameId).text.name}>
      <header>
        <h3>{party.games.get(gameId).text.name}</h3>
        <span class="muted">{text.career(career)}</span>
      </header>
      <ul>
        {placings
          .filter(({ board }) => board.gameId === gameId)
          .map(({ board, players, ...placing }) => (
            <li key={board.id}>
              <button
                type="button"
                class="record"
                onClick={() => onBoard({ gameId, boardId: board.id, period })}
              >
                <Place place={placing.place} />
                <span class="record-board">
                  {text.measure(board)}
                  <small>{text.conditions(board, party.games.get(gameId), isolated)}</small>
                </span>
                <span class="record-figure">
                  {text.figure(board, placing)}
                  <small>{text.placeAmong(placing.place, players)}</small>
                </span>
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}

export function StatsPage({ party, countsHere, subject, onSubject, onBoard }: PageProps): JSX.Element {
  const [period, setPeriod] = useState<Period>("all");
  const [gameId, setGameId] = useState<GameId | "">("");
  const request = { action: "stats", userId: subject.id, gameId: gameId || undefined, period } as const;
  const { body: stats, isStale, status } = useAnswer<Stats>(party, request);
  const members: readonly Subject[] = party.members.value;
  const people = members.some(({ id }) => id === subject.id) ? members : [subject, ...members];
  return (
    <>
      <div class="records-filters">
        <Menu<GameId | "">
          label={text.game}
          value={gameId}
          choices={[
            ["", text.allGames],
            ...party.games.all.map((game) => [game.id, game.text.name] as const),
          ]}
          onChoose={setGameId}
        />
        <Switch
          label={text.period}
          value={period}
          choices={PERIODS.map((each) => [each, text.periods[each]])}
          onChoose={setPeriod}
        />
        <Menu
          label={text.player}
          value={subject.id}
          choices={people.map(({ id, name }) => [id, isolated(name)])}
          onChoose={(chosen) => onSubject(people.find(({ id }) => id === chosen) ?? subject)}
        />
      </div>
      <div class="records-body" aria-busy={isStale}>
        {status}
        {stats?.careers.length === 0 && (
          <Invitation
            words={countsHere ? text.noStats(subject.id === party.userId, stats.period) : text.nothing}
          />
        )}
        {stats?.careers.map((career) => (
          <GameCareer party={party} key={career.gameId} career={career} stats={stats} onBoard={onBoard} />
        ))}
      </div>
    </>
  );
}
