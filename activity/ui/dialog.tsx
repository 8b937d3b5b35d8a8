import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Question } from "../../assets/text/en/activity.ts";
import type { IconName } from "../art/icon.tsx";
import { activityText } from "../text.ts";
import { Button } from "./parts.tsx";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
}

/** A modal `dialog`, for the focus trap and the Escape key that come with it. */
export function Dialog({ title, onClose, isWide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const shown = dialog.current;
    shown?.showModal();
    // The browser returns the focus when a dialog is closed, but not when it is taken off the page.
    return () => {
      const hasFocus = shown?.contains(document.activeElement) && document.hasFocus();
      shown?.remove();
      if (hasFocus) opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog ref={dialog} class="panel dialog" data-wide={isWide} aria-label={title} onClose={onClose}>
      <div class="stack">
        <header>
          <h2>{title}</h2>
          <Button
            look="icon-button"
            icon="close"
            label={activityText.close}
            onClick={() => dialog.current?.close()}
          />
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  readonly question: Question;
  readonly icon: IconName;
  readonly onAnswer: (goAhead: boolean) => void;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ question: { title, warning, yes }, icon, onAnswer }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={title} onClose={() => onAnswer(false)}>
      <p>{warning}</p>
      <div class="actions">
        <Button icon="back" label={activityText.cancel} onClick={() => onAnswer(false)} />
        <Button look="button primary" icon={icon} label={yes} onClick={() => onAnswer(true)} />
      </div>
    </Dialog>
  );
}
