import type { Sparse } from "../common/translated.ts";

export const accessText = {
  /** Under the name of a screen or a dialog that is fetched on demand. */
  didNotLoad: "This did not load",
  keys: { Enter: "Enter", Escape: "Escape" } as Sparse<Record<"Enter" | "Escape", string>, string>,
};
