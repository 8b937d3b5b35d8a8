import type { Container } from "pixi.js";
import type { Match } from "../../shared/kit/match.ts";
import { type ControlHandlers, Controls } from "./input/controls.ts";
import { NameTags } from "./name-tags.ts";
import { runStage, type Scene } from "./stage.ts";

export interface ScenePlan extends ControlHandlers {
  /** Adds the game's sprites to `root`. `tags` has a name for each seat, to be placed on every frame. */
  create(root: Container, tags: NameTags): Scene;
}

function layer(parent: HTMLElement, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement("div"), { className }));
}

/** Fills a view's element with the stage, and listens to keys, touch and gamepads. Returns how to stop. */
export function runScene(
  element: HTMLElement,
  match: Pick<Match, "seat" | "players" | "isCovered">,
  plan: ScenePlan,
): () => void {
  const surface = layer(layer(element, "stage-layer"), "stage");
  const [canvasHost, tagHost] = [layer(surface, "stage-layer"), layer(surface, "stage-layer")];
  const tags = new NameTags(tagHost, match.players.length, match.seat);
  const controls = new Controls(plan);
  const life = new AbortController();
  let shown: Partial<typeof match> = {};

  function followMatch(): void {
    const { players, isCovered } = match;
    if (players !== shown.players)
      tags.label(
        players.map(({ name, isSpeaking, isAway }) => ({ name, speaking: isSpeaking, away: isAway })),
      );
    if (isCovered !== shown.isCovered) isCovered ? controls.disable() : controls.enable(surface);
    shown = { players, isCovered };
    controls.poll();
  }

  function create(root: Container): Scene {
    const scene = plan.create(root, tags);
    return {
      update(frame): void {
        followMatch();
        scene.update(frame);
      },
      destroy: () => scene.destroy?.(),
    };
  }

  runStage(canvasHost, create, life.signal).catch(reportError);
  return () => {
    life.abort();
    controls.disable();
    tags.destroy();
  };
}
