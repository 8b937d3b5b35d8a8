import { showOnCanvas } from "../../../activity/art/canvas.ts";
import { type Bitmap, paint } from "../../../assets/paint/bitmap.ts";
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
