import type { SeatLabel } from "moulin/game/ui";
import type { JSX } from "preact";
import { snakeText } from "../text/view.ts";
import type { Controller } from "./controller.ts";
import { SnakePortrait } from "./cover.tsx";
import type { Row } from "./hud-state.ts";

export interface HudProps {
  readonly controller: Controller;
  readonly seats: readonly SeatLabel[];
}

interface ScoresProps extends HudProps {
  readonly rows: readonly Row[];
  /** Says what the round has brought to each. */
  readonly withGains?: boolean;
}

export function Scores({ controller, seats, rows, withGains }: ScoresProps): JSX.Element {
  return (
    <ol class="snake-scores" aria-label={snakeText.scores}>
      {rows.map(({ seat, score, roundScore, isOut }) => (
        <li
          key={seat}
          aria-current={seat === controller.match.seat}
          data-out={isOut && !withGains}
          data-speaking={seats[seat]?.speaking}
          data-away={seats[seat]?.away}
        >
          <SnakePortrait seat={seat} scale={1} />
          <bdi>{seats[seat]?.name}</bdi>
          {isOut && <span class="visually-hidden">{snakeText.out}</span>}
          {withGains && <small>{snakeText.gained(roundScore)}</small>}
          <b key={score}>{score}</b>
        </li>
      ))}
    </ol>
  );
}
