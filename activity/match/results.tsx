import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { winnerSentence } from "../../assets/text/common/winner.ts";
import { seatsPerUser } from "../../shared/game-night/seating.ts";
import type { Round } from "../../shared/game-night/state.ts";
import type { MatchResult } from "../../shared/games/contract.ts";
import { isPlaced, showsRanks, winnersOf } from "../../shared/games/standings.ts";
import { Rows } from "../evening/rows.tsx";
import { ScoreStrip } from "../evening/scores.tsx";
import { Stars } from "../evening/stars.tsx";
import type { SeatLabel } from "../game/view.ts";
import { Unranked } from "../records/unranked.tsx";
import { ReplayButton } from "../replays/buttons.tsx";
import type { Party } from "../session/party.ts";
import type { PartyProps } from "../session/session.ts";
import { activityText } from "../text.ts";
import { AllTablesButton } from "../tournament/in-match.tsx";
import { Mark } from "../ui/parts.tsx";
import { playSound } from "../ui/sound.ts";
import { GamePicker, VoteButton } from "../voting/game-picker.tsx";
import { Onward } from "../voting/onward.tsx";

const text = activityText.results;
const PODIUM_PLACES = 3;

/** A race puts its first three on steps; a team stands side by side. */
function Podium({ result, party }: { readonly result: MatchResult; readonly party: Party }): JSX.Element {
  const night = party.night.value;
  const { Portrait } = party.game.value;
  const isRanked = result.outcome === "ranked";
  const shown = result.standings
    .filter((standing) => isPlaced(standing, result))
    .slice(0, isRanked ? PODIUM_PLACES : 2 * PODIUM_PLACES);
  return (
    <div class="podium" aria-hidden="true">
      {shown.map(({ seat, rank }) => (
        <div key={seat} class="podium-place" data-rank={isRanked ? rank : undefined}>
          <Portrait
            seat={seat}
            options={night.options}
            scale={3}
            cheers={isRanked ? rank === 1 : result.outcome === "won"}
          />
          <span>{isRanked && rank}</span>
        </div>
      ))}
    </div>
  );
}

/** All that follows a result, for a view that tells the result itself. */
export function NextSteps({ session, party }: PartyProps): JSX.Element {
  if (party.night.value.tournament)
    return (
      <>
        <Unranked party={party} />
        <ReplayButton party={party} />
        <AllTablesButton party={party} look="button primary" />
      </>
    );
  return (
    <>
      <Unranked party={party} />
      <ScoreStrip session={session} party={party} />
      <ReplayButton party={party} />
      <VoteButton session={session} party={party} />
      <Onward session={session} party={party} />
    </>
  );
}

interface ResultsProps extends PartyProps {
  readonly round: Extract<Round, { phase: "finished" }>;
  readonly seats: readonly SeatLabel[];
  /** The game's own, in place of the podium. */
  readonly summary?: ComponentChildren;
}

export function Results({
  session,
  party,
  round: { result, roster },
  seats,
  summary,
}: ResultsProps): JSX.Element {
  const night = party.night.value;
  const { tournament } = night;
  // A tournament's own screen has the stars and the vote.
  const evening = tournament ? undefined : night.evening;
  const words = party.game.value.text;
  const { Portrait } = party.game.value;
  // At a shared device, nobody is "you".
  const ownSeat =
    seatsPerUser(party.game.value, night) > 1
      ? -1
      : roster.findIndex((player) => player?.id === party.userId);
  const isVictory =
    result.outcome === "ranked"
      ? winnersOf(result).some(({ seat, byComputer }) => seat === ownSeat && !byComputer)
      : result.outcome === "won";
  const named = seats.map(({ name }, seat) => ({ name, isPerson: roster[seat] !== null }));
  const stopper = named[result.stoppedBy ?? -1];
  useEffect(() => playSound(isVictory ? "win" : "join"), [isVictory]);
  return (
    <div class="screen curtain">
      <section class="panel results" aria-label={text.title}>
        <h1 aria-live="polite">{words.headline(result) ?? winnerSentence(text, result, named, ownSeat)}</h1>
        {stopper && <p class="muted centred">{text.stopped(stopper.name)}</p>}
        <Unranked party={party} />
        <div class="results-middle">
          {summary}
          <div class="results-body stack">
            {!summary && <Podium result={result} party={party} />}
            <Rows look="standings">
              {result.standings.map((standing) => {
                const { seat, rank, byComputer } = standing;
                const score = evening?.scores.find(({ id }) => id === roster[seat]?.id);
                return (
                  <li key={seat} aria-current={seat === ownSeat}>
                    {showsRanks(result) && <span class="rank">{rank}</span>}
                    <Portrait seat={seat} options={night.options} scale={1} />
                    <bdi class="name">{seats[seat]?.name}</bdi>
                    <small>{seat === ownSeat && activityText.lobby.you}</small>
                    {byComputer && (
                      <Mark
                        icon="computer"
                        label={activityText.lobby[roster[seat] ? "standIn" : "computer"]}
                      />
                    )}
                    <span
                      class={isPlaced(standing, result) ? "time" : "muted"}
                      data-score={result.standings.length > 1 ? standing.score : undefined}
                    >
                      <span>{words.standing(standing, result)}</span>
                    </span>
                    {score ? <Stars count={score.gained} isGain /> : evening && <span class="gained" />}
                  </li>
                );
              })}
            </Rows>
          </div>
          {!tournament && <ScoreStrip session={session} party={party} />}
          {!tournament && <GamePicker session={session} party={party} />}
        </div>
        <footer class="actions">
          <ReplayButton party={party} />
          {tournament ? (
            <AllTablesButton party={party} look="button primary" />
          ) : (
            <Onward session={session} party={party} />
          )}
        </footer>
      </section>
    </div>
  );
}
