import { stageText } from "moulin/game/stage";
import { lobbyTextOf } from "moulin/game/text";
import { device, Following, playSound } from "moulin/game/ui";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { manifest } from "../manifest.ts";
import { snakeText } from "../text/view.ts";
import { SnakeInitial } from "./cover.tsx";
import type { SnakeMatch } from "./figures.ts";
import type { HudState } from "./hud-state.ts";
import { type HudProps, Scores } from "./scores.tsx";

/** The clock turns red from here down. */
const URGENT_SECONDS = 5;

function Logo({ seat }: { readonly seat: number }): JSX.Element {
  const { above, beside, below } = snakeText.logo;
  return (
    <div class="snake-logo" role="img" aria-label={lobbyTextOf(manifest.id).name}>
      <SnakeInitial seat={seat} />
      <p>
        {above && <small>{above}</small>}
        {beside}
        {below && <small class="snake-logo-below">{below}</small>}
      </p>
    </div>
  );
}

function Figures({ hud: { rows } }: { readonly hud: HudState }): JSX.Element {
  return (
    <dl class="snake-figures">
      <dt>{snakeText.score}</dt>
      <dd key={rows[0]?.score} data-testid="score">
        {rows[0]?.score}
      </dd>
      <dt>{snakeText.length}</dt>
      <dd>{rows[0]?.length}</dd>
    </dl>
  );
}

function Clock({
  hud: { round, secondsLeft, timeCut },
  rounds,
}: {
  readonly hud: HudState;
  readonly rounds: number;
}): JSX.Element {
  const isUrgent = secondsLeft !== null && secondsLeft <= URGENT_SECONDS;
  useEffect(() => {
    if (isUrgent) playSound("count");
  }, [isUrgent, secondsLeft]);
  return (
    <p class="snake-clock">
      {snakeText.round(round, rounds)}
      <span role="timer" aria-label={snakeText.timer} data-urgent={isUrgent}>
        {stageText.clock(secondsLeft ?? 0)}
      </span>
      <small role="status">{timeCut && snakeText.timeCut[timeCut]}</small>
    </p>
  );
}

function Hint({ match: { seat, world } }: { readonly match: SnakeMatch }): JSX.Element {
  if (seat === null) return <p class="snake-hint">{snakeText.spectating}</p>;
  return (
    <p class="snake-hint" data-testid="hint">
      <strong>{snakeText.goal[world.isClassic ? "classic" : "rounds"]}</strong>
      <span>{snakeText.controls[device.value]}</span>
      {!world.isClassic && <small>{snakeText.points}</small>}
    </p>
  );
}

/** Beside the board, or under it on a phone held upright. */
export function Panel({
  controller,
  seats,
  buttons,
}: HudProps & { readonly buttons: ComponentChildren }): JSX.Element {
  const { match } = controller;
  const hud = controller.hud.value;
  return (
    <aside class="panel snake-panel" data-crowded={seats.length > 4}>
      <Logo seat={match.seat ?? 0} />
      {hud !== null && match.world.isClassic && <Figures hud={hud} />}
      {hud !== null && !match.world.isClassic && (
        <>
          <Clock hud={hud} rounds={match.world.rounds} />
          <Scores controller={controller} seats={seats} rows={hud.rows} />
        </>
      )}
      {match.world.isClassic ? (
        <Hint match={match} />
      ) : (
        <div class="snake-following">
          {match.seat !== null && <Hint match={match} />}
          <Following follower={controller.follower} seats={seats} />
        </div>
      )}
      <div class="snake-buttons">{buttons}</div>
    </aside>
  );
}
