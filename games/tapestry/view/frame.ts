// The canvas, and drawing on it by finger, mouse or keyboard.
import { columnOf, HEIGHT, rowOf, WIDTH } from "../rules/canvas.ts";
import type { Text } from "../text/en.ts";
import { Cloth } from "./cloth.ts";
import { add, isDrawing, onChange, type TapestryMatch } from "./dom.ts";
import { Needle } from "./needle.ts";
import { mountToolbox } from "./toolbox.ts";
import "./frame.css";

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
const FAST_CELLS = 5;

function cellAt(x: number, y: number): number {
  const within = (place: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(place)));
  return within(y, HEIGHT) * WIDTH + within(x, WIDTH);
}

/** Returns the element that holds the canvas, for what goes over it. */
export function mountFrame(
  root: HTMLElement,
  match: TapestryMatch,
  text: Text,
  signal: AbortSignal,
): HTMLElement {
  const frame = add(add(root, "div", { className: "tp-frame-room" }), "div", { className: "tp-frame" });
  const canvas = add(frame, "canvas");
  const cursor = add(frame, "i", { className: "tp-cursor" });
  add(frame, "p", { className: "tp-keys", ariaHidden: "true", textContent: text.keys });
  const cloth = new Cloth(canvas);
  const needle = new Needle(match, () => cloth.showMarks(needle.marks));
  const toolbox = mountToolbox(root, needle, text);
  const observer = new ResizeObserver(() => cloth.fit(canvas.clientWidth));
  let [cell, pointerId] = [cellAt(WIDTH / 2, HEIGHT / 2), -1];
  const held = new Set<string>();

  function moveTo(next: number): void {
    cell = next;
    cursor.style.cssText = `--column: ${columnOf(cell)}; --row: ${rowOf(cell)}`;
    needle.moveTo(cell);
  }

  function lower(): void {
    needle.lower({ ...toolbox.choice(), cells: [cell] });
    match.playSound("step");
  }

  function follow({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    moveTo(cellAt(((clientX - left) / width) * WIDTH, ((clientY - top) / height) * HEIGHT));
  }

  canvas.onpointerdown = (event): void => {
    // A palm, or a second finger, must not take the stroke over.
    if (!isDrawing(match) || event.button !== 0 || !event.isPrimary) return;
    ({ pointerId } = event);
    canvas.setPointerCapture(pointerId);
    needle.lift();
    follow(event);
    lower();
  };
  canvas.onpointermove = (event): void => void (event.pointerId === pointerId && follow(event));
  canvas.onlostpointercapture = (event): void => {
    if (event.pointerId !== pointerId) return;
    pointerId = -1;
    needle.lift();
  };
  canvas.onkeydown = (event): void => {
    const { key, shiftKey, repeat } = event;
    if (!isDrawing(match) || !(key in ARROWS || key === " " || key === "Enter")) return;
    event.preventDefault();
    if (key in ARROWS) {
      // Two arrows held together go diagonally.
      const steps = [...held.add(key)].map((each) => ARROWS[each] ?? ([0, 0] as const));
      const along = (axis: 0 | 1): number =>
        steps.reduce((sum, step) => sum + step[axis], 0) * (shiftKey ? FAST_CELLS : 1);
      moveTo(cellAt(columnOf(cell) + along(0), rowOf(cell) + along(1)));
    } else if (!repeat) needle.isDown ? needle.lift() : lower();
    cursor.dataset.down = String(needle.isDown);
  };
  canvas.onkeyup = ({ key }): void => void held.delete(key);
  canvas.onblur = (): void => {
    held.clear();
    cursor.dataset.down = "false";
    if (pointerId === -1) needle.lift();
  };
  addEventListener(
    "keydown",
    ({ ctrlKey, metaKey, key }) => (ctrlKey || metaKey) && key === "z" && isDrawing(match) && needle.undo(),
    { signal },
  );

  const resetTools = onChange(toolbox.reset);
  match.on("view", ({ turn }) => {
    resetTools(turn);
    const mayDraw = isDrawing(match);
    const hasBegun = mayDraw && canvas.tabIndex === -1;
    if (!mayDraw) needle.lift();
    canvas.tabIndex = mayDraw ? 0 : -1;
    canvas.role = mayDraw ? "application" : "img";
    canvas.ariaLabel = mayDraw ? `${text.canvas}. ${text.keys}` : text.canvas;
    if (hasBegun && document.hasFocus()) canvas.focus({ preventScroll: true });
    cloth.showMarks(needle.marks);
  });
  moveTo(cell);
  observer.observe(canvas);
  signal.addEventListener("abort", () => observer.disconnect());
  return frame;
}
