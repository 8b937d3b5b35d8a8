import type * as en from "../en/access.ts";

export const accessText: typeof en.accessText = {
  didNotLoad: "Échec du chargement",
  keys: { Enter: "Entrée", Escape: "Échap" },
};
