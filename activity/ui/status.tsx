import type { ComponentChildren, JSX } from "preact";
import type { ProblemCode } from "../../assets/text/en/activity.ts";
import { KnightPortrait } from "../art/knight-portrait.tsx";
import { activityText } from "../text.ts";
import { Button, TitleCard } from "./parts.tsx";
import { describe } from "./problem.ts";

/** Only opening the page again cures these. */
const BEYOND_RETRY: readonly ProblemCode[] = ["outdated", "instance-not-found", "consent-spent"];

const RETRY_LABELS: Partial<Record<ProblemCode, "playHere" | "startAfresh">> = {
  replaced: "playHere",
  forgotten: "startAfresh",
};

export function Loading({
  message,
  hint,
}: {
  readonly message: string;
  readonly hint?: string;
}): JSX.Element {
  return (
    <TitleCard>
      <p class="loading" role="status">
        <KnightPortrait seat={0} pose="walk-right" />
        {message}
      </p>
      {hint && <p class="muted centred">{hint}</p>}
    </TitleCard>
  );
}

export function ProblemScreen({
  code,
  onRetry,
  children,
}: {
  readonly code: ProblemCode;
  readonly onRetry: () => void;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { title, advice } = describe(code);
  const label = activityText[RETRY_LABELS[code] ?? "retry"];
  return (
    <TitleCard>
      <div class="stack" role="alert">
        <h2>{title}</h2>
        <p>{advice}</p>
      </div>
      {!BEYOND_RETRY.includes(code) && (
        <Button look="button primary" icon="reload" label={label} onClick={onRetry} />
      )}
      {children}
    </TitleCard>
  );
}
