import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PixelImage } from "./pixel-image.tsx";
import { smallMill } from "./windmill.ts";

/** A windmill, 30 by 31 pixels times `scale`. */
export function Logo({ scale = 2 }: { readonly scale?: number }): JSX.Element {
  return <PixelImage frames={useMemo(() => [smallMill()], [])} scale={scale} />;
}
