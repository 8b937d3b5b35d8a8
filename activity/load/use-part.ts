import { useEffect, useState } from "preact/hooks";
import { inTime } from "./in-time.ts";

interface Loading<Part> {
  /** Null until it has come. */
  readonly part: Part | null;
  readonly hasFailed: boolean;
  retry(): void;
}

/** Fetches a part of the Activity. For another part, mount the component afresh. */
export function usePart<Part>(load: () => Promise<Part>): Loading<Part> {
  const [part, setPart] = useState<Part | null>(null);
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    if (hasFailed) return;
    inTime(load()).then(
      (loaded) => setPart(() => loaded),
      () => setHasFailed(true),
    );
  }, [hasFailed]);
  return { part, hasFailed, retry: () => setHasFailed(false) };
}
