import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ACTOR_SIDE, costumeOf } from "../art/costumes.ts";
import type { ActorType, ArcadeMap } from "../rules/map.ts";
import { showTinted } from "../view/tint.ts";
import { onScreen, spawnPoints } from "./points.ts";

/** Of the canvas, which the page shows smaller. */
const SIDE = 192;
/** Below this, a piece would be a speck. */
const SMALLEST_ACTOR = 22;

function drawActors(pen: CanvasRenderingContext2D, { components, spawn }: ActorType, map: ArcadeMap): void {
  const zoom = SIDE / Math.max(map.screen.width, map.screen.height);
  const costume = costumeOf(components.sprite);
  const sprite = document.createElement("canvas");
  showTinted(sprite, { ...costume, frames: costume.frames.slice(0, 1) }, spawn.colors[0]);
  const points = spawnPoints(spawn);
  const side = Math.max(zoom * ACTOR_SIDE * components.size, points.length > 5 ? 0 : SMALLEST_ACTOR);
  const scale = side / Math.max(sprite.width, sprite.height);
  for (const point of points) {
    const { x, y } = onScreen(point, map.screen);
    pen.setTransform(scale, 0, 0, scale, SIDE / 2 + x * zoom, SIDE / 2 - y * zoom);
    if (costume.stance === "turns") pen.rotate((components.heading * Math.PI) / 180);
    pen.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
  }
}

/** A map's screen with an actor on every spawn point. It is decorative. */
export function MapPicture({ map }: { readonly map: ArcadeMap }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.resetTransform();
    pen.clearRect(0, 0, SIDE, SIDE);
    pen.imageSmoothingEnabled = false;
    for (const actor of map.actors) drawActors(pen, actor, map);
  }, [map]);
  return <canvas ref={canvas} width={SIDE} height={SIDE} style={{ background: map.screen.color }} />;
}
