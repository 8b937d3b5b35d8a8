import { useSignal } from "@preact/signals";
import type { Point } from "moulin/game";
import { runStage } from "moulin/game/stage";
import { mounted, useLatest } from "moulin/game/ui";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ArcadeMap } from "../rules/map.ts";
import type { Sight } from "./interpolation.ts";
import { createScene, type Showing } from "./scene.ts";
import { Scoreboard, type Tally, tallyOf } from "./scoreboard.tsx";
import "./screen.css";

interface ArcadeScreenProps {
  /** It may change at any time. Keep the object while it does not. */
  readonly map: ArcadeMap;
  /** Called on every frame. Null shows the empty screen. */
  readonly look: (nowMs: number) => Sight | null;
  readonly onFailure: (error: unknown) => void;
  /** Laid over the screen, in a positioned box of exactly its size. */
  readonly children?: ComponentChildren;
}

/** The map's point under a point of the page. `box` is that of the screen, or of a child that fills it. */
export function toMapPoint({ screen }: ArcadeMap, box: DOMRect, { x, y }: Point): Point {
  return {
    x: ((x - box.left) / box.width - 0.5) * screen.width,
    y: (0.5 - (y - box.top) / box.height) * screen.height,
  };
}

/** The style that places a child of the screen at a point of the map. */
export function placeOnScreen({ screen }: ArcadeMap, { x, y }: Point): { left: string; top: string } {
  return { left: `${50 + (100 * x) / screen.width}%`, top: `${50 - (100 * y) / screen.height}%` };
}

/** A map's screen with one run on it, its scoreboard and its sounds, as large as fits in the parent. */
export function ArcadeScreen(props: ArcadeScreenProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const tally = useSignal<Tally | null>(null);
  const latest = useLatest(props);

  useLayoutEffect(() => {
    function show(nowMs: number): Showing {
      const { map, look } = latest.current;
      const sight = look(nowMs);
      const next = sight && tallyOf(map, sight.known ?? sight.from);
      if (JSON.stringify(next) !== JSON.stringify(tally.peek())) tally.value = next;
      return { map, sight };
    }
    const life = new AbortController();
    runStage(mounted(host), (root) => createScene(root, show), life.signal).catch(
      (error: unknown) => life.signal.aborted || latest.current.onFailure(error),
    );
    return () => life.abort();
  }, []);

  const { width, height, color } = props.map.screen;
  return (
    <div class="arcade-letterbox">
      <div class="arcade-screen" style={{ "--shape": width / height, background: color }} data-testid="board">
        <div ref={host} class="arcade-canvas" />
        <Scoreboard map={props.map} tally={tally} />
        {props.children}
      </div>
    </div>
  );
}
