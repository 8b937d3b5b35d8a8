import { stageText } from "moulin/game/stage";
import { lobbyTextOf } from "moulin/game/text";
import { device, Icon, PixelImage, playSound, type SeatLabel, type ShownTurns } from "moulin/game/ui";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { tileOf } from "../art/tiles.ts";
import { manifest } from "../manifest.ts";
import { type CrestsState, seatToMove } from "../rules/state.ts";
import type { CrestsWorld } from "../rules/world.ts";
import { crestsText as text } from "../text/view.ts";
import { CrestsPortrait } from "./cover.tsx";
import { lastTile, type Story, situationOf } from "./narration.ts";
import type { Selection } from "./selection.ts";

export type CrestsMatch = ShownTurns<CrestsWorld, CrestsState>;

const LOW_SECONDS = 5;
const CLOCK_POLL_MS = 200;

function TurnClock({
  match,
  isOwn,
}: {
  readonly match: CrestsMatch;
  readonly isOwn: boolean;
}): JSX.Element | null {
  const [seconds, setSeconds] = useState<number | null>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      const remainingMs = match.remainingMs(performance.now());
      setSeconds(remainingMs === null ? null : Math.ceil(remainingMs / 1000));
    }, CLOCK_POLL_MS);
    return () => clearInterval(timer);
  }, [match]);
  const isLow = seconds !== null && seconds <= LOW_SECONDS;
  useEffect(() => void (isLow && isOwn && playSound("count")), [seconds, isLow, isOwn]);
  if (seconds === null) return null;
  return (
    <span class="crests-clock" data-low={isLow}>
      {isLow && <Icon name="warning" size={12} />}
      <span role="timer">{stageText.clock(seconds)}</span>
      <span class="visually-hidden" role="alert">
        {isLow && isOwn && text.secondsLeft(LOW_SECONDS)}
      </span>
    </span>
  );
}

interface PlayersProps {
  readonly match: CrestsMatch;
  readonly seats: readonly SeatLabel[];
}

export function Players({ match, seats }: PlayersProps): JSX.Element {
  const { world, state } = match;
  const toMove = state.ending === null ? seatToMove(world, state) : null;
  return (
    <ul class="crests-players" aria-label={text.players}>
      {seats.map(({ name, speaking, away }, seat) => (
        <li key={seat} aria-current={seat === (toMove ?? state.winner)} data-speaking={speaking}>
          <span class="crests-stone" role="img" aria-label={text.stones(seat)}>
            <CrestsPortrait seat={seat} scale={1.5} cheers={seat === state.winner} />
          </span>
          <span class="crests-name">
            <bdi>{name}</bdi>
            {match.seats.length === 1 && seat === match.seat && <b>{stageText.you}</b>}
            {world.computers[seat] && (
              <i>{lobbyTextOf(manifest.id).options.strength?.choices[world.strength]?.name}</i>
            )}
            {away && <i>{stageText.away}</i>}
            {seat === toMove && world.turnLimitMs !== null && (
              <TurnClock match={match} isOwn={match.seats.includes(seat)} />
            )}
          </span>
          {seat === state.winner && <Icon name="crown" />}
        </li>
      ))}
    </ul>
  );
}

interface SituationProps {
  readonly story: Story;
  readonly isOwnTurn: boolean;
  /** The name of the computer player whose turn it is. */
  readonly thinker?: string | null;
}

export function Situation({ story, isOwnTurn, thinker }: SituationProps): JSX.Element {
  const { headline, detail } = situationOf(story);
  const isOver = story.state.ending !== null;
  const tile = isOver ? null : lastTile(story);
  const frames = useMemo(() => tile && [tileOf(tile.colour, tile.symbol)], [tile]);
  return (
    <div class="crests-situation" data-own={isOwnTurn} data-over={isOver} data-testid="situation">
      {frames && <PixelImage frames={frames} scale={1.5} />}
      <div>
        <h1 class={thinker ? "crests-thinking" : undefined}>{thinker ? text.thinking(thinker) : headline}</h1>
        <p>{detail}</p>
      </div>
    </div>
  );
}

/** Answers a choice of cell. Until there is one, it says how to choose. */
export function Remark({ selection }: { readonly selection: Selection }): JSX.Element {
  const { remark, playable } = selection;
  return (
    <p class="crests-remark" data-testid="remark">
      <span role="status" data-refusal={remark?.isRefusal}>
        {remark?.words}
      </span>
      {remark === null && playable.length > 0 && text.hints[device.value]}
    </p>
  );
}
