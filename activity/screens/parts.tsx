// The small pieces that several screens share.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { activityText, type ProblemText, type Question } from "../../assets/text/activity.ts";
import { Icon, type IconName } from "../art/icon.tsx";
import { Logo } from "../art/logo.tsx";
import { muted, toggleMuted } from "../stage/sound.ts";
import type { Party } from "../visit/party.ts";
import { codeOf, describe } from "../visit/problem.ts";
import type { Visit } from "../visit/visit.ts";
import { type ShortcutKey, useShortcut } from "./shortcut.ts";

export interface PartyProps {
  readonly visit: Visit;
  readonly party: Party;
}

interface ButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly look?: "button" | "button primary" | "icon-button";
  readonly disabled?: boolean;
  /** A key that presses the button. */
  readonly shortcut?: ShortcutKey;
  /** A key that does the same, and that something else listens for. */
  readonly keyHint?: ShortcutKey;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, label, onClick, look = "button", disabled, shortcut, keyHint = shortcut } = props;
  useShortcut(shortcut, onClick);
  const isBare = look === "icon-button";
  return (
    <button
      type="button"
      class={look}
      onClick={onClick}
      disabled={disabled}
      aria-keyshortcuts={keyHint}
      title={isBare ? label : undefined}
    >
      <Icon name={icon} />
      <span class={isBare ? "visually-hidden" : "button-label"}>{label}</span>
      {keyHint && (
        <span class="key-hint" aria-hidden="true">
          {keyHint}
        </span>
      )}
    </button>
  );
}

export function SoundButton({ look }: Pick<ButtonProps, "look">): JSX.Element {
  const { mute, unmute } = activityText.menu;
  return (
    <Button
      look={look}
      icon={muted.value ? "sound-off" : "sound-on"}
      label={muted.value ? unmute : mute}
      onClick={toggleMuted}
    />
  );
}

/** An icon that says something on its own. */
export function Mark({ icon, label }: { readonly icon: IconName; readonly label: string }): JSX.Element {
  return (
    <span class={`mark mark-${icon}`} role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}

export function Notice({ text }: { readonly text: ProblemText | string | null }): JSX.Element | null {
  if (text === null) return null;
  return (
    <p class="notice" role="alert">
      <Icon name="warning" />
      {typeof text === "string" ? (
        text
      ) : (
        <span>
          <strong>{text.title}.</strong> {text.advice}
        </span>
      )}
    </p>
  );
}

/** A small panel under the title, for the screens outside a lobby. */
export function TitleCard({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <main class="screen">
      <div class="title-card">
        <header>
          <Logo scale={2} />
          <h1>{activityText.name}</h1>
          <p>{activityText.motto}</p>
        </header>
        <div class="panel stack">{children}</div>
      </div>
    </main>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
}

/** A modal `dialog`, for the focus trap and the Escape key that come with it. */
export function Dialog({ title, onClose, isWide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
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

interface Attempt {
  readonly busy: boolean;
  readonly refusal: ProblemText | null;
  run(action: () => Promise<void>): void;
}

/** Runs a form's action, and keeps its refusal for the form to show beside what was typed. */
export function useAttempt(): Attempt {
  const [{ busy, refusal }, setState] = useState<Omit<Attempt, "run">>({ busy: false, refusal: null });
  function run(action: () => Promise<void>): void {
    setState({ busy: true, refusal: null });
    action().then(
      () => setState({ busy: false, refusal: null }),
      (error: unknown) => setState({ busy: false, refusal: describe(codeOf(error)) }),
    );
  }
  return { busy, refusal, run };
}
