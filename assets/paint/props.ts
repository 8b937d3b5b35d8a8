import { props } from "../art/props.ts";
import { type Bitmap, outlined, parseGrid } from "./bitmap.ts";

export type Prop = keyof typeof props;

const PLANTS: readonly Prop[] = ["oak", "pine", "bush"];
const drawn = new Map<Prop, Bitmap>();

export function prop(name: Prop): Bitmap {
  const bitmap = drawn.get(name) ?? outlined(parseGrid(props[name]), PLANTS.includes(name) ? "F" : "n");
  drawn.set(name, bitmap);
  return bitmap;
}
