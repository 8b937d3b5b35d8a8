// What Co-op and Versus say, on the board and beside it.

import { Countdown, device } from "moulin/game/ui";
import type { JSX } from "preact";
import { levelOf } from "../rules/world.ts";
import { chaseText, ghostName, levelName } from "../text/view.ts";
import { type HudProps, Piece } from "./scoreboard.tsx";

type Words = readonly [title: string, detail: string];

function roleOf({ world, hud, seats, ownSeat }: HudProps): Words {
  const mouseName = seats[hud.round]?.name ?? "";
  if (ownSeat === null)
    return [world.mode === "versus" ? chaseText.isMouse(mouseName) : "", chaseText.spectating];
  const { ghost = null, lives } = hud.seats[ownSeat] ?? {};
  if (ghost !== null) return [chaseText.youAreSpook(ghostName(ghost)), chaseText.catchMouse(mouseName)];
  if (world.mode === "versus") return [chaseText.youAreMouse, chaseText.goal.versus];
  return lives === 0 ? [chaseText.outOfLives, ""] : [chaseText.goal.arcade, chaseText.lanternTip];
}

function bannerOf(props: HudProps): Words | null {
  const { world, hud } = props;
  if (hud.phase === "playing" || hud.phase === "over") return null;
  if (hud.phase !== "ready") return [chaseText.endings[hud.phase], ""];
  return world.mode === "versus" ? roleOf(props) : [chaseText.ready, levelName(levelOf(world, hud).id)];
}

export function Banner(props: HudProps): JSX.Element {
  const { hud, ownSeat } = props;
  const [title, detail] = bannerOf(props) ?? [];
  return (
    <div class={`chase-banner ${hud.clearSide}`} role="status" data-testid="banner">
      {title !== undefined && (
        <div key={title} class="stage-plate">
          {hud.phase === "ready" && <Piece hud={hud} seat={ownSeat ?? hud.round} scale={2} />}
          <p>
            <strong>{title}</strong>
            {detail}
          </p>
          {hud.count !== null && <Countdown count={hud.count} />}
        </div>
      )}
    </div>
  );
}

export function LiveHint(props: HudProps): JSX.Element {
  const [title, detail] = roleOf(props);
  return (
    <p class="chase-hint" data-testid="hint">
      <strong>{title}</strong>
      <span>{detail}</span>
      {props.ownSeat !== null && <span>{chaseText.controls[device.value]}</span>}
    </p>
  );
}
