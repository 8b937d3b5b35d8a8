import type { Translated } from "../common/translated.ts";
import type * as en from "../en/manage.ts";

export const manageText: Translated<typeof en.manageText> = {
  command: "Escolha os jogos, os canais, a postagem do dia e as noites de jogos deste servidor",
  title: "Moulin neste servidor",
  notManager: "Você precisa da permissão **Gerenciar servidor** para mudar estas configurações.",
  noBot:
    "O bot do Moulin não está neste servidor, ou o Discord está fora do ar. Adicione o bot, ou tente mais tarde.",
  pages: { games: "Jogos", channels: "Canais", daily: "Postagem do dia", nights: "Noites de jogos" },
  off: "Desativada",
  games: {
    help: "Marque os jogos permitidos aqui. Uma partida em andamento continua.",
    placeholder: "Jogos ativados",
    more: "Mais jogos",
    all: "Todos os jogos estão ativados.",
    some: (names) => `Desativados: ${names}`,
    lastOne: "Pelo menos um jogo precisa ficar ativado.",
  },
  channels: {
    help: "Escolha onde o Moulin pode ser usado. Um tópico segue o canal dele. Inclua os canais de voz em que vocês jogam.",
    placeholder: "Canais permitidos",
    allowAll: "Permitir todos os canais",
    all: "Todos os canais",
  },
  daily: {
    help: (days) =>
      `Logo depois da meia-noite UTC, o Moulin publica o pódio de ontem e um botão para o desafio de hoje. Ele para depois de ${days} dias sem jogadores, até alguém jogar de novo.`,
    channel: "Canal onde publicar",
    role: "Cargo a mencionar (opcional)",
    noRole: "Não mencionar ninguém",
    turnOff: "Desativar",
    on: (channel) => `Em ${channel}`,
    pinging: (channel, role) => `Em ${channel}, mencionando ${role}`,
    notEveryone: "Escolha um cargo que as pessoas possam pegar, e não todo mundo.",
  },
  nights: {
    help: "Escolha um evento deste servidor e depois um canal. Quando o evento começa, o Moulin abre uma sala lá. Em um canal de voz ou palco, ele só começa quando alguém o inicia no Discord.",
    noEvents:
      "O Moulin não vê nenhum evento aqui. Crie um pelo menu do servidor e clique de novo em **Noites de jogos**.",
    pickChannel: (event) => `Escolha o canal para a sala de **${event}**.`,
    event: "Evento",
    channel: "Canal onde publicar",
    remove: "Remover esta noite de jogos",
    none: "Nenhuma",
    line: (event, channel) => `**${event}** em ${channel}`,
    repeats: "recorrente",
    hidden: "Um evento que você não pode ver",
    tooMany: (most) => `Um servidor pode ter ${most} noites de jogos. Remova uma primeiro.`,
    eventGone: "Esse evento terminou ou foi excluído.",
  },
  problems: {
    channelDeleted: (name) => `O canal **${name}** foi excluído.`,
    channelNotAllowed: (channel) => `${channel} não é um canal permitido, então nada é publicado lá.`,
    noPicture: (permission, channel) =>
      `Sem a permissão **${permission}** em ${channel}, o Moulin não publica a imagem.`,
    roleDeleted: (name) => `O cargo **${name}** foi excluído, então ninguém é mencionado.`,
    roleNotMentionable: (role) =>
      `O Moulin não pode mencionar ${role}. Nas configurações desse cargo, permita que qualquer pessoa o mencione.`,
    eventGone: "Este evento terminou, foi excluído ou fica em um canal que o Moulin não vê.",
    gameOff: (game) => `**${game}** está desativado, então nada é publicado.`,
    refused: (reason) => `O Discord recusou a última postagem: ${reason}`,
  },
  eventStarted: (event) => `**${event}** começou.`,
};
