import type { JSX } from "preact";
import type { Obstacle } from "../../shared/records.ts";
import { recordsText as text } from "./text.ts";
import "./unranked-note.css";

export function UnrankedNote({ obstacle }: { readonly obstacle: Obstacle }): JSX.Element {
  return <p class="unranked-note muted">{text.unranked[obstacle]}</p>;
}
