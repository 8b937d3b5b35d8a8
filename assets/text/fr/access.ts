import type * as en from "../access.ts";

export const accessText: typeof en.accessText = {
  didNotLoad: "Échec du chargement",
  keys: { Enter: "Entrée", Escape: "Échap" },
};
