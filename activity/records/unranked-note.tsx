import type { JSX } from "preact";
import { recordsText as text } from "../../assets/text/records.ts";
import type { Obstacle } from "../../shared/records.ts";
import "./unranked-note.css";

export function UnrankedNote({ obstacle }: { readonly obstacle: Obstacle }): JSX.Element {
  return <p class="unranked-note muted">{text.unranked[obstacle]}</p>;
}
