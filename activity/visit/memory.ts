/**
 * Where each thing is kept. A guest lasts for a tab, so that a second tab can be a second guest. A link
 * works only once, so its sign-in must outlive the tab.
 */
const SHELVES = {
  guestToken: "sessionStorage",
  linkToken: "localStorage",
  spentLink: "localStorage",
  name: "localStorage",
  lobbyCode: "localStorage",
  crestsLesson: "localStorage",
} as const;

type Key = keyof typeof SHELVES;

// A page may be denied storage, and then simply signs in again.

export function recall(key: Key): string | null {
  try {
    return window[SHELVES[key]].getItem(`moulin.${key}`) || null;
  } catch {
    return null;
  }
}

export function remember(key: Key, value: string | null): void {
  try {
    window[SHELVES[key]].setItem(`moulin.${key}`, value ?? "");
  } catch {}
}
