import type { Point } from "moulin/game";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ActorType, ArcadeMap } from "../rules/map.ts";
import { workshopText } from "../text/workshop.ts";
import { placeOnScreen, toMapPoint } from "../view/screen.tsx";
import { replaced, without } from "./edits.ts";
import type { Editing } from "./fields.tsx";
import { GRID, onScreen, snapped } from "./points.ts";

const NUDGES: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
};
/** A press that wanders less than this, in CSS pixels, only selects its point. */
const SLOP = 4;

interface SpawnPointsProps {
  readonly map: ArcadeMap;
  readonly actor: ActorType;
  readonly points: readonly Point[];
  readonly selected: Editing<number>;
  readonly onChange: (points: readonly Point[], gesture?: object) => void;
}

/** Handles over the map's screen, each ringed by the actor's reach. A point beyond the screen waits at its edge. */
export function SpawnPoints({ map, actor, points, selected, onChange }: SpawnPointsProps): JSX.Element {
  const { screen } = map;
  /** Across, in the map's pixels. */
  const reach = 20 * actor.components.collision_field;
  const field = useRef<HTMLDivElement>(null);
  const drag = useRef<{ readonly from: Point; readonly index: number; hasMoved: boolean } | null>(null);

  /** Handles overlap on a small preview, so the one that is meant is the nearest, not the topmost. */
  function grab(event: PointerEvent): void {
    const handles = [...(field.current?.querySelectorAll("button") ?? [])];
    const distances = handles.map((handle) => {
      const { x, y, width, height } = handle.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
    });
    const index = distances.lastIndexOf(Math.min(...distances));
    handles[index]?.setPointerCapture(event.pointerId);
    handles[index]?.focus();
    // Or the topmost would take the focus back.
    event.preventDefault();
    drag.current = { from: { x: event.clientX, y: event.clientY }, index, hasMoved: false };
  }
  function move({ clientX, clientY }: PointerEvent): void {
    const [gesture, box] = [drag.current, field.current?.getBoundingClientRect()];
    if (gesture === null || box === undefined) return;
    const { index } = gesture;
    gesture.hasMoved ||= Math.hypot(clientX - gesture.from.x, clientY - gesture.from.y) > SLOP;
    const [next, now] = [snapped(toMapPoint(map, box, { x: clientX, y: clientY }), screen), points[index]];
    if (gesture.hasMoved && (next.x !== now?.x || next.y !== now.y))
      onChange(replaced(points, index, next), gesture);
  }
  function press(event: KeyboardEvent, { x, y }: Point, index: number): void {
    const nudge = NUDGES[event.key];
    const step = event.shiftKey ? 1 : GRID;
    if (nudge) onChange(replaced(points, index, { x: x + nudge.x * step, y: y + nudge.y * step }));
    else if (["Delete", "Backspace"].includes(event.key) && points.length > 1) {
      field.current?.querySelectorAll("button")[Math.min(index, points.length - 2)]?.focus();
      onChange(without(points, index), {});
    } else return;
    event.preventDefault();
  }

  return (
    <div ref={field} class="workshop-points" style={{ "--reach": `${(100 * reach) / screen.width}cqw` }}>
      {points.map((point, index) => (
        <button
          key={index}
          type="button"
          class="workshop-point"
          style={placeOnScreen(map, onScreen(point, screen))}
          aria-label={workshopText.preview.point(actor.name, index + 1, point.x, point.y)}
          aria-current={index === selected.value}
          onFocus={() => selected.onChange(index)}
          onPointerDown={grab}
          onPointerMove={move}
          onLostPointerCapture={() => {
            drag.current = null;
          }}
          onKeyDown={(event) => press(event, point, index)}
        />
      ))}
    </div>
  );
}
