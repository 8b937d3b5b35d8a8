import { type Bitmap, paint } from "moulin/game/art";
import { showOnCanvas } from "moulin/game/ui";
import { awning, boothFrame, wallInk } from "../art/booth.ts";

function cssImage(bitmap: Bitmap): string {
  const canvas = document.createElement("canvas");
  showOnCanvas(canvas, [bitmap]);
  return `url("${canvas.toDataURL()}")`;
}

/** The booth's pictures, as CSS variables. */
export function boothStyle(): Record<string, string> {
  return {
    "--wall": cssImage(paint(64, 64, wallInk)),
    "--frame": cssImage(boothFrame()),
    "--awning": cssImage(awning()),
  };
}
