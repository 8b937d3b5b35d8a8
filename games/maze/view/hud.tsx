import { stageText } from "moulin/game/stage";
import {
  Countdown,
  device,
  FocusHint,
  FollowControl,
  Icon,
  KnightPortrait,
  PixelImage,
  playSound,
  type SeatLabel,
} from "moulin/game/ui";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { pickupFrames } from "../art/pickup-art.ts";
import { mazeText } from "../text/view.ts";
import type { Controller } from "./controller.ts";
import { DailyPlate } from "./daily-plate.tsx";
import type { MazeMatch } from "./figures.ts";
import type { HudState } from "./hud-state.ts";
import { PickupNotes } from "./pickup-notes.tsx";

/** The closing countdown beeps from here down. */
const URGENT_SECONDS = 5;

interface HudProps {
  readonly controller: Controller;
  readonly seats: readonly SeatLabel[];
}

function newsText({ news, arrivals }: HudState, match: MazeMatch, seats: readonly SeatLabel[]): string {
  if (news === null) return "";
  const isOwn = news.seat === match.seat;
  const name = seats[news.seat]?.name ?? "";
  if (match.setup.daily) return mazeText.youArrived;
  if (match.world.mode === "race")
    return isOwn ? mazeText.youPlaced(news.place) : mazeText.placed(name, news.place);
  if (arrivals === match.state.knights.length) return mazeText.allArrived;
  return isOwn ? mazeText.youArrived : mazeText.arrived(name);
}

function Closing({ seconds }: { readonly seconds: number }): JSX.Element {
  useEffect(() => {
    if (seconds <= URGENT_SECONDS) playSound("count");
  }, [seconds]);
  return (
    <p class="stage-plate maze-closing" data-testid="closing">
      {mazeText.closing(seconds)}
    </p>
  );
}

function Hint({ match }: { readonly match: MazeMatch }): JSX.Element {
  return (
    <div class="stage-plate maze-hint" data-testid="hint">
      <KnightPortrait seat={match.seat ?? 0} />
      <p>
        <span>{mazeText.yourKnight}</span>
        <strong>{mazeText.goal[match.world.mode]}</strong>
        <span>{mazeText.controls[device.value]}</span>
      </p>
    </div>
  );
}

export function Hud({ controller, seats }: HudProps): JSX.Element | null {
  const { match } = controller;
  const hud = controller.hud.value;
  if (hud === null) return null;
  const total = match.state.knights.length;
  const news = newsText(hud, match, seats);
  const notes = controller.notes.value;
  const mayDrop = notes.some(({ kind }) => kind === "portcullis");
  const isOwnNews = hud.news?.seat === match.seat;
  return (
    <>
      <div class="maze-scores">
        <p class="stage-plate maze-timer" role="timer" aria-label={mazeText.timer}>
          {stageText.clock(hud.seconds)}
        </p>
        <p class="stage-plate maze-arrivals" data-testid="arrivals">
          <Icon name="flag" />
          <span aria-hidden="true">{`${hud.arrivals}/${total}`}</span>
          <span class="visually-hidden">{mazeText.arrivals(hud.arrivals, total)}</span>
        </p>
        {match.setup.daily && (
          <DailyPlate isPractice={match.setup.daily.isPractice} ghost={controller.ghostRun?.ghost} />
        )}
        {hud.closingSeconds !== null && <Closing seconds={hud.closingSeconds} />}
      </div>
      <Countdown count={hud.count} />
      <div class="maze-messages">
        {match.world.pickups.length > 0 && <PickupNotes notes={notes} ownSeat={match.seat} seats={seats} />}
        <div role="status" data-testid="news">
          {news !== "" && (
            <p key={news} class={isOwnNews ? "stage-plate maze-news own" : "stage-plate maze-news"}>
              {news}
            </p>
          )}
          {hud.showsHint && <Hint match={match} />}
        </div>
        {match.seat !== null && hud.watching === null && <FocusHint />}
        {match.seat === null && hud.watching === null && (
          <p class="stage-plate maze-spectating">{mazeText.spectating}</p>
        )}
        {hud.watching !== null && (
          <FollowControl seats={seats} followed={hud.watching} onFollow={(seat) => controller.watch(seat)} />
        )}
      </div>
      {device.value === "touch" && match.seat !== null && hud.watching === null && (
        // A second finger makes no click, so the button answers to the press itself.
        <button
          type="button"
          class="icon-button maze-ping"
          aria-label={mayDrop ? mazeText.pickups.dropButton : mazeText.ping}
          onPointerDown={() => controller.act()}
          onClick={({ detail }) => detail === 0 && controller.act()}
        >
          {mayDrop ? (
            <PixelImage frames={pickupFrames.portcullis} scale={3} />
          ) : (
            <Icon name="ping" size={36} />
          )}
        </button>
      )}
    </>
  );
}
