import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { snakeText } from "../../../assets/text/snake.ts";
import { DebugOverlay } from "../../stage/debug-overlay.tsx";
import { Controls } from "../../stage/input/controls.ts";
import { mounted, useStage } from "../../stage/use-stage.ts";
import type { GameViewProps } from "../view.ts";
import { Announcements } from "./announcements.tsx";
import { Director } from "./director.ts";
import type { SnakeMatch } from "./figures.ts";
import { Panel } from "./panel.tsx";
import { createScene } from "./scene.ts";
import { pointerCursor } from "./sprites.ts";
import "../../stage/stage.css";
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
  const director = useMemo(() => new Director(match), [match]);
  const controls = useMemo(() => new Controls(director), [director]);
  const cursor = useMemo(pointerCursor, []);
  director.seats = seats;
  const { surface, canvasHost } = useStage({
    controls,
    covered,
    onFailure,
    createScene: (root) =>
      createScene(root, director, controls, { tags: mounted(tags), slot: mounted(slot) }),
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
          <Announcements director={director} seats={seats} />
        </div>
        <Panel director={director} seats={seats} buttons={buttons} />
        <DebugOverlay match={match} position={director.position} />
      </div>
    </section>
  );
}
