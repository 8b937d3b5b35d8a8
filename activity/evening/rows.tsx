import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./rows.css";

interface RowsProps {
  readonly look: "standings" | "score-list";
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A ranking that scrolls. It says when there is more below, since a phone shows no scrollbar. */
export function Rows({ look, label, children }: RowsProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const [hasMore, setHasMore] = useState(false);
  function measure(): void {
    if (list.current === null) return;
    const { scrollTop, clientHeight, scrollHeight } = list.current;
    setHasMore(scrollHeight - clientHeight - scrollTop > 2);
  }
  useLayoutEffect(measure, [children]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  return (
    <ol
      ref={list}
      class={`ranking ${look}`}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to.
      tabIndex={0}
      data-more={hasMore}
      onScroll={measure}
    >
      {children}
    </ol>
  );
}
