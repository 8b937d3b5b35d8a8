import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { CYCLE_FRAMES } from "../../assets/art/cycles.ts";
import { SAIL_RADIUS, sailFrames } from "../../assets/paint/windmill.ts";
import { crispScale, PixelImage } from "./pixel-image.tsx";
import { cloud, paintSeascape } from "./seascape.ts";

/** Each cloud's width in pixels of art, and its height as a share of the sky. */
const CLOUDS = [
  [64, 0.12],
  [38, 0.42],
  [52, 0.6],
  [30, 0.26],
  [44, 0.05],
] as const;

function measureWindow(): { scale: number; width: number; height: number } {
  const scale = crispScale(Math.max(1, Math.min(innerWidth / 180, innerHeight / 210)));
  const pixels = (length: number): number => Math.max(32, Math.ceil(length / scale));
  return { scale, width: pixels(innerWidth), height: pixels(innerHeight) };
}

/** The island and its windmill, fixed behind the whole page. */
export function Backdrop(): JSX.Element {
  const [{ scale, width, height }, setSize] = useState(measureWindow);
  useEffect(() => {
    const onResize = (): void => setSize(measureWindow());
    addEventListener("resize", onResize);
    return () => removeEventListener("resize", onResize);
  }, []);

  const sails = useMemo(() => sailFrames(SAIL_RADIUS), []);
  const clouds = useMemo(() => CLOUDS.map(([size, level]) => ({ frames: [cloud(size, size)], level })), []);
  const { sky, land, hub, horizon } = useMemo(() => {
    const scene = paintSeascape(width, height);
    return { ...scene, sky: [scene.sky], land: Array.from({ length: CYCLE_FRAMES }, () => scene.land) };
  }, [width, height]);
  const reach = (sails[0]?.width ?? 0) / 2;

  return (
    <div class="backdrop" aria-hidden="true">
      <PixelImage frames={sky} scale={scale} at={{ x: 0, y: 0 }} />
      {clouds.map(({ frames, level }, index) => {
        const seconds = 150 + index * 25;
        const drift = `cloud-drift ${seconds}s steps(${width}) ${-seconds * ((0.2 + index * 0.37) % 1)}s infinite`;
        return (
          <div key={level} class="backdrop-cloud" style={{ animation: drift }}>
            <PixelImage frames={frames} scale={scale} at={{ x: 0, y: Math.round(horizon * level) }} />
          </div>
        );
      })}
      <PixelImage frames={land} scale={scale} frameMs={260} at={{ x: 0, y: 0 }} />
      <PixelImage frames={sails} scale={scale} frameMs={130} at={{ x: hub.x - reach, y: hub.y - reach }} />
    </div>
  );
}
