// Puts a kit game's view, which knows only an element and a match, on the match's screen.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { seatColour } from "../../assets/paint/knight.ts";
import type { Listing } from "../../shared/kit/listing.ts";
import { KitMatch, type Match, type MatchPlayer } from "../../shared/kit/match.ts";
import { languageOf } from "../../shared/language.ts";
import type { ShownMatch, ShownRealtime, ShownViews } from "../../shared/netcode/shown.ts";
import type { GameView, GameViewProps, SeatLabel } from "../game/view.ts";
import { Countdown } from "../stage/countdown.tsx";
import { stageText } from "../stage/text.ts";
import { playSound } from "../ui/sound.ts";
import "../stage/stage.css";
import "./view.css";

/** It may return a function that cleans up. */
type Mount = (element: HTMLElement, match: Match) => unknown;

/** What a project's view.ts exports. */
export interface ViewModule {
  readonly default: Mount;
  readonly summary?: Mount;
}

const GO_MS = 600;

/** So that a summary gets the same object as its view. */
const matches = new WeakMap<ShownMatch, KitMatch>();

function playerOf(
  { name, speaking, away, isComputer = false, isHost = false }: SeatLabel,
  seat: number,
): MatchPlayer {
  return { name, colour: seatColour(seat), isComputer, isHost, isAway: away, isSpeaking: speaking };
}

interface MountedProps {
  readonly mount: Mount;
  readonly match: KitMatch;
  readonly gameId: string;
  readonly look: string;
  readonly onFault: (error: unknown) => void;
}

function Mounted({ mount, match, gameId, look, onFault }: MountedProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = Object.assign(document.createElement("div"), { className: look });
    parent.current?.replaceChildren(element);
    try {
      const cleanUp = mount(element, match);
      return () => void (typeof cleanUp === "function" && cleanUp());
    } catch (error) {
      return onFault(error);
    }
  }, [match]);
  return <div ref={parent} class="kit" data-game={gameId} />;
}

/** A phone's keyboard may cover the page without resizing it. The view then keeps to what is left. */
function useKeyboardInsets(): void {
  useEffect(() => {
    const { style } = document.documentElement;
    const life = new AbortController();
    function fit(): void {
      const { offsetTop, height, scale } = visualViewport as VisualViewport;
      const bottom = document.documentElement.clientHeight - offsetTop - height;
      style.setProperty("--keyboard-insets", scale > 1 ? "0" : `${offsetTop}px 0 ${Math.max(0, bottom)}px`);
    }
    for (const event of ["resize", "scroll"]) visualViewport?.addEventListener(event, fit, life);
    return () => {
      life.abort();
      style.removeProperty("--keyboard-insets");
    };
  }, []);
}

/** Follows a real-time match on every frame, and returns the seconds that are left of its countdown. */
function useFrames(match: KitMatch, source: ShownMatch): number | null {
  const [count, setCount] = useState<number | null>(null);
  useEffect(() => {
    if (source.kind === "actions") return source.on("change", () => match.refresh());
    let request = requestAnimationFrame(function follow(): void {
      request = requestAnimationFrame(follow);
      match.refresh();
      setCount(match.time > GO_MS ? null : Math.max(0, Math.ceil(-match.time / 1000)));
    });
    return () => cancelAnimationFrame(request);
  }, [match]);
  return count;
}

export function kitView({ default: mount, summary }: ViewModule, { id, options }: Listing): GameView {
  function View({ match: source, seats, result, covered, isReplay }: GameViewProps): JSX.Element {
    const [fault, setFault] = useState<string | null>(null);
    function onFault(error: unknown): void {
      reportError(error);
      setFault(String(error));
    }
    const players = useMemo(() => seats.map(playerOf), [JSON.stringify(seats)]);
    const kept = useMemo(() => result, [JSON.stringify(result)]);
    const facts = { players, result: kept, isCovered: covered || isReplay === true };
    const match = useMemo(() => {
      const host = {
        language: languageOf(document.documentElement.lang),
        playSound,
        optionLists: options,
        isReplay: isReplay === true,
        onFault,
      };
      return new KitMatch(source as ShownViews | ShownRealtime, host, facts);
    }, [source]);
    matches.set(source, match);
    useLayoutEffect(() => match.refresh(facts));
    useKeyboardInsets();
    const count = useFrames(match, source);
    return (
      <>
        <Mounted mount={mount} match={match} gameId={id} look="kit-view" onFault={onFault} />
        {fault !== null && (
          <p class="kit-fault" role="alert">
            {stageText.fault} <code>{fault}</code>
          </p>
        )}
        {source.kind === "realtime" && <Countdown count={count} />}
      </>
    );
  }

  function Summary({ match: source }: Pick<GameViewProps, "match">): JSX.Element | null {
    const match = matches.get(source);
    return match && summary ? (
      <Mounted mount={summary} match={match} gameId={id} look="kit-summary" onFault={reportError} />
    ) : null;
  }

  return Object.assign(View, { Summary: summary && Summary });
}
