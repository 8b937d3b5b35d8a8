import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Overflow<Box> {
  readonly ref: RefObject<Box | null>;
  readonly hasMore: boolean;
  onScroll(): void;
}

/** Whether a box that scrolls has more below, which a phone has no scrollbar to show. */
export function useOverflow<Box extends HTMLElement>(): Overflow<Box> {
  const ref = useRef<Box>(null);
  const [hasMore, setHasMore] = useState(false);
  function measure(): void {
    if (ref.current === null) return;
    const { scrollTop, clientHeight, scrollHeight } = ref.current;
    setHasMore(scrollHeight - clientHeight - scrollTop > 2);
  }
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, hasMore, onScroll: measure };
}
