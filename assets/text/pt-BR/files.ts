import { explainer } from "../common/problems.ts";
import type * as en from "../en/files.ts";

export const notUnicodeText =
  "Isto não é texto em UTF-8. Se estiver em uma codificação antiga, como ANSI ou Windows-1252, salve de novo em UTF-8.";

export const { causeOf, explainProblem } = explainer({
  language: "pt-BR",
  common: {
    "too-large": (size, limit) => `O arquivo tem ${size} KiB, e o limite é ${limit} KiB.`,
    "not-text": () =>
      "Isto não é um arquivo de texto, ou é UTF-16 sem a marca. Salve como texto simples, em UTF-8.",
    "not-unicode": () => notUnicodeText,
  },
  place: (line, column) => `Linha ${line}${column === undefined ? "" : `, coluna ${column}`}`,
  colon: ": ",
});

export const exportText: typeof en.exportText = {
  download: "Baixar",
  viaBrowser: "O Discord abre seu navegador para salvar o arquivo.",
  expired: "Este download expirou. Volte ao Moulin e toque em Baixar de novo.",
};
