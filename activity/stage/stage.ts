import "pixi.js/unsafe-eval";
import "./stage.css";
import { autoDetectRenderer, Container, type Renderer, Ticker } from "pixi.js";
import { palette } from "../../assets/art/palette.ts";
import { effort } from "../thermal.ts";
import { sceneMs } from "../time-scale.ts";
import type { Viewport } from "./camera.ts";

export interface Frame {
  /** A reading of `performance.now()`. */
  readonly nowMs: number;
  readonly elapsedMs: number;
  readonly viewport: Viewport;
}

/** What a game puts on the stage. */
export interface Scene {
  update(frame: Frame): void;
  destroy?(): void;
}

/** After a longer pause, animations carry on from where they were. */
const LONGEST_FRAME_MS = 250;

/** Browsers restore a lost WebGL context within moments, or never. */
const LOST_CONTEXT_PATIENCE_MS = 8000;

function isContextLost(renderer: Renderer): boolean {
  return "gl" in renderer && renderer.gl.isContextLost();
}

function createRenderer(): Promise<Renderer> {
  return autoDetectRenderer({
    preference: ["webgl", "canvas"],
    background: palette.D,
    antialias: false,
    // Input and accessibility are the DOM's job, and scenes free their own textures.
    skipExtensionImports: true,
    gcActive: false,
  });
}

/** Fills `host` with a canvas and draws a scene on every frame, until `signal` aborts. Rejects if it cannot. */
export async function runStage(
  host: HTMLElement,
  createScene: (root: Container) => Scene,
  signal: AbortSignal,
): Promise<void> {
  const renderer = await createRenderer();
  // It would ask for frames of its own, only to schedule the collector that is switched off.
  Ticker.system.stop();
  const root = new Container();
  let scene: Scene | undefined;
  let box = { width: host.clientWidth, height: host.clientHeight };
  const observer = new ResizeObserver(([entry]) => {
    box = entry?.contentRect ?? box;
  });

  let fitted: Viewport | undefined;
  function fitCanvas(): Viewport {
    const pixelRatio = devicePixelRatio;
    const width = Math.max(1, Math.ceil(box.width * pixelRatio));
    const height = Math.max(1, Math.ceil(box.height * pixelRatio));
    if (fitted?.width === width && fitted.height === height && fitted.pixelRatio === pixelRatio)
      return fitted;
    renderer.resize(width, height);
    renderer.canvas.style.width = `${width / pixelRatio}px`;
    renderer.canvas.style.height = `${height / pixelRatio}px`;
    fitted = { width, height, pixelRatio };
    return fitted;
  }

  try {
    if (signal.aborted) return;
    observer.observe(host);
    renderer.canvas.dataset.renderer = renderer.name;
    host.append(renderer.canvas);
    const shown = createScene(root);
    scene = shown;
    let lastMs = performance.now();
    let lostMs = 0;
    await everyFrame(signal, () => {
      const nowMs = performance.now();
      if (nowMs - lastMs < effort.peek().frameGapMs) return;
      const elapsedMs = Math.min(LONGEST_FRAME_MS, nowMs - lastMs);
      lostMs = isContextLost(renderer) ? lostMs + elapsedMs : 0;
      if (lostMs > LOST_CONTEXT_PATIENCE_MS) throw new Error("The WebGL context was lost and not restored.");
      shown.update({ nowMs, elapsedMs: sceneMs(elapsedMs), viewport: fitCanvas() });
      renderer.render(root);
      lastMs = nowMs;
    });
  } finally {
    observer.disconnect();
    root.destroy({ children: true });
    scene?.destroy?.();
    renderer.destroy({ removeView: true });
  }
}

/** Resolves as soon as the signal aborts, and rejects if `draw` throws. A hidden tab gets no frames. */
function everyFrame(signal: AbortSignal, draw: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    function turn(): void {
      if (signal.aborted) return;
      try {
        draw();
        requestAnimationFrame(turn);
      } catch (error) {
        reject(error);
      }
    }
    signal.addEventListener("abort", () => resolve());
    if (signal.aborted) resolve();
    requestAnimationFrame(turn);
  });
}
