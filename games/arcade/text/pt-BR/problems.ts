import type * as en from "../en/problems.ts";

const TYPES: Readonly<Record<string, string>> = {
  number: "um número",
  string: "um texto entre aspas duplas",
  array: "uma lista entre [ ]",
  object: "um objeto entre { }",
};

const EXPECTED: Readonly<Record<string, (found: string) => string>> = {
  key: (found) => `Aqui vai uma chave entre aspas duplas, e não ${found}.`,
  colon: (found) => `Ponha dois-pontos entre a chave e ${found}.`,
  comma: (found) => `Falta uma vírgula antes de ${found}, ou um [ ou { acima não foi fechado.`,
  bracket: (found) => `Este ${found} não combina com o [ ou { que está aberto. Feche aquele primeiro.`,
  value: (found) => `Aqui vai um valor, e não ${found}.`,
};

function suggesting(cause: string, meant: string, otherwise: string): string {
  return meant ? `${cause}; você quis dizer ${meant}?` : `${cause}. ${otherwise}`;
}

export const mapProblems: typeof en.mapProblems = {
  empty: () => "O mapa está vazio.",
  "not-a-map": () => "Isto não é um mapa. Um mapa é JSON e começa com {.",
  "too-deep": (limit) => `Há mais de ${limit} níveis de aninhamento.`,
  "too-many-values": (limit) => `O mapa passa do limite de ${limit} valores.`,
  expected: (what, found) => EXPECTED[what]?.(found) ?? found,
  "stray-text": (found) => `${found} não é JSON. Ponha chaves e textos entre aspas duplas, ou remova isso.`,
  "wrong-quotes": () => 'JSON pede aspas duplas retas, "assim".',
  "open-text": () => "Este texto não fecha as aspas na mesma linha.",
  "open-comment": () => "Este comentário nunca é fechado. Termine com */.",
  "bad-escape": () => "Este texto tem uma tabulação ou uma barra invertida solta. Escreva a barra como \\\\.",
  "bad-number": (found) => `${found} não é um número completo.`,
  "cut-short": () => "O mapa acaba antes de fechar tudo o que abriu. Está faltando o final?",
  "after-the-end": (found) => `O mapa terminou antes de ${found}. Procure um } a mais ou um { a menos.`,
  "newer-version": (version, ours) =>
    `este mapa é da versão ${version}, e este Moulin lê a versão ${ours}. Atualize o Moulin para jogá-lo.`,
  missing: (misspelt) =>
    misspelt ? `isto está faltando; ${misspelt} é um erro de digitação?` : "isto está faltando. Adicione.",
  "wrong-type": (type, found) => `aqui vai ${TYPES[type] ?? type}, e não ${found}.`,
  "unknown-word": (found, meant, choices) =>
    suggesting(`${found} é desconhecido`, meant, `Escolha entre ${choices}.`),
  "unknown-color": (found, meant) =>
    suggesting(`${found} não é uma cor`, meant, 'Use um nome em inglês, como "red", ou "#rrggbb".'),
  "unknown-input": (found, meant) =>
    suggesting(
      `${found} não é uma tecla`,
      meant,
      'Use uma letra, um dígito, "space", "Return", "Up", "Down", "Left" ou "Right".',
    ),
  "unknown-actor": (found, meant, choices) =>
    suggesting(`nenhum ator se chama ${found}`, meant, `Os atores são ${choices}.`),
  "out-of-range": (found, least, most) =>
    `${found} está fora do intervalo. Use um número de ${least} a ${most}.`,
  "not-whole": (found) => `${found} não é um número inteiro.`,
  "too-long": (length, limit) => `este texto tem ${length} caracteres, e o limite é ${limit}.`,
  blank: () => "isto está em branco. Escreva um nome.",
  "empty-list": () => "esta lista está vazia. Ponha pelo menos um item.",
  "too-many": (length, limit) => `esta lista tem ${length} itens, e o limite é ${limit}.`,
  "too-many-positions": (limit) => `com estas, o mapa passa do limite de ${limit} posições no total.`,
  "too-many-keys": (limit) => `é uma tecla a mais. Um mapa pode usar ${limit} teclas diferentes.`,
  "same-name": (name, first) => `${name} já é o nome de actors[${first}]. Escolha outro.`,
  "no-axis": () => 'esta regra não testa nada. Dê a ela "x_pos" e "x_cond", ou "y_pos" e "y_cond".',
  "needs-collision": () =>
    '"remove_actor" remove o segundo ator de uma colisão; você quis dizer "remove_self"?',
  "needs-actor": (name) =>
    `${name} age sobre um ator, e uma regra de pontuação não tem nenhum. Passe para outra regra.`,
  "unknown-key": (meant) =>
    meant
      ? `esta chave é desconhecida; você quis dizer ${meant}?`
      : "esta chave é desconhecida e será ignorada.",
  "duplicate-key": (line) => `esta chave também está na linha ${line}. Vale a última.`,
  more: (count) => `E ${count ? `mais ${count}` : "muitos outros"} daqui em diante.`,
};
