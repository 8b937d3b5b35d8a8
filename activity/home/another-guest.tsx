import type { JSX } from "preact";
import type { Session } from "../session/session.ts";
import { activityText } from "../text.ts";

/** For a second person at the same computer. */
export function AnotherGuestButton({ session }: { readonly session: Session }): JSX.Element | null {
  const text = activityText.home;
  const { isInDiscord, config } = session.authenticator;
  if (isInDiscord || !config?.allowGuests) return null;
  return (
    <button type="button" class="text-button" onClick={() => session.switchGuest()}>
      {text.anotherGuest}
    </button>
  );
}
