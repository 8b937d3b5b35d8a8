const SHELVES = {
  signIns: "localStorage",
  tabToken: "sessionStorage",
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
