import { useEffect, useState } from "preact/hooks";
import { inTime } from "./in-time.ts";

interface Loading<Part> {
  /** Null until it has come. */
  readonly part: Part | null;
  readonly hasFailed: boolean;
  retry(): void;
}

/** By the function that loaded them. */
const loadedParts = new WeakMap<object, unknown>();

/** Fetches a part of the Activity. For another part, mount the component afresh. With a constant `load`, that is instant. */
export function usePart<Part>(load: () => Promise<Part>): Loading<Part> {
  const [part, setPart] = useState(() => (loadedParts.get(load) ?? null) as Part | null);
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    if (hasFailed) return;
    inTime(load()).then(
      (loaded) => {
        loadedParts.set(load, loaded);
        setPart(() => loaded);
      },
      () => setHasFailed(true),
    );
  }, [hasFailed]);
  return { part, hasFailed, retry: () => setHasFailed(false) };
}
