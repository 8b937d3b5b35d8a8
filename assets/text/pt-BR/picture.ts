import type { Translated } from "../common/translated.ts";
import type * as en from "../en/picture.ts";
import { others } from "./grammar.ts";
import { sharedSeatName } from "./names.ts";

export const pictureText: Translated<typeof en.pictureText> = {
  others,
  unprintable: sharedSeatName,
  description: (game, headline, placings) =>
    [
      `O fim de uma partida de ${game}, em pixel art.`,
      ...(headline === null ? [] : [headline.replace(/(?<![.!?])$/, ".")]),
      ...placings.map(
        ({ rank, name, standing }) => `${rank === null ? "" : `${rank}: `}\u2068${name}\u2069, ${standing}.`,
      ),
    ].join(" "),
};
