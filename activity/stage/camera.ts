import type { Container } from "pixi.js";
import type { Area } from "../../assets/paint/bitmap.ts";
import type { Point } from "../../shared/games/grid.ts";

/** The canvas, in device pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** The part of the world on screen, in pixels of art. */
export interface Shot extends Area {
  /** Device pixels for one pixel of art. */
  readonly zoom: number;
  readonly pixelRatio: number;
}

const FOLLOW_MS = 130;

/** Shows about 10 tiles across the short side of a phone, and 14 on a desktop. */
export function chooseZoom({ width, height, pixelRatio }: Viewport): number {
  const side = Math.min(width, height);
  const tiles = Math.max(10, Math.min(14, side / pixelRatio / 40));
  return Math.max(1, Math.round(side / (tiles * 16)));
}

function keepWithin(centre: number, span: number, start: number, length: number): number {
  if (span >= length) return start + length / 2;
  return Math.max(start + span / 2, Math.min(start + length - span / 2, centre));
}

/** The nearest point to `subject` at which the camera sees nothing outside `bounds`. */
export function aimAt(
  subject: Point,
  bounds: Area,
  viewport: Viewport,
  zoom: number = chooseZoom(viewport),
): Point {
  return {
    x: keepWithin(subject.x, viewport.width / zoom, bounds.x, bounds.width),
    y: keepWithin(subject.y, viewport.height / zoom, bounds.y, bounds.height),
  };
}

export function easeTowards(centre: Point, aim: Point, elapsedMs: number): Point {
  const share = 1 - Math.exp(-elapsedMs / FOLLOW_MS);
  return { x: centre.x + (aim.x - centre.x) * share, y: centre.y + (aim.y - centre.y) * share };
}

/** The nearest point that falls on a whole device pixel. */
export function snapped({ x, y }: Point, zoom: number): Point {
  return { x: Math.round(x * zoom) / zoom, y: Math.round(y * zoom) / zoom };
}

export function shotAround(centre: Point, viewport: Viewport, zoom: number = chooseZoom(viewport)): Shot {
  const width = viewport.width / zoom;
  const height = viewport.height / zoom;
  const { x, y } = snapped({ x: centre.x - width / 2, y: centre.y - height / 2 }, zoom);
  return { x, y, width, height, zoom, pixelRatio: viewport.pixelRatio };
}

/** A whole zoom keeps pixels even, unless it would leave a board smaller than this share of its room. */
const LEAST_FILL = 0.8;

/** Shows all of a board, in the middle and as large as it fits. */
export function shotOfBoard(board: Area, viewport: Viewport): Shot {
  const fit = Math.min(viewport.width / board.width, viewport.height / board.height);
  const zoom = Math.floor(fit) >= fit * LEAST_FILL ? Math.floor(fit) : fit;
  return shotAround({ x: board.x + board.width / 2, y: board.y + board.height / 2 }, viewport, zoom);
}

/** Points the stage's root at a shot. */
export function frameShot(root: Container, { x, y, zoom }: Shot): void {
  root.scale = zoom;
  root.position.set(Math.round(-x * zoom), Math.round(-y * zoom));
}

export function isInShot(shot: Shot, { x, y }: Point, margin: number): boolean {
  const dx = x - shot.x;
  const dy = y - shot.y;
  return dx > -margin && dx < shot.width + margin && dy > -margin && dy < shot.height + margin;
}

/** In CSS pixels from the corner of the stage. */
export function toScreen(shot: Shot, { x, y }: Point): Point {
  const scale = shot.zoom / shot.pixelRatio;
  return { x: (x - shot.x) * scale, y: (y - shot.y) * scale };
}
