import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import { gameText } from "../../assets/text/games.ts";
import type { MatchResult } from "../../shared/games/contract.ts";
import { hasQueue, seatsPerUser } from "../../shared/matches/seating.ts";
import { isPlaced, winnersOf } from "../../shared/matches/standings.ts";
import type { Round, Table } from "../../shared/matches/table.ts";
import { gameViews } from "../games/registry.ts";
import type { SeatLabel } from "../games/view.ts";
import { playSound } from "../stage/sound.ts";
import { HostControls } from "./host-controls.tsx";
import { Button, Mark, type PartyProps } from "./parts.tsx";

const text = activityText.results;
const PODIUM_PLACES = 3;

function nameWinner(result: MatchResult, seats: readonly SeatLabel[], ownSeat: number): string {
  const [winner, equal] = winnersOf(result);
  if (winner === undefined || equal !== undefined) return text.tie;
  return winner.seat === ownSeat ? text.youWin : text.wins(seats[winner.seat]?.name ?? "");
}

/** A race puts its first three on steps; a team stands side by side. */
function Podium({ result, table }: { readonly result: MatchResult; readonly table: Table }): JSX.Element {
  const { Portrait } = gameViews[table.gameId];
  const isRanked = result.outcome === "ranked";
  const shown = result.standings.filter(isPlaced).slice(0, isRanked ? PODIUM_PLACES : 2 * PODIUM_PLACES);
  return (
    <div class="podium" aria-hidden="true">
      {shown.map(({ seat, rank }) => (
        <div key={seat} class="podium-place" data-rank={isRanked ? rank : undefined}>
          <Portrait
            seat={seat}
            options={table.options}
            scale={3}
            cheers={isRanked ? rank === 1 : result.outcome === "won"}
          />
          <span>{isRanked && rank}</span>
        </div>
      ))}
    </div>
  );
}

/** The host's ways on from a result. */
export function NextSteps({ visit, party }: PartyProps): JSX.Element {
  return (
    <HostControls visit={visit} party={party}>
      <Button icon="back" label={text.back} onClick={() => void party.ask({ action: "stop" })} />
      <Button
        look="button primary"
        icon="reload"
        label={hasQueue(party.table.value) ? text.nextGame : text.rematch}
        shortcut="R"
        onClick={() => void party.ask({ action: "start" })}
      />
    </HostControls>
  );
}

interface ResultsProps extends PartyProps {
  readonly round: Extract<Round, { phase: "finished" }>;
  readonly seats: readonly SeatLabel[];
}

export function Results({ visit, party, round: { result, roster }, seats }: ResultsProps): JSX.Element {
  const table = party.table.value;
  const words = gameText[table.gameId];
  const { Portrait } = gameViews[table.gameId];
  // At a shared device, nobody is "you".
  const ownSeat = seatsPerUser(table) > 1 ? -1 : roster.findIndex((sitter) => sitter?.id === party.userId);
  const isVictory =
    result.outcome === "ranked"
      ? winnersOf(result).some(({ seat }) => seat === ownSeat)
      : result.outcome === "won";
  const ownRow = useRef<HTMLLIElement>(null);
  useEffect(() => void ownRow.current?.scrollIntoView({ block: "nearest" }), []);
  useEffect(() => playSound(isVictory ? "win" : "join"), [isVictory]);
  return (
    <main class="screen curtain">
      <section class="panel results" aria-label={text.title}>
        <h1 aria-live="polite">{words.headline(result) ?? nameWinner(result, seats, ownSeat)}</h1>
        <Podium result={result} table={table} />
        <ol class="standings">
          {result.standings.map((standing) => {
            const { seat, rank, byComputer } = standing;
            return (
              <li key={seat} ref={seat === ownSeat ? ownRow : undefined} aria-current={seat === ownSeat}>
                {result.standings.length > 1 && <span class="rank">{rank}</span>}
                <Portrait seat={seat} options={table.options} scale={1} />
                <bdi class="name">{seats[seat]?.name}</bdi>
                <small>{seat === ownSeat && activityText.lobby.you}</small>
                {byComputer && (
                  <Mark icon="computer" label={activityText.lobby[roster[seat] ? "standIn" : "computer"]} />
                )}
                <span
                  class={isPlaced(standing) ? "time" : "muted"}
                  data-score={result.standings.length > 1 ? standing.score : undefined}
                >
                  <span>{words.standing(standing, result)}</span>
                </span>
              </li>
            );
          })}
        </ol>
        <footer class="actions">
          <NextSteps visit={visit} party={party} />
        </footer>
      </section>
    </main>
  );
}
