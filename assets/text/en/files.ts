import { explainer } from "../common/problems.ts";

export const notUnicodeText =
  "This is not text in UTF-8. If it is in an older encoding, such as ANSI or Windows-1252, save it again as UTF-8.";

export const { causeOf, explainProblem } = explainer({
  language: "en",
  common: {
    "too-large": (size, limit) => `The file is ${size} KiB, and the limit is ${limit} KiB.`,
    "not-text": () =>
      "This is not a text file, or is UTF-16 without its mark. Save it as plain text, in UTF-8.",
    "not-unicode": () => notUnicodeText,
  },
  place: (line, column) => `Line ${line}${column === undefined ? "" : `, column ${column}`}`,
  colon: ": ",
});

export const exportText = {
  download: "Download",
  viaBrowser: "Discord opens your browser to save the file.",
  expired: "This download has expired. Go back to Moulin, and press Download again.",
};
