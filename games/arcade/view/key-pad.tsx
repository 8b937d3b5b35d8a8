import { device } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { arcadeText } from "../text/view.ts";
import type { MapKeys } from "./keys.ts";
import { type Cluster, handsOf, keysByCode, PLACES, type Sign } from "./pads.ts";
import { SpriteThumbnail } from "./thumbnail.tsx";
import "./key-pad.css";

const ARROW = "M5 1h2v1h1v1h1v1h1v1h1v2H8v4H4V7H1V5h1V4h1V3h1V2h1z";
const BEND = "M7 0h1v1h1v1h1v1h1v2h-1v1H9v1H8v1H7V5H5v1H4v5H1V5h1V4h1V3h4z";
const BURST = "M5 0h2v3h1V2h2v2H9v1h3v2H9v1h1v2H8V9H7v3H5V9H4v1H2V8h1V7H0V5h3V4H2V2h2v1h1z";

function SignIcon({ sign }: { readonly sign: Sign }): JSX.Element {
  const isTurn = sign === "turnLeft" || sign === "turnRight";
  return (
    <svg class="arcade-sign" data-sign={sign} viewBox="0 0 12 12" aria-hidden="true">
      <path d={sign === "fire" ? BURST : isTurn ? BEND : ARROW} />
    </svg>
  );
}

function Wearer({ actor }: Pick<Cluster, "actor">): JSX.Element {
  return <SpriteThumbnail sprite={actor.components.sprite} color={actor.spawn.colors[0]} size={28} />;
}

/** Buttons for thumbs. A finger may slide from one to the next, and any number may be down. */
export function TouchButtons({ keys }: { readonly keys: MapKeys }): JSX.Element {
  const fingers = useMemo(() => new Map<number, string | undefined>(), [keys]);
  function track(event: PointerEvent): void {
    const { type, pointerId, clientX, clientY } = event;
    if (type === "pointerup" || type === "pointercancel") fingers.delete(pointerId);
    else if (type === "pointerdown" || fingers.has(pointerId)) {
      const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-key]");
      // A thumb that drifts off its button goes on holding it.
      fingers.set(pointerId, under?.dataset.key ?? fingers.get(pointerId));
      if (type === "pointerdown") (event.target as Element).setPointerCapture(pointerId);
    }
    keys.hold(
      "touch",
      [...fingers.values()].flatMap((key) => key ?? []),
    );
  }
  const buttons = (pads: Cluster["pads"]): JSX.Element[] =>
    pads.map(({ key, sign }, index) => {
      const isFirst = pads.findIndex((pad) => PLACES[pad.sign] === PLACES[sign]) === index;
      return (
        <button
          key={key}
          type="button"
          tabIndex={-1}
          aria-label={arcadeText.signs[sign]}
          data-key={key}
          data-place={isFirst && PLACES[sign]}
          data-held={keys.held.value.includes(key)}
        >
          <SignIcon sign={sign} />
        </button>
      );
    });
  const isShared = keys.clusters.length > 1;
  return (
    <fieldset
      class="arcade-touch"
      aria-label={arcadeText.controls}
      data-shared={isShared}
      onPointerDown={track}
      onPointerMove={track}
      onPointerUp={track}
      onPointerCancel={track}
      onContextMenu={(event) => event.preventDefault()}
    >
      {handsOf(keys.clusters).map(({ actor, pads }) => (
        <div key={pads[0]?.key} class="arcade-hand">
          {isShared && <Wearer actor={actor} />}
          {buttons(pads)}
        </div>
      ))}
    </fieldset>
  );
}

/** Which key does what. Each lights up while it is held. */
export function KeyHints({ keys }: { readonly keys: MapKeys }): JSX.Element {
  if (device.value === "gamepad") return <p class="arcade-hints">{arcadeText.gamepad}</p>;
  const hasArrows = [...keysByCode(keys.clusters)].some(
    ([code, key]) => code === "ArrowLeft" && key !== "Left",
  );
  return (
    <ul class="arcade-hints" aria-label={arcadeText.controls}>
      {keys.clusters.map(({ actor, pads }) => (
        <li key={actor.name}>
          <Wearer actor={actor} />
          {pads.map(({ key, sign }) => (
            <span key={key}>
              <kbd data-held={keys.held.value.includes(key)}>{arcadeText.keys[key] ?? key.toUpperCase()}</kbd>
              {arcadeText.signs[sign]}
            </span>
          ))}
        </li>
      ))}
      {hasArrows && <li class="muted">{arcadeText.arrowsToo}</li>}
    </ul>
  );
}
