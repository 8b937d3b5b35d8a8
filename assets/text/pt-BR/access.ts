import type * as en from "../en/access.ts";

export const accessText: typeof en.accessText = {
  didNotLoad: "Isto não carregou",
  keys: { Enter: "Enter", Escape: "Esc" },
};
