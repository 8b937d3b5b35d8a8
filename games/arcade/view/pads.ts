import { cyclic } from "moulin/game/art";
import type { ActorType, Binding } from "../rules/map.ts";

export const COMPASS = ["up", "right", "down", "left"] as const;

export type Bearing = (typeof COMPASS)[number];
export type Sign = Bearing | "ahead" | "back" | "turnLeft" | "turnRight" | "fire";

/** One of a map's keys, and what it seems to do. */
export interface Pad {
  readonly key: string;
  readonly sign: Sign;
}

/** The keys of one actor, or of several that move as one. */
export interface Cluster {
  readonly actor: ActorType;
  readonly pads: readonly Pad[];
}

/** Where a thumb expects each sign. */
export const PLACES: Readonly<Record<Sign, Bearing | "fire">> = {
  up: "up",
  ahead: "up",
  down: "down",
  back: "down",
  left: "left",
  turnLeft: "left",
  right: "right",
  turnRight: "right",
  fire: "fire",
};

/** Physical keys that stand in for a map's own, unless the map uses them. Earlier places choose first. */
const STAND_INS = {
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  fire: ["Space", "ArrowUp", "KeyW"],
} as const;

function signOf({ action, param }: Binding, { components, behaviors }: ActorType): Sign {
  if (action === "shoot") return "fire";
  const isPositive = (action === "forward" || action === "right" || action === "strife_right") === param >= 0;
  if (action === "strife_left" || action === "strife_right") return isPositive ? "right" : "left";
  if (action === "left" || action === "right") return isPositive ? "turnRight" : "turnLeft";
  const steers = [...behaviors.inputs, ...behaviors.updates].some(
    (step) => step.action === "left" || step.action === "right",
  );
  if (steers) return isPositive ? "ahead" : "back";
  return cyclic(COMPASS, Math.round(components.heading / 90) + (isPositive ? 0 : 2));
}

/** Every key of these actors, once each. */
export function clustersOf(actors: readonly ActorType[]): Cluster[] {
  const seen = new Set<string>();
  return actors.flatMap((actor) => {
    const fresh = actor.behaviors.inputs.filter(({ key }) => !seen.has(key) && seen.add(key));
    const pads = fresh.map((binding) => ({ key: binding.key, sign: signOf(binding, actor) }));
    return pads.length === 0 ? [] : { actor, pads };
  });
}

/** The key that belongs in a place, if just one does. */
export function keyAt(clusters: readonly Cluster[], place: Bearing | "fire"): string | undefined {
  const [pad, rival] = clusters.flatMap(({ pads }) => pads).filter(({ sign }) => PLACES[sign] === place);
  return rival === undefined ? pad?.key : undefined;
}

/** The buttons for each thumb. Ways to go stay together, like arrow keys. Other keys are shared between the thumbs. */
export function handsOf(clusters: readonly Cluster[]): readonly Cluster[] {
  const [only, other] = clusters;
  if (only === undefined || other !== undefined) return clusters;
  const isWay = ({ sign }: Pad): boolean => COMPASS.some((bearing) => bearing === sign);
  if (only.pads.length > 2 && only.pads.every(isWay)) return clusters;
  const places = only.pads.map(({ sign }) => PLACES[sign]);
  const steering = places.length === 2 ? ["right", "up"] : ["up", "down"];
  const rightHand: readonly string[] = places.includes("fire") ? ["fire"] : steering;
  return [false, true].map((isRight) => ({
    ...only,
    pads: only.pads.filter(({ sign }) => rightHand.includes(PLACES[sign]) === isRight),
  }));
}

function codeOf(key: string): string {
  if (key.length === 1) return /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`;
  return key === "space" ? "Space" : key === "Return" ? "Enter" : `Arrow${key}`;
}

/** The map's key for each `KeyboardEvent.code` that plays. */
export function keysByCode(clusters: readonly Cluster[]): Map<string, string> {
  const keys = new Map(clusters.flatMap(({ pads }) => pads.map(({ key }) => [codeOf(key), key] as const)));
  for (const place of [...COMPASS, "fire"] as const) {
    const key = keyAt(clusters, place);
    for (const code of STAND_INS[place]) if (key !== undefined && !keys.has(code)) keys.set(code, key);
  }
  return keys;
}
