import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { workshopText } from "../../../../assets/text/workshop.ts";
import type { Published } from "../../../../shared/matches/library.ts";
import { Dialog } from "../../../screens/dialog.tsx";
import { Export } from "../../../screens/export.tsx";
import { Button, Notice } from "../../../screens/parts.tsx";
import { useAttempt } from "../../../screens/use-attempt.ts";
import type { WorkshopProps } from "../../view.ts";
import { type Draft, isSound, textOf } from "./draft.ts";

const text = workshopText.share;

interface ShareProps extends Pick<WorkshopProps, "shelf" | "onPlay" | "onClose"> {
  readonly draft: Draft;
}

export function ShareDialog({ draft, shelf, onPlay, onClose }: ShareProps): JSX.Element {
  const { busy, refusal, run } = useAttempt();
  const [published, setPublished] = useState<Published | null>(null);
  const file = { name: draft.map.name, text: JSON.stringify(draft.map) };
  const isHeld = busy || !isSound(draft);
  return (
    <Dialog title={text.title} onClose={onClose}>
      <Notice text={isSound(draft) ? refusal : text.mendFirst} />
      <p role="status" class={published ? "workshop-published" : undefined}>
        {published ? text.published(published.name, published.version) : text.aboutPublishing}
      </p>
      <div class="actions file-actions">
        <Button
          look="button primary"
          icon="flag"
          label={text.publish}
          disabled={isHeld || published !== null}
          onClick={() => run(() => shelf.publish(file.text).then(setPublished))}
        />
        {onPlay && (
          <Button icon="users" label={text.play} disabled={isHeld} onClick={() => run(() => onPlay(file))} />
        )}
      </div>
      {!onPlay && <small>{text.hostOnly}</small>}
      <p>{text.export}</p>
      <Export name={file.name} label={text.export} content={textOf(draft)} />
    </Dialog>
  );
}
