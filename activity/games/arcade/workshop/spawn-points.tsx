import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { workshopText } from "../../../../assets/text/workshop.ts";
import type { ArcadeMap } from "../../../../shared/games/arcade/map.ts";
import type { Point } from "../../../../shared/games/grid.ts";
import { replaced, without } from "./edits.ts";
import type { Editing } from "./fields.tsx";
import { GRID, snapped } from "./points.ts";

const NUDGES: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
};
/** A press that wanders less than this, in CSS pixels, only selects its point. */
const SLOP = 4;

interface SpawnPointsProps {
  readonly name: string;
  readonly screen: ArcadeMap["screen"];
  readonly points: readonly Point[];
  readonly selected: Editing<number>;
  readonly onChange: (points: readonly Point[], gesture?: object) => void;
}

const share = (fraction: number): string => `${100 * Math.max(0, Math.min(1, fraction))}%`;

/** Handles over the map's screen, which it must cover exactly. A point beyond the screen waits at its edge. */
export function SpawnPoints({ name, screen, points, selected, onChange }: SpawnPointsProps): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  const drag = useRef<{ readonly from: Point; hasMoved: boolean } | null>(null);

  function move({ clientX, clientY }: PointerEvent, index: number): void {
    const [gesture, box] = [drag.current, field.current?.getBoundingClientRect()];
    if (gesture === null || box === undefined) return;
    gesture.hasMoved ||= Math.hypot(clientX - gesture.from.x, clientY - gesture.from.y) > SLOP;
    const x = ((clientX - box.left) / box.width - 0.5) * screen.width;
    const y = (0.5 - (clientY - box.top) / box.height) * screen.height;
    const [next, now] = [snapped({ x, y }, screen), points[index]];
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
    <div ref={field} class="workshop-points">
      {points.map((point, index) => (
        <button
          key={index}
          type="button"
          class="workshop-point"
          style={{ left: share(0.5 + point.x / screen.width), top: share(0.5 - point.y / screen.height) }}
          aria-label={workshopText.preview.point(name, index + 1, point.x, point.y)}
          aria-current={index === selected.value}
          onFocus={() => selected.onChange(index)}
          onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
            currentTarget.setPointerCapture(pointerId);
            currentTarget.focus();
            drag.current = { from: { x: clientX, y: clientY }, hasMoved: false };
          }}
          onPointerMove={(event) => move(event, index)}
          onLostPointerCapture={() => {
            drag.current = null;
          }}
          onKeyDown={(event) => press(event, point, index)}
        />
      ))}
    </div>
  );
}
