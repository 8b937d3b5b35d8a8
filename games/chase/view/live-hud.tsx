// What Co-op and Versus say, on the board and beside it.

import { Countdown, device } from "moulin/game/ui";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { levelOf } from "../rules/world.ts";
import { chaseText, ghostName, levelName } from "../text/view.ts";
import { SpookPortrait } from "./portrait.tsx";
import { type HudProps, Piece } from "./scoreboard.tsx";

type Words = readonly [title: string, detail: string];

/** The state remembers a catch for a second, which is too short to read why it scored nothing. */
const LINGER_MS = 2500;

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

function useLingering(value: number | null): number | null {
  const [last, setLast] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setLast(value), value === null ? LINGER_MS : 0);
    return () => clearTimeout(timer);
  }, [value]);
  return value ?? last;
}

/** Says why a catch in Versus scored nothing. */
export function SpareCatch({ hud }: HudProps): JSX.Element {
  const ghost = useLingering(hud.spareCatcher);
  return (
    <div class="chase-note" role="status" data-testid="note">
      {ghost !== null && hud.phase === "playing" && (
        <p class="stage-plate">
          <SpookPortrait ghost={ghost} scale={1} />
          {chaseText.spareCatch(ghostName(ghost))}
        </p>
      )}
    </div>
  );
}

/** Why a spook's player cannot score just now. */
function warningOf({ hud, ownSeat }: HudProps): Words | null {
  if (hud.phase !== "playing" || (hud.seats[ownSeat ?? -1]?.ghost ?? null) === null) return null;
  if (hud.lanternLeft > 0) return [chaseText.lanternLit.title, chaseText.lanternLit.detail];
  return hud.isMouseShielded ? [chaseText.shielded.title, chaseText.shielded.detail] : null;
}

export function LiveHint(props: HudProps): JSX.Element {
  const [title, detail] = warningOf(props) ?? roleOf(props);
  return (
    <p class="chase-hint" data-testid="hint">
      <strong>{title}</strong>
      <span>{detail}</span>
      {props.ownSeat !== null && <span>{chaseText.controls[device.value]}</span>}
    </p>
  );
}
