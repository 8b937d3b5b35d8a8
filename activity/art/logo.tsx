import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { millParts } from "../../assets/art/props.ts";
import { type Bitmap, blank, outlined, parseGrid, stamp } from "./bitmap.ts";
import { PixelImage } from "./pixel-image.tsx";
import { sailFrames } from "./windmill.ts";

function logoFrames(): Bitmap[] {
  const tower = outlined(parseGrid(millParts.smallTower));
  return sailFrames(13)
    .slice(0, 1)
    .map((sails) => {
      const logo = blank(sails.width, sails.height + 1);
      stamp(logo, tower, (logo.width - tower.width) / 2, logo.height - tower.height);
      stamp(logo, sails, 0, 0);
      return logo;
    });
}

/** A windmill, 30 by 31 pixels times `scale`. */
export function Logo({ scale = 2 }: { readonly scale?: number }): JSX.Element {
  return <PixelImage frames={useMemo(logoFrames, [])} scale={scale} />;
}
