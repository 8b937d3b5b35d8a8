import { Countdown, FocusHint, FollowControl, Icon, type SeatLabel } from "moulin/game/ui";
import type { JSX } from "preact";
import { type Ending, isOverBudget } from "../rules/state.ts";
import { overBudgetText, titleOf } from "../text/maps.ts";
import { arcadeText } from "../text/view.ts";
import type { Controller } from "./controller.ts";
import { ArcadePortrait } from "./cover.tsx";
import { SpriteThumbnail } from "./thumbnail.tsx";

interface HudProps {
  readonly controller: Controller;
  readonly seats: readonly SeatLabel[];
}

function endingText({ outcome, cause }: Ending, runs: number): string {
  if (isOverBudget(cause)) return overBudgetText(cause, runs);
  if (outcome === "won") return arcadeText.won;
  return cause === "time" || cause === "closed" ? arcadeText.timeUp : arcadeText.lost;
}

/** What is said over the screen. */
export function Announcements({ controller }: Pick<HudProps, "controller">): JSX.Element | null {
  const hud = controller.hud.value;
  if (hud === null) return null;
  const { map } = controller.match.world;
  return (
    <>
      <Countdown count={hud.count} />
      <div class="arcade-news" role="status" data-testid="news">
        {Boolean(hud.count) && (
          <p class="stage-plate">
            <strong>{titleOf(map).name}</strong>
            {titleOf(map).goal}
          </p>
        )}
        {hud.ending && (
          <p class="stage-plate">
            <strong>{endingText(hud.ending, controller.match.state.runs.length)}</strong>
          </p>
        )}
        {hud.isPlaying && <FocusHint />}
      </div>
      <div class="arcade-notes">
        {hud.closingSeconds !== null && <p class="stage-plate">{arcadeText.closing(hud.closingSeconds)}</p>}
      </div>
    </>
  );
}

/** Once the screen shows someone else's run. */
export function Watching({ controller, seats }: HudProps): JSX.Element | null {
  const hud = controller.hud.value;
  if (hud === null || controller.match.world.mode !== "race" || hud.watched === controller.own?.run)
    return null;
  return (
    <FollowControl
      seats={seats}
      followed={hud.watched}
      choices={controller.choices}
      onFollow={(run) => controller.watch(run)}
    />
  );
}

/** Racers with their scores, or a team with who plays what. Someone who is not playing picks whom to watch. */
export function Players({ controller, seats }: HudProps): JSX.Element | null {
  const hud = controller.hud.value;
  const { world, seat: ownSeat } = controller.match;
  if (hud === null || world.mode === "solo") return null;
  const isRace = world.mode === "race";
  return (
    <ol class="arcade-players" aria-label={arcadeText.scores}>
      {hud.rows.map(({ seat, score, ending }) => {
        const actor = world.map.actors[world.seats[seat]?.roles[0] ?? 0];
        return (
          <li
            key={seat}
            aria-current={seat === ownSeat}
            data-speaking={seats[seat]?.speaking}
            data-away={seats[seat]?.away}
          >
            <button
              type="button"
              disabled={!isRace || hud.isPlaying || ending !== null}
              onClick={() => controller.watch(seat)}
            >
              {isRace ? (
                <ArcadePortrait seat={seat} scale={1} cheers={ending?.outcome === "won"} />
              ) : (
                <SpriteThumbnail sprite={actor?.components.sprite} color={actor?.spawn.colors[0]} size={24} />
              )}
              <bdi>{seats[seat]?.name}</bdi>
              {isRace && !hud.isPlaying && seat === hud.watched && <Icon name="eye" />}
              {isRace && ending && <small>{arcadeText.marks[ending.outcome]}</small>}
              {isRace && <b>{score}</b>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
