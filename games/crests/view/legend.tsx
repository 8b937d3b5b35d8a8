import { PixelImage } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { badgeSprites } from "../art/sprites.ts";
import { crestsText } from "../text/view.ts";
import { nameOf, type Story } from "./narration.ts";

const text = crestsText.review.legend;

/** What the review's bars and the marks on its board mean. */
export function Legend({ story }: { readonly story: Story }): JSX.Element {
  const badges = useMemo(badgeSprites, []);
  return (
    <div class="crests-legend">
      <ul aria-label={text.bars}>
        <li>{text.bestPlay}</li>
        {[0, 1].map((seat) => (
          <li key={seat}>
            <i data-leader={seat} />
            <span>{text.leads(nameOf(story, seat))}</span>
          </li>
        ))}
        <li>
          <i data-leader="draw" />
          {text.draw}
        </li>
        <li>
          <i />
          {text.unproven}
        </li>
      </ul>
      <ul aria-label={text.marks}>
        {(["played", "throws", "keeps"] as const).map((badge) => (
          <li key={badge}>
            <PixelImage frames={badges[badge]} scale={2} />
            {text[badge]}
          </li>
        ))}
      </ul>
    </div>
  );
}
