import { RelayError } from "moulin/game";
import {
  Button,
  Confirm,
  Dialog,
  Export,
  Notice,
  type Published,
  useAttempt,
  type WorkshopProps,
} from "moulin/game/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { workshopText } from "../text/workshop.ts";
import { type Draft, isSound, textOf } from "./draft.ts";

const text = workshopText.share;

interface ShareProps extends Pick<WorkshopProps, "library" | "scope" | "onPlay" | "onClose"> {
  readonly draft: Draft;
}

export function ShareDialog({ draft, library, scope, onPlay, onClose }: ShareProps): JSX.Element {
  const { busy, refusal, run } = useAttempt();
  const [published, setPublished] = useState<Published | null>(null);
  const file = { name: draft.map.name, text: JSON.stringify(draft.map) };
  const isHeld = busy || !isSound(draft);
  const [isNameTaken, setIsNameTaken] = useState(false);
  async function publish(replace: boolean): Promise<void> {
    try {
      setPublished(await library.publish(file.text, replace));
    } catch (error) {
      if (!(error instanceof RelayError && error.code === "name-taken")) throw error;
      setIsNameTaken(true);
    }
  }
  function answer(goAhead: boolean): void {
    setIsNameTaken(false);
    if (goAhead) run(() => publish(true));
  }
  const whereToFind = scope?.isInDiscord ? text.inDiscord : text.inLibrary;
  const about = scope?.isInDiscord === false ? text.aboutGuests : text.aboutPublishing;
  return (
    <>
      <Dialog title={text.title} onClose={onClose}>
        <Notice text={isSound(draft) ? refusal : text.mendFirst} />
        {onPlay ? (
          <Button
            look="button primary"
            icon="users"
            label={text.play}
            disabled={isHeld}
            onClick={() => run(() => onPlay(file))}
          />
        ) : (
          <small>{scope?.hasHost ? text.hostOnly : text.hostElsewhere}</small>
        )}
        <p role="status" class={published ? "workshop-published" : undefined}>
          {published ? `${text.published(published.name, published.version)} ${whereToFind}` : about}
        </p>
        <Button
          look={onPlay ? "button" : "button primary"}
          icon="flag"
          label={text.publish}
          disabled={isHeld || published !== null}
          onClick={() => run(() => publish(false))}
        />
        <p>{text.export}</p>
        <Export name={file.name} label={text.export} content={textOf(draft)} />
      </Dialog>
      {isNameTaken && <Confirm question={text.nameTaken(file.name)} icon="flag" onAnswer={answer} />}
    </>
  );
}
