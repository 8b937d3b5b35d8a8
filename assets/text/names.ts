const LONGEST = 14;

/** A name cut short enough to sit in a sentence, and kept from reordering it if it reads right to left. */
export function inSentence(name: string): string {
  const signs = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  return `\u2068${signs.length > LONGEST ? `${signs.slice(0, LONGEST - 1).join("")}…` : name}\u2069`;
}

/** Someone at a shared device who has typed no nickname. */
export const sharedSeatName = (index: number): string => `Player ${index + 1}`;
