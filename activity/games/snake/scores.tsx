import type { JSX } from "preact";
import { snakeText } from "../../../assets/text/snake.ts";
import type { SeatLabel } from "../view.ts";
import type { Director } from "./director.ts";
import type { Row } from "./hud-state.ts";
import { SnakePortrait } from "./picture.tsx";

export interface HudProps {
  readonly director: Director;
  readonly seats: readonly SeatLabel[];
}

interface ScoresProps extends HudProps {
  readonly rows: readonly Row[];
  /** Says what the round has brought to each. */
  readonly withGains?: boolean;
}

export function Scores({ director, seats, rows, withGains }: ScoresProps): JSX.Element {
  return (
    <ol class="snake-scores" aria-label={snakeText.scores}>
      {rows.map(({ seat, score, roundScore, isOut }) => (
        <li
          key={seat}
          aria-current={seat === director.match.seat}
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
