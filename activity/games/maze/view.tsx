import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { mazeText } from "../../../assets/text/maze.ts";
import type { MazeState } from "../../../shared/games/maze/rules.ts";
import type { MazeWorld } from "../../../shared/games/maze/world.ts";
import { DebugOverlay } from "../../stage/debug-overlay.tsx";
import { Controls } from "../../stage/input/controls.ts";
import { runStage } from "../../stage/stage.ts";
import type { GameViewProps } from "../view.ts";
import { Director } from "./director.ts";
import { Hud } from "./hud.tsx";
import { createScene } from "./scene.ts";
import "../../stage/stage.css";
import "./hud.css";

export function MazeView({
  match,
  seats,
  covered,
  onFailure,
}: GameViewProps<MazeWorld, MazeState>): JSX.Element {
  const surface = useRef<HTMLElement>(null);
  const canvasHost = useRef<HTMLDivElement>(null);
  const tags = useRef<HTMLDivElement>(null);
  const pointers = useRef<HTMLDivElement>(null);
  const minimap = useRef<HTMLCanvasElement>(null);
  const fail = useRef(onFailure);
  const director = useMemo(() => new Director(match), [match]);
  const controls = useMemo(() => new Controls(director), [director]);
  fail.current = onFailure;
  director.seats = seats;

  useLayoutEffect(() => {
    if (!canvasHost.current || !tags.current || !pointers.current || !minimap.current) return;
    const overlays = { tags: tags.current, pointers: pointers.current, minimap: minimap.current };
    const mounted = new AbortController();
    runStage(
      canvasHost.current,
      (root) => createScene(root, director, controls, overlays),
      mounted.signal,
    ).catch((error: unknown) => mounted.signal.aborted || fail.current(error));
    return () => mounted.abort();
  }, [director, controls]);

  useLayoutEffect(() => {
    if (covered || !surface.current) return;
    // Otherwise Space would press whichever button had the focus last. Someone typing in Discord's chat keeps theirs.
    if (document.hasFocus()) surface.current.focus({ preventScroll: true });
    controls.enable(surface.current);
    return () => controls.disable();
  }, [controls, covered]);

  return (
    <section ref={surface} class="stage" tabIndex={-1} aria-label={mazeText.stage} data-testid="stage">
      <div ref={canvasHost} class="stage-layer" />
      <div ref={tags} class="stage-layer" aria-hidden="true" />
      <div class="stage-safe" inert={covered}>
        <canvas
          ref={minimap}
          class="maze-minimap"
          width={0}
          height={0}
          role="img"
          aria-label={mazeText.minimap}
          data-testid="minimap"
        />
        <div ref={pointers} class="stage-pointers" aria-hidden="true" />
        <Hud director={director} seats={seats} />
        <DebugOverlay match={match} position={director.position} />
      </div>
    </section>
  );
}
