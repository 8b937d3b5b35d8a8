import type { ComponentChildren, JSX } from "preact";
import { useOverflow } from "../ui/use-overflow.ts";
import "./rows.css";

interface RowsProps {
  readonly look: "standings" | "score-list";
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A ranking that scrolls, and says when there is more below. */
export function Rows({ look, label, children }: RowsProps): JSX.Element {
  const { ref, hasMore, onScroll } = useOverflow<HTMLOListElement>();
  return (
    <ol
      ref={ref}
      class={`ranking ${look}`}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to.
      tabIndex={0}
      data-more={hasMore}
      onScroll={onScroll}
    >
      {children}
    </ol>
  );
}
