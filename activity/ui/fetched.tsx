import type { ComponentChildren, JSX } from "preact";
import { usePart } from "../load/use-part.ts";
import { accessText, activityText } from "../text.ts";
import { Dialog } from "./dialog.tsx";
import { Button, Notice } from "./parts.tsx";
import { describe } from "./problem.ts";
import { Loading } from "./status.tsx";

interface FetchedProps<Part> {
  readonly title: string;
  readonly load: () => Promise<Part>;
  /** It takes the place of a screen, so the wait needs one too. */
  readonly isScreen?: boolean;
  readonly onClose: () => void;
  readonly children: (part: Part) => ComponentChildren;
}

/** A dialog or a screen whose code is fetched when it is first shown. If that fails, it offers to try again. */
export function Fetched<Part>({ title, load, isScreen, onClose, children }: FetchedProps<Part>): JSX.Element {
  const { part, hasFailed, retry } = usePart(load);
  if (part !== null) return <>{children(part)}</>;
  return (
    <>
      {isScreen && <Loading message={activityText.loading.game} />}
      {hasFailed && (
        <Dialog title={title} onClose={onClose}>
          <Notice text={{ ...describe("cannot-load"), title: accessText.didNotLoad }} />
          <Button look="button primary" icon="reload" label={activityText.retry} onClick={retry} />
        </Dialog>
      )}
    </>
  );
}
