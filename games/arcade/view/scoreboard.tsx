import type { ReadonlySignal } from "@preact/signals";
import { stageText } from "moulin/game/stage";
import type { JSX } from "preact";
import type { ArcadeMap } from "../rules/map.ts";
import { lastFrameOf } from "../rules/run.ts";
import { FRAME_MS, type Run } from "../rules/state.ts";
import { arcadeText } from "../text/view.ts";
import { SpriteThumbnail } from "./thumbnail.tsx";

const PIXELS_PER_POINT = 4 / 3;
const MOST_HEARTS = 5;
const LARGEST_HEART = 64;
const URGENT_SECONDS = 10;

export interface Tally {
  readonly score: number;
  readonly lives: number;
  readonly seconds: number | null;
}

export function tallyOf(map: ArcadeMap, { score, lives, frame }: Run): Tally {
  const last = lastFrameOf(map);
  const left = (map.time_limit?.seconds ?? 0) - (Math.max(0, frame) * FRAME_MS) / 1000;
  return { score, lives, seconds: last === null ? null : Math.max(0, Math.ceil(left)) };
}

/** The score that wins, if one does. */
function targetOf({ rules }: ArcadeMap): number | null {
  const targets = rules.flatMap((rule) =>
    rule.trigger === "score" && rule.consequences.some(({ name }) => name === "game_won")
      ? rule.win_score
      : [],
  );
  return targets.length === 0 ? null : Math.min(...targets);
}

interface ScoreboardProps {
  readonly map: ArcadeMap;
  readonly tally: ReadonlySignal<Tally | null>;
}

export function Scoreboard({ map, tally }: ScoreboardProps): JSX.Element | null {
  if (tally.value === null) return null;
  const { score, lives, seconds } = tally.value;
  const { position, size, font, color } = map.scoreboard;
  const style = {
    color,
    // Escaped, the map's text can only ever be the name of a font.
    fontFamily: `"${CSS.escape(font)}", var(--font-ui)`,
    fontSize: `max(14px, ${(100 * size * PIXELS_PER_POINT) / map.screen.width}cqw)`,
  };
  const hearts = Array.from({ length: lives > MOST_HEARTS ? 1 : lives }, (_, index) => index);
  return (
    <div class="arcade-scoreboard" data-position={position} style={style}>
      {map.lives !== undefined && (
        <span key={lives} class="arcade-lives" role="img" aria-label={arcadeText.lives(lives)}>
          {hearts.map((index) => (
            <SpriteThumbnail key={index} sprite="heart" size={LARGEST_HEART} />
          ))}
          {lives > MOST_HEARTS && lives}
        </span>
      )}
      <span key={`${score} points`} class="arcade-score" data-testid="score">
        {arcadeText.score(score, targetOf(map))}
      </span>
      {seconds !== null && (
        <span role="timer" aria-label={arcadeText.timer} data-urgent={seconds <= URGENT_SECONDS}>
          {stageText.clock(seconds)}
        </span>
      )}
    </div>
  );
}
