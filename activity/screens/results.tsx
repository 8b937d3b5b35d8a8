import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import type { MatchResult, Standing } from "../../shared/games/contract.ts";
import { formatTime } from "../../shared/matches/format.ts";
import type { Round } from "../../shared/matches/table.ts";
import { KnightPortrait } from "../art/knight-portrait.tsx";
import type { SeatLabel } from "../games/view.ts";
import { playSound } from "../stage/sound.ts";
import { HostControls } from "./host-controls.tsx";
import { Button, Mark, type PartyProps } from "./parts.tsx";

const text = activityText.results;
const PODIUM_PLACES = 3;

const hasFinished = ({ timeMs }: Standing): boolean => timeMs !== null;
const winnersOf = ({ standings }: MatchResult): Standing[] =>
  standings.filter((each) => each.rank === 1 && hasFinished(each));

function headline(result: MatchResult, seats: readonly SeatLabel[], ownSeat: number): string {
  if (result.outcome !== "ranked")
    return result.outcome === "won" ? text.won(formatTime(result.durationMs)) : text.lost;
  const [winner, equal] = winnersOf(result);
  if (winner === undefined) return text.nobody;
  if (equal !== undefined) return text.tie;
  return winner.seat === ownSeat ? text.youWin : text.wins(seats[winner.seat]?.name ?? "");
}

/** A race puts its first three on steps; a team stands side by side. */
function Podium({ result }: { readonly result: MatchResult }): JSX.Element {
  const isRanked = result.outcome === "ranked";
  const shown = result.standings.filter(hasFinished).slice(0, isRanked ? PODIUM_PLACES : 2 * PODIUM_PLACES);
  return (
    <div class="podium" aria-hidden="true">
      {shown.map(({ seat, rank }) => (
        <div key={seat} class="podium-place" data-rank={isRanked ? rank : undefined}>
          <KnightPortrait seat={seat} scale={3} pose={rank === 1 || !isRanked ? "cheer" : "idle-down"} />
          <span>{isRanked && rank}</span>
        </div>
      ))}
    </div>
  );
}

interface ResultsProps extends PartyProps {
  readonly round: Extract<Round, { phase: "finished" }>;
  readonly seats: readonly SeatLabel[];
}

export function Results({ visit, party, round: { result, roster }, seats }: ResultsProps): JSX.Element {
  const ownSeat = roster.findIndex((sitter) => sitter?.id === party.userId);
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
        <h1 aria-live="polite">{headline(result, seats, ownSeat)}</h1>
        <Podium result={result} />
        <ol class="standings">
          {result.standings.map(({ seat, rank, timeMs, byComputer }) => (
            <li key={seat} ref={seat === ownSeat ? ownRow : undefined} aria-current={seat === ownSeat}>
              <span class="rank">{rank}</span>
              <KnightPortrait seat={seat} scale={1} />
              <bdi class="name">{seats[seat]?.name}</bdi>
              <small>{seat === ownSeat && activityText.lobby.you}</small>
              {byComputer && (
                <Mark icon="computer" label={activityText.lobby[roster[seat] ? "standIn" : "computer"]} />
              )}
              <span class={timeMs === null ? "muted" : "time"}>
                {timeMs === null ? text.didNotFinish : formatTime(timeMs)}
              </span>
            </li>
          ))}
        </ol>
        <footer class="actions">
          <HostControls visit={visit} party={party}>
            <Button icon="back" label={text.back} onClick={() => void party.ask({ action: "stop" })} />
            <Button
              look="button primary"
              icon="reload"
              label={text.rematch}
              onClick={() => void party.ask({ action: "start" })}
            />
          </HostControls>
        </footer>
      </section>
    </main>
  );
}
