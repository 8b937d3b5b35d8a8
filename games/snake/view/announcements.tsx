import { Countdown, FocusHint } from "moulin/game/ui";
import type { JSX } from "preact";
import type { Crash } from "../rules/snake.ts";
import { snakeText } from "../text/view.ts";
import type { HudState } from "./hud-state.ts";
import { type HudProps, Scores } from "./scores.tsx";

function crashText({ into, headOn }: Crash, { controller, seats }: HudProps): string {
  if (into === null) return snakeText.hitWall;
  if (into === controller.match.seat) return snakeText.bitSelf;
  return (headOn ? snakeText.metHeadOn : snakeText.hit)(seats[into]?.name ?? "");
}

function roundText({ rows }: HudState, { controller, seats }: HudProps): string {
  const [survivor, ...others] = rows.filter((row) => !row.isOut);
  if (survivor === undefined) return snakeText.nobodyLeft;
  if (others.length > 0)
    return rows.every((row) => row.isOut || row.isComputer) ? snakeText.computersLeft : snakeText.timeUp;
  return survivor.seat === controller.match.seat
    ? snakeText.youSurvive
    : snakeText.survives(seats[survivor.seat]?.name ?? "");
}

function newsText(hud: HudState, props: HudProps): string {
  const { ownCrash, ending, secondsLeft } = hud;
  if (ownCrash !== null) return crashText(ownCrash, props);
  if (ending !== null && props.controller.match.seat === null) return snakeText.watchedEndings[ending];
  if (ending !== null && ending !== "crashed") return snakeText.endings[ending];
  if (hud.isRoundOver) return roundText(hud, props);
  return props.controller.match.world.isClassic && secondsLeft !== null ? snakeText.hungry(secondsLeft) : "";
}

/** What is said over the board. */
export function Announcements(props: HudProps): JSX.Element | null {
  const { match } = props.controller;
  const hud = props.controller.hud.value;
  if (hud === null) return null;
  const news = hud.showsStandings ? "" : newsText(hud, props);
  return (
    <>
      <Countdown count={hud.count} />
      <div class="snake-news" data-top={hud.isCrashLow}>
        <div role="status" data-testid="news">
          {news !== "" && (
            <p class="stage-plate">
              <strong>{news}</strong>
              {hud.ownCrash !== null && hud.round < match.world.rounds && snakeText.backSoon}
            </p>
          )}
        </div>
        {match.seat !== null && <FocusHint />}
      </div>
      {hud.showsStandings && (
        <div class="panel snake-standings" data-testid="standings">
          <h2>{roundText(hud, props)}</h2>
          <Scores {...props} rows={hud.rows} withGains />
        </div>
      )}
    </>
  );
}
