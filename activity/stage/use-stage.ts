import type { Container } from "pixi.js";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLatest } from "../ui/use-latest.ts";
import type { Controls } from "./input/controls.ts";
import { runStage, type Scene } from "./stage.ts";
import { useSurfaceFocus } from "./use-surface-focus.ts";

interface StagePlan {
  /** The stage is built afresh when this changes. */
  readonly controls: Controls;
  readonly covered: boolean;
  /** Called once the page's elements exist. */
  createScene(root: Container): Scene;
  onFailure(error: unknown): void;
}

interface StageElements {
  /** Takes the focus and the touches. */
  readonly surface: RefObject<HTMLElement | null>;
  /** Is filled by the canvas. */
  readonly canvasHost: RefObject<HTMLDivElement | null>;
}

/** For `createScene`, by when every element of the view is there. */
export function mounted<Element>({ current }: RefObject<Element | null>): Element {
  if (current === null) throw new Error("An element of the view is missing.");
  return current;
}

/** Draws a scene for as long as a view is mounted, and listens to the controls while it is not covered. */
export function useStage(plan: StagePlan): StageElements {
  const { controls, covered } = plan;
  const surface = useRef<HTMLElement>(null);
  const canvasHost = useRef<HTMLDivElement>(null);
  const latest = useLatest(plan);

  useLayoutEffect(() => {
    if (!canvasHost.current) return;
    const life = new AbortController();
    runStage(canvasHost.current, (root) => latest.current.createScene(root), life.signal).catch(
      (error: unknown) => life.signal.aborted || latest.current.onFailure(error),
    );
    return () => life.abort();
  }, [controls]);

  useSurfaceFocus(surface, covered);
  useLayoutEffect(() => {
    if (covered || !surface.current) return;
    controls.enable(surface.current);
    return () => controls.disable();
  }, [controls, covered]);

  return { surface, canvasHost };
}
