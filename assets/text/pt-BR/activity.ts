import { inSentence } from "../common/names.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/activity.ts";
import { count, others } from "./grammar.ts";

const problem = (title: string, advice: string): en.ProblemText => ({ title, advice });
const question = (title: string, warning: string, yes: string): en.Question => ({ title, warning, yes });
const unreachable = problem("O servidor não responde", "Verifique sua conexão e tente de novo.");
const forfeit =
  "Se você joga contra outros e a partida já engrenou, você a perde. Senão, ela fica sem resultado.";
const tellHost = "Avise quem hospeda este servidor do Moulin:";
const banned = problem("Baniram você dessa sala", "Você pode criar outra.");
const noResult = "Esta partida termina sem resultado.";

export const activityText: Translated<typeof en.activityText> = {
  name: "Moulin",
  motto: "Noite de jogos numa ilhota",
  privacy: "Privacidade",
  startAfresh: "Começar do zero",
  problems: {
    banned,
    disconnected: unreachable,
    timeout: unreachable,
    unauthorized: problem(
      "Sua sessão expirou",
      "Clique de novo em Entrar ou Jogar no navegador, no cartão da sala.",
    ),
    "signed-out": problem("Sua sessão foi encerrada", "Isso foi feito em outra aba."),
    forgotten: problem("O Moulin esqueceu você", "Se jogar de novo, você começa do zero."),
    outdated: problem(
      "O Moulin foi atualizado",
      "Feche a Atividade e abra de novo, ou recarregue esta página.",
    ),
    replaced: problem(
      "Você está jogando em outro lugar",
      "Sua vaga foi para o último aparelho ou aba que você abriu.",
    ),
    "link-expired": problem(
      "Este link não vale mais",
      "Um link vale uma vez, por alguns minutos. Clique em Jogar no navegador, no cartão da sala, para receber outro.",
    ),
    "guests-disabled": problem(
      "Este servidor não aceita visitantes",
      "Digite /jogar no Discord para criar uma sala.",
    ),
    "consent-refused": problem(
      "O Moulin precisa da sua permissão",
      "Ele pede seu nome e seu avatar. Tente de novo e escolha Autorizar.",
    ),
    "consent-spent": problem("O Discord precisa conectar você de novo", "Feche a Atividade e abra de novo."),
    "discord-silent": problem(
      "O Discord não responde",
      "Feche a Atividade e abra de novo, ou clique em Jogar no navegador, no cartão da sala.",
    ),
    "discord-unavailable": problem(
      "O Discord não confirmou quem você é",
      "Ele pode estar instável. Tente de novo daqui a pouco.",
    ),
    "discord-rate-limited": problem(
      "O Discord pediu para irmos devagar",
      "Espere alguns segundos e tente de novo.",
    ),
    "discord-not-configured": problem(
      "O Discord não está configurado",
      `${tellHost} faltam as credenciais do Discord.`,
    ),
    "discord-bad-secret": problem(
      "O segredo do servidor está errado",
      `${tellHost} o Discord recusa DISCORD_CLIENT_SECRET.`,
    ),
    "discord-bad-token": problem(
      "O token do bot está errado",
      `${tellHost} o Discord recusa DISCORD_BOT_TOKEN.`,
    ),
    "discord-no-redirect": problem(
      "Falta um redirect no aplicativo",
      `${tellHost} é preciso adicionar https://127.0.0.1 em OAuth2, Redirects, no Developer Portal.`,
    ),
    "instance-not-found": problem("Esta Atividade terminou", "Feche e abra de novo pelo Discord."),
    "not-in-instance": problem(
      "O Discord não vê você nesta Atividade",
      "Tente de novo, ou feche e abra outra vez.",
    ),
    "rate-limited": problem("Tentativas demais", "Espere um minuto e tente de novo."),
    "server-full": problem("O servidor está lotado", "Tente de novo em alguns minutos."),
    "lobby-not-found": problem("Essa sala não está aberta", "Ela foi encerrada, ou o código tem um erro."),
    "lobby-full": problem("Essa sala está lotada", "Espere alguém sair, ou crie outra."),
    "lobby-locked": problem("Essa sala está trancada", "Peça ao anfitrião para deixar você entrar."),
    "too-many-lobbies": problem(
      "Você está em salas demais",
      "Suas vagas antigas são liberadas em até um minuto.",
    ),
    "is-moderator": problem("Essa pessoa modera o servidor", "Só a moderação pode removê-la."),
    "not-owner": problem("Só o anfitrião pode fazer isso", "A coroa mostra quem é."),
    "match-running": problem("A partida já começou", "Divirta-se!"),
    "game-turned-off": problem("Este jogo está desativado aqui", "Escolha outro jogo."),
    "channel-not-allowed": problem("O Moulin está desativado nesse canal", "Tente outro canal."),
    "guild-not-allowed": problem(
      "Este Moulin é privado",
      "Jogue em um servidor escolhido por quem o hospeda.",
    ),
    "too-few-players": problem(
      "Este jogo precisa de mais jogadores",
      "Convide alguém ou escolha outro jogo.",
    ),
    "bad-file": problem("O servidor recusou esse arquivo", "Recarregue a Atividade e tente de novo."),
    "bad-save": problem(
      "Não dá para abrir esse jogo salvo",
      "Ele pode ter sido terminado em outro aparelho.",
    ),
    "not-published": problem("Isso não está mais na biblioteca", "O autor ou um moderador o removeu."),
    "over-quota": problem(
      "A biblioteca está sem espaço",
      "Remova algo que você publicou, ou peça a um moderador para abrir espaço.",
    ),
    "cannot-load": problem(
      "O jogo não carregou",
      "Verifique sua conexão e tente de novo. Se continuar, feche o Moulin e abra outra vez.",
    ),
    "cannot-draw": problem(
      "Este aparelho não consegue exibir o jogo",
      "Ative a aceleração de hardware, ou tente outro navegador.",
    ),
  },
  unknownProblem: problem("Algo deu errado", "Tente de novo. Se continuar, a causa está no log do servidor."),
  retry: "Tentar de novo",
  playHere: "Jogar aqui",
  close: "Fechar",
  cancel: "Cancelar",
  loading: {
    signingIn: "Erguendo a grade…",
    consent: "Se o Discord pedir sua permissão, escolha Autorizar.",
    game: "Desenrolando o mapa…",
  },
  connection: {
    reconnecting: "Conexão perdida. Reconectando…",
    stillTrying: "Sem contato com o servidor. Verifique sua conexão; seguimos tentando.",
    regrouping: "O servidor voltou, e a partida também. Esperando os outros jogadores…",
    unstoredTurns: "O servidor não consegue salvar as jogadas agora. Continue; ele segue tentando.",
    unstoredResult: "O servidor ainda não salvou este resultado. Ele segue tentando.",
  },
  welcome: {
    nameLabel: "Seu nome",
    play: "Jogar como visitante",
    continueAs: (name) => `Continuar como ${inSentence(name)}`,
    nameMissing: "Digite um nome primeiro.",
    invited: (code) => `Você tem um convite para a sala ${code}.`,
    orDiscord: "Ou digite /jogar no Discord e clique em Entrar.",
    linkTitle: "Entre pelo Discord",
    linkSteps: [
      "Digite /jogar em um canal do Discord, ou ache o cartão de uma sala.",
      "Clique em Entrar para jogar no Discord.",
      "Ou em Jogar no navegador, para receber seu link para esta página.",
    ],
  },
  home: {
    greeting: (name) => `Olá, ${name}`,
    create: "Criar uma sala",
    channel: "Jogar neste canal",
    signOut: "Desconectar",
    signingOut: question(
      "Sair de vez?",
      "Um visitante não recupera seus jogos salvos, estrelas nem mapas.",
      "Sim, sair",
    ),
    anotherGuest: "Jogar como outro visitante",
    rejoin: "Voltar para a sala",
    codeLabel: "Ou use um código",
    codeExample: "XXX-XXX-XXX",
    join: "Entrar",
    ended: {
      ended: problem("A sala foi encerrada", "Valeu por jogar."),
      idle: problem("A sala fechou", "Ela ficou vazia por muito tempo."),
      kicked: problem("O anfitrião ou a moderação tirou você da sala", "Você pode criar outra."),
      banned,
      expired: problem("Você ficou muito tempo fora", "Sua vaga foi liberada, mas a sala continua aberta."),
    },
  },
  lobby: {
    code: "Código da sala",
    more: "Mais",
    options: "Opções",
    hostSetsOptions: "Quem escolhe é o anfitrião.",
    done: "Pronto",
    lastResult: "Último resultado",
    podium: "Pódio",
    lesson: "Aprenda em 1 minuto",
    workshop: "Oficina",
    nickname: (number) => `Apelido ${number}`,
    players: (players) => count(players, "jogador", "jogadores"),
    playerList: "Jogadores",
    you: "você",
    host: "Anfitrião",
    away: "ausente",
    watching: "vai assistir",
    speaking: "Falando",
    computer: "robô",
    standIn: "Um robô jogou uma parte",
    computers: (computers) => `com ${count(computers, "robô")}`,
    invite: "Convidar",
    start: "Começar",
    waitingFor: (host) => `Esperando ${inSentence(host)} começar…`,
    waitingForHost: "Esperando o anfitrião. Se ele não vier, um de vocês assume.",
    interruptions: {
      "game-changed": "As regras do jogo mudaram, e a partida teve que parar.",
      "game-removed": "Este servidor não tem mais esse jogo. Escolha outro!",
      restart: "O servidor reiniciou e não recuperou a partida. Comece outra!",
      error: "Um erro no servidor interrompeu a partida.",
      host: "O anfitrião parou a partida.",
      moved: "O enigma continua em outra sala.",
      left: "A partida terminou, porque quem jogava saiu.",
    },
  },
  invite: {
    title: "Convidar amigos",
    link: "Mande este link",
    localOnly: "Este endereço só funciona neste computador, até que PUBLIC_URL seja definido no servidor.",
    command: "No Discord, eles podem digitar",
    joinCommand: (code) => `/entrar ${code}`,
    copy: "Copiar",
    copied: "Copiado",
    copyByHand: "Copie o texto selecionado.",
    share: (game) => `Vem jogar ${game} comigo!`,
  },
  menu: {
    title: "Menu",
    resume: "Voltar ao jogo",
    mute: "Desligar o som",
    unmute: "Ligar o som",
    stop: "Parar a partida",
    leave: "Sair da sala",
    pause: "Pausar",
    pauseForAll: "Pausar para todos",
    paused: "Pausado",
    unpause: "Continuar",
    waitingForResume: "Esperando o anfitrião continuar…",
    restart: "Reiniciar",
    restartMatch: "Reiniciar a partida",
    quit: "Sair",
    saveAndQuit: "Salvar e sair",
    leaving: {
      match: question("Sair da partida?", "Você deixa seu lugar e não ganha nada com ela.", "Sim, sair"),
      evening: question(
        "Sair da sala?",
        "Só resta você, então as estrelas dela podem se perder.",
        "Sim, sair",
      ),
    },
    confirmations: {
      restart: {
        alone: question("Reiniciar?", "Esta partida termina, e outra começa.", "Sim, reiniciar"),
        together: question("Reiniciar para todos?", forfeit, "Sim, reiniciar"),
      },
      stop: {
        alone: question("Sair?", noResult, "Sim, sair"),
        together: question("Parar para todos?", forfeit, "Sim, parar"),
      },
    },
  },
  queue: {
    title: "Fila",
    empty: "Quem ganha fica.",
    waiting: (names, more) =>
      `Na fila: ${names.map(inSentence).join(", ")}${more > 0 ? ` ${others(more)}` : ""}`,
    next: (names) => `A seguir: ${names.map(inSentence).join(" e ")}`,
    join: "Entrar na fila",
    leave: "Sair da fila",
  },
  records: "Recordes",
  library: {
    title: "Biblioteca",
  },
  saves: {
    title: (fileName) => (fileName ? `Seu jogo salvo de ${inSentence(fileName)}` : "Seu jogo salvo"),
    load: "Continuar",
    displace: (title) =>
      question("Continuar seu jogo salvo?", `A sala não terá mais ${inSentence(title)}.`, "Sim, continuar"),
    replace: question("Começar do zero?", "Isso substitui seu jogo salvo.", "Sim, do zero"),
  },
  files: {
    bring: (noun) => `Jogar seu ${noun}`,
    title: (noun) => `Seu próprio ${noun}`,
    editor: (noun) => `Texto do ${noun}`,
    placeholder: (noun) => `Cole um ${noun} aqui, ou solte o arquivo.`,
    upload: "Enviar arquivo",
    example: "Usar um exemplo",
    use: (noun) => `Usar este ${noun}`,
    change: (noun) => `Alterar o ${noun}`,
    remove: (noun) => `Remover o ${noun}`,
    playing: (title) => `Jogando ${inSentence(title)}`,
    unreadable: "Não foi possível ler esse arquivo.",
  },
  results: {
    title: "Resultados",
    youWin: "Você venceu!",
    wins: (name) => `${inSentence(name)} venceu!`,
    standInWins: (name) => `Um robô venceu no lugar de ${inSentence(name)}`,
    stopped: (name) => `${inSentence(name)} parou a partida. Os outros ficam na ordem em que estavam.`,
    stoppedEarly: "Partida interrompida",
    tie: "Deu empate!",
    rematch: "Revanche",
    nextGame: "Próximo jogo",
    back: "Voltar à sala",
  },
  presence: { waiting: "Na sala", playing: "Jogando", finished: "Vendo os resultados" },
};
