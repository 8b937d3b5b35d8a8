import type { Direction, Point } from "../../../shared/games/grid.ts";
import type { DeviceListener } from "./held.ts";
import { stickDirections, trail } from "./stick.ts";

const RADIUS = 36;

/** A stick that appears under the finger. A quick swipe is a press and a release, so it counts as a step. */
export function listenToTouch(surface: HTMLElement, listener: DeviceListener, signal: AbortSignal): void {
  const stick = document.createElement("div");
  stick.className = "stage-stick";
  let grip: { pointerId: number; base: Point; directions: Direction[] } | null = null;

  function drag({ pointerId, clientX, clientY }: PointerEvent): void {
    if (grip?.pointerId !== pointerId) return;
    const base = trail(grip.base, { x: clientX, y: clientY }, RADIUS);
    const tilt = { x: (clientX - base.x) / RADIUS, y: (clientY - base.y) / RADIUS };
    const [before] = grip.directions;
    grip = { pointerId, base, directions: stickDirections(tilt, before) };
    const { left, top } = surface.getBoundingClientRect();
    stick.style.translate = `${base.x - left}px ${base.y - top}px`;
    stick.style.setProperty("--tilt", `${tilt.x * RADIUS}px ${tilt.y * RADIUS}px`);
    listener.hold(grip.directions);
    const [strongest] = grip.directions;
    if (strongest !== undefined && strongest !== before) listener.press(strongest);
  }

  function grab(event: PointerEvent): void {
    const isOnButton = event.target instanceof Element && event.target.closest("button") !== null;
    if (grip !== null || isOnButton || event.pointerType === "mouse") return;
    grip = { pointerId: event.pointerId, base: { x: event.clientX, y: event.clientY }, directions: [] };
    surface.append(stick);
    drag(event);
  }

  function letGo(event: PointerEvent): void {
    if (grip?.pointerId !== event.pointerId) return;
    if (event.type === "pointerup") drag(event);
    grip = null;
    stick.remove();
    listener.hold([]);
  }

  surface.addEventListener("pointerdown", grab, { signal });
  surface.addEventListener("pointermove", drag, { signal });
  surface.addEventListener("pointerup", letGo, { signal });
  surface.addEventListener("pointercancel", letGo, { signal });
  signal.addEventListener("abort", () => stick.remove());
}
