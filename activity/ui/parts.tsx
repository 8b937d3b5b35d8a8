// The small pieces that several screens share.

import type { ComponentChildren, JSX } from "preact";
import type { ProblemText } from "../../assets/text/en/activity.ts";
import { Icon, type IconName } from "../art/icon.tsx";
import { Logo } from "../art/logo.tsx";
import { accessText, activityText } from "../text.ts";
import { type ShortcutKey, useShortcut } from "./shortcut.ts";
import { muted, toggleMuted } from "./sound.ts";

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
  readonly testId?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, label, onClick, look = "button", disabled, shortcut, keyHint = shortcut } = props;
  useShortcut(disabled ? undefined : shortcut, onClick);
  const isBare = look === "icon-button";
  return (
    <button
      type="button"
      class={look}
      data-testid={props.testId}
      // Unlike `disabled`, this leaves it the focus.
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      aria-keyshortcuts={keyHint}
      title={isBare ? label : undefined}
    >
      <Icon name={icon} />
      <span class={isBare ? "visually-hidden" : "button-label"}>{label}</span>
      {keyHint && (
        <span class="key-hint" aria-hidden="true">
          {accessText.keys[keyHint] ?? keyHint}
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
    <div class="screen">
      <div class="title-card">
        <header>
          <Logo scale={2} />
          <h1>{activityText.name}</h1>
          <p>{activityText.motto}</p>
        </header>
        <div class="panel stack">{children}</div>
      </div>
    </div>
  );
}
