import type { Translated } from "../common/translated.ts";
import type * as en from "../en/privacy.ts";
import { count } from "./grammar.ts";

const days = (amount: number): string => count(amount, "dia");
const hours = (ms: number): string => count(Math.ceil(ms / 3_600_000), "hora");

const guests = (amount: number): string =>
  `os de um visitante, até a sessão expirar, ou por ${days(amount)} depois que ele sai`;

export const privacyText: Translated<typeof en.privacyText> = {
  title: "Privacidade",

  sections: ({
    matchLogDays,
    serverDataDays,
    signInMs,
    guestMapDays,
    guestSignInDays,
    desktopSignInDays,
  }) => [
    {
      heading: "Quem tem seus dados",
      paragraphs: [
        "Esta é uma cópia do Moulin que roda na máquina de quem a hospeda. Só essa pessoa tem os dados. Os autores do Moulin não recebem nenhum, e não há anúncios, rastreadores nem cookies.",
        "Quem joga com você vê seu nome, seu avatar e como você jogou. Os resultados, com sua imagem, são publicados no cartão da sala no Discord. Um servidor pode fazer o bot publicar o pódio do desafio do dia em um canal. Os recordes só aparecem no servidor do Discord em que foram batidos, e os visitantes dividem um mesmo conjunto. Um replay aparece para quem vê o canal dele, para quem jogou e para quem entrar na sala dele.",
      ],
    },
    {
      heading: "O que é guardado, e por quanto tempo",
      paragraphs: [],
      rows: [
        [
          "Sua sessão: ID do Discord, nome exibido, hash do avatar, e o servidor e o canal de onde você veio",
          `Até você sair, e no máximo ${hours(signInMs)}; a de um visitante, por ${days(guestSignInDays)} após a última visita; a de um jogo de computador, por ${days(desktopSignInDays)} após o último uso`,
        ],
        [
          "Salas: quem está nelas ou foi banido, suas estrelas e seus votos, e qualquer arquivo levado a elas",
          "Até a sala ser encerrada",
        ],
        [
          "Convites, com seu recado, seus cliques em Entrar e um arquivo que você baixa pelo Discord",
          "Alguns minutos",
        ],
        [
          "Replays: cada jogada, desenho e palpite de uma partida, e qualquer nível, mapa ou lista de palavras levado a ela, com os IDs e os nomes dos jogadores",
          matchLogDays === 0 ? "Até a partida terminar" : `Até ${days(matchLogDays)}`,
        ],
        [
          "Resultados, recordes, tempos do dia e sequências, com seu ID e seu nome, e os nomes dos arquivos em que houve recordes",
          `Até você ou seu servidor serem esquecidos; ${guests(guestMapDays)}`,
        ],
        ["Seus jogos salvos", `Até você terminá-los ou pedir para ser esquecido; ${guests(guestMapDays)}`],
        ["Mapas que você publica, com seu ID e seu nome", `Até serem removidos; ${guests(guestMapDays)}`],
        [
          "Os IDs dos servidores do Discord em que o bot está, e os dos cartões dele",
          `Enquanto ele estiver lá, e mais ${days(serverDataDays)}`,
        ],
        [
          "As escolhas de um servidor em /moulin, com os IDs e os nomes dos canais, do cargo e dos eventos escolhidos, e quando o bot publicou por último para cada um",
          "Até serem mudadas, ou o servidor ser esquecido",
        ],
      ],
    },
    {
      heading: "O que não é",
      paragraphs: [
        "O Moulin nunca lê suas mensagens do Discord nem ouve sua voz, e não guarda e-mail, endereço de rede nem token de acesso do Discord. O servidor web de quem hospeda pode manter seus próprios logs.",
        "As mensagens que o jogo de um desenvolvedor troca entre jogadores só são guardadas durante um reinício, até serem entregues.",
        "Seu navegador guarda sua sessão, suas configurações e seus rascunhos da Oficina. Os avatares vêm do Discord.",
      ],
    },
    {
      heading: "Ser esquecido",
      paragraphs: [
        "Digite /me-esqueça no Discord, ou escolha Privacidade no jogo e depois Me esqueça. Seus recordes, tempos do dia, jogos salvos e sessões são apagados na hora, em toda esta instalação. Seu nome e seu ID são retirados de resultados, replays e mapas publicados. O que você desenhou e digitou em uma partida é tirado do replay dela. Para remover um mapa em si, use /remover antes. Se você correu o desafio de hoje, uma marca sem seu nome nem seu ID fica até a meia-noite UTC, para ele não valer duas vezes.",
        "Isso não alcança cartões encerrados e outras mensagens já enviadas no Discord, replays que alguém exportou, um arquivo que você levou a uma partida que outros jogaram, um banimento de uma sala ainda aberta, nem os backups de quem hospeda. Para corrigir seu nome, mude-o no Discord e jogue de novo.",
        `Todos os dados de um servidor do Discord são apagados ${days(serverDataDays)} depois que o bot é removido dele. Em um servidor sem o bot, e em mensagem direta, são apagados após um ano sem jogo.`,
      ],
    },
  ],

  abuse: {
    heading: "Denunciar abuso",
    moderators: "Os moderadores de um servidor podem remover qualquer mapa publicado com /remover.",
    contact: "Para denunciar abuso ou perguntar sobre seus dados, fale com quem hospeda:",
    noContact:
      "Quem hospeda não informou um endereço. Para denunciar abuso ou perguntar sobre seus dados, escreva para quem adicionou o Moulin ao seu servidor.",
  },

  forget: {
    command: "Apague seus recordes, jogos salvos e nome",
    button: "Me esqueça",
    question:
      "Isso apaga seus recordes, sequências e jogos salvos em todos os servidores, tira seu nome de resultados, replays e mapas publicados, e desconecta você. Não dá para desfazer.",
    confirm: "Sim, me esqueça",
    cancel: "Manter meus dados",
    working: "Esquecendo você…",
    done: "Pronto. O Moulin esqueceu você. Se jogar de novo, você começa do zero.",
    failed: "O Moulin não conseguiu terminar de esquecer você. Tente de novo em um minuto.",
  },
};
