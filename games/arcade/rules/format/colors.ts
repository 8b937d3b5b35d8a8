import cssColors from "color-name";

const NAMED = new Map<string, readonly number[]>(Object.entries(cssColors));

export const COLOR_NAMES = [...NAMED.keys()];

/** `#rrggbb` for a CSS name, Tk's `Light Blue` and `gray50`, `#rgb` or `#rrggbb`. */
export function readColor(text: string): string | undefined {
  const name = text.toLowerCase().replaceAll(" ", "");
  if (/^#[\da-f]{6}$/.test(name)) return name;
  if (/^#[\da-f]{3}$/.test(name)) return name.replace(/[\da-f]/g, "$&$&");
  const percent = /^gr[ae]y(100|\d\d?)$/.exec(name)?.[1];
  const channels = percent ? Array<number>(3).fill(Math.round(Number(percent) * 2.55)) : NAMED.get(name);
  return channels && `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** Black or white, whichever can be read on this colour. */
export function inkOn(color: string): string {
  const channel = (start: number): number => Number.parseInt(color.slice(start, start + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) > 128 ? "#000000" : "#ffffff";
}
