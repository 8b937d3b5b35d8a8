import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { emotes } from "../../assets/art/emotes.ts";
import { outlined, parseGrid } from "../../assets/paint/bitmap.ts";
import { EMOTES, type Emote } from "../../shared/emotes.ts";
import { PixelImage } from "../art/pixel-image.tsx";
import type { Party } from "../session/party.ts";
import type { PartyProps } from "../session/session.ts";
import { eveningText } from "../text.ts";
import { isMeantForPage, useShortcut } from "../ui/shortcut.ts";
import "./emotes.css";

export function EmoteImage({ emote, scale }: { readonly emote: Emote; readonly scale: number }): JSX.Element {
  return <PixelImage frames={useMemo(() => [outlined(parseGrid(emotes[emote]))], [emote])} scale={scale} />;
}

function useEmoteKeys({ reactions }: Party): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const emote = EMOTES.find((_, index) => event.code === `Digit${index + 1}`);
      if (emote === undefined || event.repeat || isMeantForPage(event)) return;
      // Afterwards, because a game that plays with this key has the first claim on it.
      setTimeout(() => event.defaultPrevented || reactions.send(emote));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [reactions]);
}

/** A click must not take the keyboard from the game. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

export function EmoteButtons({
  party,
  onSend,
}: {
  readonly party: Party;
  readonly onSend: () => void;
}): JSX.Element {
  const text = eveningText.emotes;
  function send(emote: Emote): void {
    party.reactions.send(emote);
    onSend();
  }
  return (
    <fieldset class="emote-buttons" aria-label={text.title}>
      {EMOTES.map((emote, index) => (
        <button
          key={emote}
          type="button"
          aria-keyshortcuts={String(index + 1)}
          title={text.names[emote]}
          onMouseDown={keepFocus}
          onClick={() => send(emote)}
        >
          <EmoteImage emote={emote} scale={2} />
          <span class="visually-hidden">{text.names[emote]}</span>
          <span class="key-hint" aria-hidden="true">
            {index + 1}
          </span>
        </button>
      ))}
    </fieldset>
  );
}

/** The button that opens the emotes, and their keys. */
export function EmoteTray({ party }: Pick<PartyProps, "party">): JSX.Element {
  const text = eveningText.emotes;
  const [isOpen, setIsOpen] = useState(false);
  const { round } = party.night.value;
  const isPlaying = round.phase === "playing" && round.roster.some((player) => player?.id === party.userId);
  useEmoteKeys(party);
  const opener = useRef<HTMLButtonElement>(null);
  function dismiss(): void {
    if (document.activeElement?.closest(".emote-tray")) opener.current?.focus();
    setIsOpen(false);
  }
  useShortcut(isOpen ? "Escape" : undefined, dismiss, true);
  return (
    <div class="emote-tray" data-phase={round.phase} data-playing={isPlaying}>
      <button
        ref={opener}
        type="button"
        class="icon-button"
        title={text.open}
        aria-expanded={isOpen}
        onMouseDown={keepFocus}
        onClick={() => setIsOpen(!isOpen)}
      >
        <EmoteImage emote="laugh" scale={1.5} />
        <span class="visually-hidden">{text.open}</span>
      </button>
      {isOpen && <EmoteButtons party={party} onSend={() => setIsOpen(!isPlaying)} />}
    </div>
  );
}

/** Who has just reacted, along the edge of whichever screen is up. */
export function ReactionFeed({ session, party }: PartyProps): JSX.Element {
  const text = eveningText.emotes;
  return (
    // Silent, or a crowd would drown out the game's own announcements.
    <div class="reactions" role="log" aria-live="off" aria-label={text.feed}>
      {party.reactions.shown.value.map(({ number, userId, emote }) => {
        const sender = party.members.value.find(({ id }) => id === userId);
        return (
          sender && (
            <p key={number} style={{ "--lane": (number * 5) % 12 }} data-side={number % 2}>
              <span role="img" aria-label={text.names[emote]}>
                <EmoteImage emote={emote} scale={1} />
              </span>
              <bdi class="name">{session.nameOf(sender)}</bdi>
            </p>
          )
        );
      })}
    </div>
  );
}
