import { Controls } from "moulin/game/stage";
import type { GameViewProps } from "moulin/game/ui";
import { DebugOverlay, mounted, useStage } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { mazeText } from "../text/view.ts";
import { Controller } from "./controller.ts";
import type { MazeMatch } from "./figures.ts";
import { GhostRun } from "./ghost-run.ts";
import { Hud } from "./hud.tsx";
import { createScene } from "./scene.ts";
import "./hud.css";

export function MazeView({ match, seats, ghost, covered, onFailure }: GameViewProps<MazeMatch>): JSX.Element {
  const tags = useRef<HTMLDivElement>(null);
  const pointers = useRef<HTMLDivElement>(null);
  const minimap = useRef<HTMLCanvasElement>(null);
  const controller = useMemo(() => new Controller(match), [match]);
  const controls = useMemo(() => new Controls(controller), [controller]);
  controller.seats = seats;
  controller.ghostRun = useMemo(() => ghost && new GhostRun(match, ghost), [match, ghost]);
  const { surface, canvasHost } = useStage({
    controls,
    covered,
    onFailure,
    createScene: (root) =>
      createScene(root, controller, controls, {
        tags: mounted(tags),
        pointers: mounted(pointers),
        minimap: mounted(minimap),
      }),
  });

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
        <Hud controller={controller} seats={seats} />
        <DebugOverlay match={match} position={controller.position} />
      </div>
    </section>
  );
}
