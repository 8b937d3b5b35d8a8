import type { JSX } from "preact";
import { eveningText } from "../text.ts";
import "./points.css";

export function Points({ points }: { readonly points: number }): JSX.Element {
  const text = eveningText.scores;
  return (
    <b class="points" role="img" aria-label={text.points(points)}>
      {points}
    </b>
  );
}
