import { stageText } from "moulin/game/stage";
import { Icon, PixelImage, type SeatLabel } from "moulin/game/ui";
import type { ComponentChildren, JSX } from "preact";
import { things } from "../art/things.ts";
import type { ChaseWorld } from "../rules/world.ts";
import { chaseText } from "../text/view.ts";
import type { HudState } from "./hud-state.ts";
import { ChasePortrait, SpookPortrait } from "./portrait.tsx";

export interface HudProps {
  readonly world: ChaseWorld;
  readonly ownSeat: number | null;
  readonly hud: HudState;
  readonly seats: readonly SeatLabel[];
}

interface FactProps {
  readonly name: string;
  readonly label: string;
  readonly children: ComponentChildren;
}

function Fact({ name, label, children }: FactProps): JSX.Element {
  return (
    <p class={`chase-fact ${name}`} title={label}>
      <span aria-hidden="true">{children}</span>
      <span class="visually-hidden" data-testid={name}>
        {label}
      </span>
    </p>
  );
}

export function Facts({ world, hud }: HudProps): JSX.Element {
  const { levelIndex, round, seats, foodLeft, lanternLeft, secondsLeft, turn } = hud;
  const isPuzzle = world.mode === "puzzle";
  return (
    <div class="stage-plate chase-facts">
      {world.mode === "versus" && <p data-testid="round">{chaseText.round(round + 1, seats.length)}</p>}
      {world.levels.length > 1 && (
        <p data-testid="level">{chaseText.level(levelIndex + 1, world.levels.length)}</p>
      )}
      {isPuzzle && <p data-testid="turn">{chaseText.turn(turn)}</p>}
      {secondsLeft !== null && (
        <p class="chase-fact clock" role="timer" aria-label={chaseText.timeLeft}>
          <Icon name="clock" size={18} />
          {stageText.clock(secondsLeft)}
        </p>
      )}
      <Fact name="grain" label={chaseText.grainLeft(foodLeft)}>
        <PixelImage frames={things.grain} scale={2} />
        {foodLeft}
      </Fact>
      {lanternLeft > 0 && (
        <Fact
          name="lantern"
          label={(isPuzzle ? chaseText.lanternTurns : chaseText.lanternSeconds)(lanternLeft)}
        >
          <PixelImage frames={things.lantern} scale={1} />
          {lanternLeft}
        </Fact>
      )}
    </div>
  );
}

interface PieceProps {
  readonly hud: HudState;
  readonly seat: number;
  readonly scale: number;
}

/** The piece that a seat plays now. */
export function Piece({ hud, seat, scale }: PieceProps): JSX.Element {
  const ghost = hud.seats[seat]?.ghost ?? null;
  return ghost === null ? (
    <ChasePortrait seat={seat} scale={scale} />
  ) : (
    <SpookPortrait ghost={ghost} scale={scale} />
  );
}

export function Scoreboard({ world, hud, seats, ownSeat }: HudProps): JSX.Element {
  return (
    <ul class="chase-scores" aria-label={chaseText.scores}>
      {hud.seats.map(({ score, lives }, seat) => (
        <li
          key={seat}
          class="stage-plate"
          aria-current={seat === ownSeat}
          data-speaking={seats[seat]?.speaking}
          data-away={seats[seat]?.away}
        >
          <Piece hud={hud} seat={seat} scale={2} />
          <bdi>{seats[seat]?.name}</bdi>
          <b data-testid="score">{score}</b>
          {world.mode === "arcade" && (
            <Fact name="lives" label={chaseText.lives(lives)}>
              <PixelImage frames={things.heart} scale={1.5} />
              {lives}
            </Fact>
          )}
        </li>
      ))}
    </ul>
  );
}
