import "pixi.js/unsafe-eval";
import { autoDetectRenderer, Container, type Renderer } from "pixi.js";
import { palette } from "../../assets/art/palette.ts";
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
  destroy(): void;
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
  const root = new Container();
  let scene: Scene | undefined;
  let box = { width: host.clientWidth, height: host.clientHeight };
  const observer = new ResizeObserver(([entry]) => {
    box = entry?.contentRect ?? box;
  });

  function fitCanvas(): Viewport {
    const pixelRatio = devicePixelRatio;
    const width = Math.max(1, Math.ceil(box.width * pixelRatio));
    const height = Math.max(1, Math.ceil(box.height * pixelRatio));
    const { canvas } = renderer;
    if (canvas.width !== width || canvas.height !== height || canvas.style.width === "") {
      renderer.resize(width, height);
      canvas.style.width = `${width / pixelRatio}px`;
      canvas.style.height = `${height / pixelRatio}px`;
    }
    return { width, height, pixelRatio };
  }

  try {
    if (signal.aborted) return;
    observer.observe(host);
    renderer.canvas.dataset.renderer = renderer.name;
    host.append(renderer.canvas);
    scene = createScene(root);
    let lastMs = performance.now();
    let lostMs = 0;
    // A hidden tab gets no frames, so nothing is drawn in one.
    while (await nextFrame(signal)) {
      const nowMs = performance.now();
      const elapsedMs = Math.min(LONGEST_FRAME_MS, nowMs - lastMs);
      lostMs = isContextLost(renderer) ? lostMs + elapsedMs : 0;
      if (lostMs > LOST_CONTEXT_PATIENCE_MS) throw new Error("The WebGL context was lost and not restored.");
      scene.update({ nowMs, elapsedMs, viewport: fitCanvas() });
      renderer.render(root);
      lastMs = nowMs;
    }
  } finally {
    observer.disconnect();
    root.destroy({ children: true });
    scene?.destroy();
    renderer.destroy({ removeView: true });
  }
}

/** Resolves with false as soon as the signal aborts. */
function nextFrame(signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const stop = (): void => resolve(false);
    if (signal.aborted) return stop();
    signal.addEventListener("abort", stop);
    requestAnimationFrame(() => {
      signal.removeEventListener("abort", stop);
      resolve(true);
    });
  });
}
