import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { activityText } from "../../assets/text/en/activity.ts";
import type { Snapshot } from "../control-protocol.ts";
import { sandboxText as text } from "../text.ts";
import { Icon } from "./widgets.tsx";

/** Judged from what Discord would know, so a match shows only through rich presence. */
function stepsDone(snapshot: Snapshot, panes: number): number {
  const users = Object.values(snapshot.users);
  const playing = users.filter(({ activity }) => activity).length;
  const messages = users.flatMap(({ channels }) => channels.flatMap((channel) => channel.messages));
  if (users.some(({ presence }) => presence?.state === activityText.presence.playing)) return 3;
  if (playing >= Math.min(panes, 2)) return 2;
  return playing > 0 || messages.some(({ command }) => command?.name === "play") ? 1 : 0;
}

export function Steps({ snapshot, panes }: { snapshot: Snapshot; panes: number }): VNode {
  const furthest = useRef(0);
  const done = Math.max(furthest.current, stepsDone(snapshot, panes));
  furthest.current = done;
  return (
    <ol class="steps" aria-label={text.steps.label}>
      {[text.steps.play, text.steps.join(panes), text.steps.start].map((step, at) => (
        <li key={step} aria-current={at === done ? "step" : undefined} data-done={at < done}>
          {at < done ? (
            <span class="number" role="img" aria-label={text.steps.done}>
              <Icon name="check" />
            </span>
          ) : (
            <span class="number">{at + 1}</span>
          )}
          <span class="step">{step}</span>
        </li>
      ))}
    </ol>
  );
}
