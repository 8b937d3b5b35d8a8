// Per tab, so that a refresh keeps the seat and a second tab can be a second guest.
// A page may be denied storage, and then simply signs in again.

type Key = "token" | "name";

export function recall(key: Key): string | null {
  try {
    return sessionStorage.getItem(`moulin.${key}`) || null;
  } catch {
    return null;
  }
}

export function remember(key: Key, value: string | null): void {
  try {
    sessionStorage.setItem(`moulin.${key}`, value ?? "");
  } catch {}
}
