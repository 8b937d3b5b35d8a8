import { inSentence } from "../common/names.ts";
import type { Question } from "./activity.ts";

export const libraryText = {
  loading: "Looking along the shelf…",
  empty: (noun: string): string => `Nobody here has published a ${noun} yet. Make the first in the Workshop!`,
  search: "Search by name or author",
  byline: (author: string, version: number): string => `by ${inSentence(author)}, version ${version}`,
  more: (count: number): string => `There are ${count} more. Search to find them.`,
  play: (name: string): string => `Play ${name}`,
  edit: (name: string): string => `Open a copy of ${name} in the Workshop`,
  remove: (name: string): string => `Remove ${name}`,
  removal: (name: string): Question => ({
    title: `Remove ${inSentence(name)}?`,
    warning: "Every version of it goes, for everyone.",
    yes: "Yes, remove it",
  }),
  buttons: { play: "Play", edit: "Open a copy" },
};
