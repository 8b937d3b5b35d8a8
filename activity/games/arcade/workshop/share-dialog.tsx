import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { activityText } from "../../../../assets/text/activity.ts";
import { workshopText } from "../../../../assets/text/workshop.ts";
import type { Published } from "../../../../shared/matches/library.ts";
import { Button, Dialog, Notice, useAttempt } from "../../../screens/parts.tsx";
import type { WorkshopProps } from "../../view.ts";
import { type Draft, isSound, textOf } from "./draft.ts";

const text = workshopText.share;

function download(name: string, content: string): void {
  const link = document.createElement("a");
  link.href = `data:application/json;charset=utf-8,${encodeURIComponent(content)}`;
  link.download = `${name}.json`;
  link.click();
}

function Export({ name, content }: { readonly name: string; readonly content: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState(text.copyHint);
  function copy(): void {
    field.current?.select();
    // The clipboard API is denied in Discord's frame, and absent on plain HTTP. This works in both.
    setStatus(document.execCommand("copy") ? activityText.invite.copied : activityText.invite.copyByHand);
  }
  return (
    <>
      <textarea
        ref={field}
        class="file-editor workshop-json workshop-export"
        aria-label={text.export}
        readOnly
        wrap="off"
        value={content}
      />
      <div class="actions file-actions">
        <Button icon="download" label={text.download} onClick={() => download(name, content)} />
        <Button icon="copy" label={activityText.invite.copy} onClick={copy} />
      </div>
      <small role="status">{status}</small>
    </>
  );
}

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
      <Export name={file.name} content={textOf(draft)} />
    </Dialog>
  );
}
