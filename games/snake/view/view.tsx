import { Controls } from "moulin/game/stage";
import type { GameViewProps } from "moulin/game/ui";
import { DebugOverlay, mounted, useStage } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { snakeText } from "../text/view.ts";
import { Announcements } from "./announcements.tsx";
import { Controller } from "./controller.ts";
import type { SnakeMatch } from "./figures.ts";
import { Panel } from "./panel.tsx";
import { createScene } from "./scene.ts";
import { pointerCursor } from "./sprites.ts";
import "./hud.css";
import "./layouts.css";

export function SnakeView({
  match,
  seats,
  covered,
  buttons,
  onFailure,
}: GameViewProps<SnakeMatch>): JSX.Element {
  const tags = useRef<HTMLDivElement>(null);
  const slot = useRef<HTMLDivElement>(null);
  const controller = useMemo(() => new Controller(match), [match]);
  const controls = useMemo(() => new Controls(controller), [controller]);
  const cursor = useMemo(pointerCursor, []);
  controller.seats = seats;
  const { surface, canvasHost } = useStage({
    controls,
    covered,
    onFailure,
    createScene: (root) =>
      createScene(root, controller, controls, { tags: mounted(tags), slot: mounted(slot) }),
  });

  return (
    <section
      ref={surface}
      class="stage snake"
      style={{ cursor }}
      tabIndex={-1}
      aria-label={snakeText.stage}
      data-testid="stage"
    >
      <div ref={canvasHost} class="stage-layer" />
      <div ref={tags} class="stage-layer" aria-hidden="true" />
      <div class="stage-safe snake-layout" inert={covered}>
        <div ref={slot} class="snake-slot" data-classic={match.world.isClassic} data-testid="board">
          <Announcements controller={controller} seats={seats} />
        </div>
        <Panel controller={controller} seats={seats} buttons={buttons} />
        <DebugOverlay match={match} position={controller.position} />
      </div>
    </section>
  );
}
