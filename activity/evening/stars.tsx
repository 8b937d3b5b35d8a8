import type { JSX } from "preact";
import { eveningText } from "../text.ts";
import "./stars.css";

interface StarsProps {
  readonly count: number;
  /** What the latest match added, and not a total. */
  readonly isGain?: boolean;
}

/** Players know the evening's points as stars, since most games have points of their own. */
export function Stars({ count, isGain }: StarsProps): JSX.Element {
  const sign = isGain ? "+" : "";
  const Tag = isGain ? "span" : "b";
  const label = sign + eveningText.scores.stars(count);
  return (
    <Tag class={isGain ? "gained" : "stars"} role="img" aria-label={label} title={label}>
      {sign + count}
      <i />
    </Tag>
  );
}
