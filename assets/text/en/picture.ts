interface Placing {
  readonly rank: number | null;
  readonly name: string;
  readonly standing: string;
}

/** The picture of a finish. This is plain text, never markdown. */
export const pictureText = {
  others: (count: number): string => `and ${count} more`,
  /** For a name in a script that the picture has no font for. The card's text has the name itself. */
  unprintable: (seat: number): string => `Player ${seat + 1}`,
  description: (game: string, headline: string | null, placings: readonly Placing[]): string =>
    [
      `The end of a match of ${game}, in pixel art.`,
      ...(headline === null ? [] : [headline.replace(/(?<![.!?])$/, ".")]),
      ...placings.map(
        ({ rank, name, standing }) => `${rank === null ? "" : `${rank}: `}\u2068${name}\u2069, ${standing}.`,
      ),
    ].join(" "),
};
