// The tools for a game that is being developed.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PROJECT_PATH, type ProjectState } from "../project.ts";
import { sandboxText } from "../text.ts";
import type { Client } from "./client.ts";
import { Tool } from "./widgets.tsx";

const POLL_MS = 300;
const text = sandboxText.project;

/** Null unless `moulin dev` runs the sandbox. */
export const project = signal<ProjectState | null>(null);

async function call(path = "", method = "GET"): Promise<void> {
  project.value = await (await fetch(PROJECT_PATH + path, { method })).json();
}

/** Resolves once it is known whether there is a project. */
export async function followProject(): Promise<void> {
  // The page's banner tells of a sandbox that has stopped.
  await call().catch(() => {});
  if (project.value) setTimeout(followProject, POLL_MS);
}

/** Brings a pane's user into the game, as they would come by themselves: with /play, and the card's Join. */
export function useAutomaticJoin(client: Client, isFirst: boolean): void {
  const done = useRef({ play: false, join: false }).current;
  const gameId = project.value?.gameId;
  const card = client.channel.messages.findLast(({ components }) =>
    JSON.stringify(components).includes(":join:"),
  );
  const hasPlay = client.snapshot.botOnline && client.channel.commands.some(({ name }) => name === "play");
  useEffect(() => {
    if (gameId === undefined || !hasPlay || done.join) return;
    const join = card?.components
      .flatMap((row) => row.components)
      .find(({ custom_id }) => custom_id?.includes(":join:"));
    if (card && join?.custom_id) client.do("click", card.id, join.custom_id);
    else if (isFirst && !done.play) client.do("command", client.channel.key, "play", { game: gameId });
    Object.assign(done, { play: true, join: card !== undefined });
  }, [gameId, hasPlay, card?.id]);
}

/** Short lists and small objects stay on one line. */
function pretty(state: unknown): string {
  return JSON.stringify(state, null, 2).replace(/[[{][^[\]{}]*[\]}]/g, (flat) => {
    const line = flat.replace(/\n\s*/g, " ");
    return line.length <= 100 ? line : flat;
  });
}

export function ProjectBar({ name, step, steps, state, problem }: ProjectState): VNode {
  const [isStateShown, setIsStateShown] = useState(false);
  const [dragged, setDragged] = useState<number | null>(null);
  const goTo = (to: number): void => void call(`/${Math.max(0, to)}`, "POST").finally(() => setDragged(null));
  return (
    <section class="project" aria-label={text.tools}>
      <div class="project-bar">
        <strong>{name}</strong>
        <Tool icon="previous" label={text.back} onClick={() => goTo(step - 1)} />
        <input
          type="range"
          aria-label={text.step}
          max={steps}
          value={dragged ?? step}
          onInput={({ currentTarget }) => setDragged(currentTarget.valueAsNumber)}
          onChange={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <Tool icon="next" label={text.forward} onClick={() => step < steps && goTo(step + 1)} />
        <span>{text.stepOf(dragged ?? step, steps)}</span>
        <Tool
          icon="eye"
          label={text.state}
          caption={text.state}
          pressed={isStateShown}
          onClick={() => setIsStateShown(!isStateShown)}
        />
        <Tool
          icon="rotate"
          label={text.restart}
          caption={text.restart}
          onClick={() => void call("/restart", "POST")}
        />
      </div>
      {problem && <pre role="alert">{problem}</pre>}
      {isStateShown && <pre>{pretty(state)}</pre>}
    </section>
  );
}
