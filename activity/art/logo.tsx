import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { smallMill } from "../../assets/paint/windmill.ts";
import { PixelImage } from "./pixel-image.tsx";

/** A windmill, 30 by 31 pixels times `scale`. */
export function Logo({ scale = 2 }: { readonly scale?: number }): JSX.Element {
  return <PixelImage frames={useMemo(() => [smallMill()], [])} scale={scale} />;
}
