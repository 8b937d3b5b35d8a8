import { LANGUAGE_NAMES, type Text } from "./en.ts";

export const ptBR: Text = {
  lobby: {
    name: "Tapeçaria",
    tagline: "Uma pessoa desenha uma palavra secreta, e as outras adivinham.",
    options: { language: { label: "Palavras", choices: LANGUAGE_NAMES } },
    file: {
      noun: "vocabulário",
      help: "Uma palavra ou expressão por linha, ou vírgulas entre elas. Ficam em segredo até o fim de uma partida, cujo replay contém a lista.",
      example: "dragão\nroda-gigante\nbolo de chocolate\n",
      summary: "{words} palavras",
    },
  },
  problems: {
    "word-too-long": (start) =>
      `"${start}…" passa de 30 caracteres ou de seis partes. Separe as palavras com vírgulas ou quebras de linha.`,
    "too-few-words": (least) =>
      `São necessárias pelo menos ${least} palavras diferentes, separadas por vírgulas ou quebras de linha.`,
    "too-many-words": (most) => `Um vocabulário pode ter ${most} palavras. Tire algumas.`,
    "two-in-one": (entry) => `"${entry}" conta como uma palavra só. Se forem duas, separe com vírgula.`,
    "no-letters": (entry) => `"${entry}" não tem letras e fica de fora.`,
  },
  turnOf: (turn, turns) => `Desenho ${turn} de ${turns}`,
  choose: "Escolha uma palavra para desenhar",
  choosing: (name) => `${name} está escolhendo uma palavra…`,
  youDraw: "Desenhe",
  draws: (name) => `${name} desenha`,
  hint: (letters, known) => `${letters} letras: ${known}`,
  begin: "Comece a desenhar, ou sua vez passa",
  guessLabel: "Seu palpite",
  send: "Enviar",
  known: "Você acertou!",
  right: "acertou!",
  near: "está perto!",
  outcomes: {
    time: () => "Acabou o tempo!",
    guessed: () => "Todo mundo acertou!",
    left: () => "Alguém precisou sair.",
    idle: (name) => `${name} não desenhou nada.`,
    skipped: (name) => `O anfitrião pulou a vez de ${name}.`,
  },
  refusals: {
    "too-fast": "Mais devagar!",
    "out-of-thread": "Sua linha acabou. Desfaça alguma coisa.",
    disconnected: "Isso não chegou. Tente de novo.",
  },
  skip: "Pular",
  skipLabel: "Apagar este desenho e pular esta vez",
  skipSure: "Apagar?",
  players: "Pontos",
  guesses: "Palpites",
  marks: { draws: "desenha", guessed: "acertou" },
  canvas: "O desenho",
  keys: "As setas movem a agulha, mais rápido com Shift. Espaço abaixa e levanta a agulha.",
  toolbox: "Ferramentas",
  tools: {
    fine: "Traço fino",
    medium: "Traço médio",
    thick: "Traço grosso",
    fill: "Preencher",
    eraser: "Borracha",
    undo: "Desfazer",
    clear: "Limpar",
  },
  threadBox: "Linhas",
  threads:
    "Preto,Cinza,Vermelho,Vinho,Laranja,Amarelo,Marrom,Areia,Verde,Verde-escuro,Azul-claro,Azul,Roxo,Rosa".split(
      ",",
    ),
  gallery: "A galeria",
  by: (name) => `de ${name}`,
};
