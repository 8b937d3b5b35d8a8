import type { JSX } from "preact";
import type { MatchResult } from "../../shared/games/contract.ts";
import { showsRanks, winnersOf } from "../../shared/games/standings.ts";
import type { Replay } from "../../shared/replays/replay.ts";
import type { ActivityGame } from "../game/registry.tsx";
import { Button } from "../ui/parts.tsx";
import { replayHeadline, seatNames, replayText as text } from "./text.ts";

interface StandingsProps {
  readonly game: ActivityGame;
  readonly replay: Replay;
  readonly result: MatchResult;
  readonly onHide: () => void;
}

/** How the match ended, over its last picture. */
export function FinalStandings({ game, replay, result, onHide }: StandingsProps): JSX.Element {
  const { Portrait } = game;
  const names = seatNames(replay);
  const winners = result.outcome === "ranked" ? winnersOf(result) : [];
  return (
    <section class="panel replay-standings" aria-label={text.standings}>
      <header>
        <h2>{replayHeadline(game.text, replay, result)}</h2>
        <Button look="icon-button" icon="close" label={text.hideStandings} onClick={onHide} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must be scrollable by keys. */}
      <ol tabIndex={0} aria-label={text.standings}>
        {result.standings.map((standing) => (
          <li key={standing.seat} data-winner={winners.includes(standing)}>
            {showsRanks(result) && <b>{standing.rank}</b>}
            <Portrait seat={standing.seat} options={replay.setup.options} scale={1} />
            <bdi>{names[standing.seat]}</bdi>
            <span>{game.text.standing(standing, result)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
