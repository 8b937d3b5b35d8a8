import type { Translated } from "../common/translated.ts";
import type * as en from "../en/bot.ts";
import { agree, count, others } from "./grammar.ts";

const pickOne = "Choisis dans la liste qui apparaît quand tu tapes.";

export const botText: Translated<typeof en.botText> = {
  names: {
    play: "jouer",
    lobbies: "salles",
    join: "rejoindre",
    invite: "inviter",
    link: "associer",
    "forget-me": "oublie-moi",
    unpublish: "retirer",
    leaderboard: "classement",
    stats: "stats",
    daily: "défi-du-jour",
    moulin: "moulin",
    game: "jeu",
    file: "fichier",
    map: "carte",
    code: "code",
    board: "tableau",
    period: "période",
    member: "membre",
  },
  or: (nouns) => nouns.join(" ou "),
  labelled: (label, value) => `${label} : ${value}`,
  commands: {
    play: "Ouvrir une salle et jouer avec tes amis",
    playGame: "Le jeu par lequel commencer",
    playFile: (nouns) => `Ton propre fichier à jouer : ${nouns}`,
    playPublished: (noun) => `${agree(noun, "Un", "Une")} ${noun} ${agree(noun, "publié", "publiée")} ici`,
    unpublish: (noun) => `Retirer ${agree(noun, "un", "une")} ${noun} de la bibliothèque`,
    unpublishWhich: "Une de tes publications, ou n’importe laquelle si tu modères",
    lobbies: "Voir les salles ouvertes ici",
    join: "Rejoindre une salle avec son code",
    joinCode: "Le code sur la fiche de la salle",
    invite: "Publier la fiche de la salle où tu es",
    link: "Obtenir un code privé pour connecter ton jeu sur ordinateur",
  },
  buttons: {
    join: "Rejoindre",
    joinNumber: (number) => `Rejoindre la ${number}`,
    invite: "Inviter des amis",
    browser: "Dans le navigateur",
    voice: "Ouvrir en vocal",
    watch: "Regarder",
    watchInBrowser: "Regarder dans le navigateur",
    end: "Fermer la salle",
    endNow: "Fermer quand même",
    refresh: "Actualiser",
    fresh: "Nouvelle salle",
    unlink: "Déconnecter tous mes jeux sur ordinateur",
    openLink: "Ouvrir le jeu",
  },
  card: {
    host: "Hôte",
    state: "État",
    code: "Code",
    players: (players, capacity) => `Joueurs (${players}/${capacity})`,
    nobody: "Personne pour l’instant. Clique sur **Rejoindre** !",
    away: (name) => `${name} (absent)`,
    watching: (name) => `${name} (regarde)`,
    more: others,
    result: "Résultat",
    evening: (matches) => `La soirée, après ${count(matches, "partie")}`,
    podium: (matches) => `Podium, après ${count(matches, "partie")}`,
    file: (title, facts) => `En jeu, **${title}** : ${facts}`,
    computer: (name) => `${name} (ordi)`,
    stoodIn: (name) => `${name} (un ordi a pris le relais)`,
    noHost: "le premier arrivé",
    open: "Ouverte",
    locked: "Verrouillée",
    phases: { waiting: "En attente", playing: "En cours", finished: "Terminée" },
    mayBeStale: "Cette fiche n’est peut-être plus à jour. Clique sur Actualiser",
    closedTitle: "Moulin",
    closed: {
      ended: "L’hôte ou la modération a fermé cette salle.",
      idle: "Restée vide, cette salle a fermé.",
      unknown: "Cette salle est fermée.",
    },
  },
  file: {
    unnamed: "fichier",
    notTaken: (game) =>
      `**${game}** ne prend pas de fichier. Enlève le fichier, ou enlève le jeu et le fichier le choisira.`,
    unplayable: (name) => `**${name}** n’est pas jouable : aucune salle n’a été ouverte.`,
    more: (more) => `- ${others(more)}`,
    notFetched: (name) => `Moulin n’a pas pu télécharger **${name}** : aucune salle n’a été ouverte.`,
    downloads: {
      elsewhere:
        "Il n’est pas à l’adresse de Discord. Qui gère ce serveur devrait vérifier `DISCORD_CDN_URL`.",
      expired: "Son lien Discord a expiré. Joins-le à nouveau.",
      slow: "Discord a mis trop de temps à l’envoyer. Réessaie dans un instant.",
      overlong: "Il est plus gros que ce qu’annonçait Discord, et dépasse la limite.",
      failed: "Discord ne l’a pas envoyé. Réessaie dans un instant.",
    },
  },
  library: {
    choice: (name, author) => `${name}, par ${author}`,
    notFound: (noun, typed) =>
      `${agree(noun, "Aucun", "Aucune")} ${noun} ne s’appelle **${typed}** ici. ${pickOne}`,
    ambiguous: (noun, typed) =>
      `Plus d’${agree(noun, "un", "une")} ${noun} s’appelle **${typed}**. ${pickOne}`,
    notBoth: "Donne `fichier` ou `carte`, mais pas les deux.",
    otherGame: (name, game) => `**${name}** est pour **${game}**. Enlève le jeu, et il sera choisi pour toi.`,
    notYours: (noun) =>
      `Pour retirer ${agree(noun, "ce", "cette")} ${noun}, il faut en être l’auteur, ou avoir la permission **Gérer les messages** ou **Gérer le serveur**.`,
    removed: (name, author) =>
      `**${name}**, par ${author}, n’est plus dans la bibliothèque. Les salles qui l’ont peuvent continuer à y jouer.`,
  },
  gone: "Cette salle est fermée. En veux-tu une nouvelle ?",
  full: "Cette salle est pleine, mais tu peux regarder.",
  directClosed:
    "Désolé, joue d’abord sur un serveur de cet hébergeur. Moulin marchera ensuite en message privé.",
  notHere: "Ce serveur n’autorise pas Moulin dans ce salon.",
  tryThere: (channels) => `Tu peux jouer dans ${channels}.`,
  unknownGame: "Ce serveur n’a pas ce jeu.",
  unknownAction: "Ce bouton ou cette commande vient d’une autre version de Moulin. Essaie `/jouer`.",
  failed: "Un problème est survenu sur le serveur Moulin. Réessaie dans un instant.",
  refusals: {
    "lobby-not-found": "Aucune salle ouverte n’a ce code. Vérifie-le, ou crées-en une avec `/jouer`.",
    "lobby-full": "Cette salle est pleine.",
    "lobby-locked": "L’hôte a verrouillé cette salle.",
    banned: "L’hôte t’interdit cette salle.",
    "not-owner": "Il faut être l’hôte ou modérer pour fermer la salle.",
    "game-turned-off": "Ce serveur a désactivé ce jeu.",
    "channel-not-allowed": "Cette salle est dans un salon où son serveur n’autorise plus Moulin.",
    "guild-not-allowed": "Désolé, ce Moulin est réservé aux serveurs que son hébergeur a choisis.",
    "too-many-lobbies": "Tu es dans trop de salles. Quitte ou ferme d’abord l’une d’elles.",
    "rate-limited": "Trop de codes erronés. Réessaie dans une minute.",
    timeout: "Le serveur se rétablit. Réessaie dans quelques secondes.",
    "server-full": "Ce serveur Moulin n’a plus de place pour une salle. Réessaie plus tard.",
  },
  link: (expires, code) =>
    `Ce lien n’est qu’à toi : il te connecte à la salle \`${code}\`, ne sert qu’une fois et expire ${expires}.`,
  launchRefused: "Discord refuse d’ouvrir l’Activité ici, mais tu peux jouer dans ton navigateur.",
  launchUnseen:
    "L’Activité ne s’est pas ouverte ? Discord la réserve peut-être aux testeurs invités. Tu peux jouer dans ton navigateur.",
  noActivitiesHere:
    "Discord n’ouvre pas d’Activité dans ce type de salon, mais tu peux jouer dans ton navigateur.",
  cardRefused: (code) =>
    `Discord refuse de publier la fiche ici, mais la salle est ouverte. Tes amis peuvent taper \`/rejoindre ${code}\`.`,
  youLack: (permission, channel) => `Il te faut la permission **${permission}** dans ${channel}.`,
  hostLacks: (permission, channel) => `Il faut à l’hôte la permission **${permission}** dans ${channel}.`,
  botLacks: (permission, channel) => `Il faut à Moulin la permission **${permission}** dans ${channel}.`,
  permissions: {
    ViewChannel: "Voir le salon",
    SendMessages: "Envoyer des messages",
    SendMessagesInThreads: "Envoyer des messages dans les fils",
    UseEmbeddedActivities: "Utiliser les Activités",
    UseExternalApps: "Utiliser des applications externes",
    CreateInstantInvite: "Créer une invitation",
    Connect: "Se connecter",
    EmbedLinks: "Intégrer des liens",
    AttachFiles: "Joindre des fichiers",
  },
  desktop: {
    title: "Jeu sur ordinateur",
    code: (code, expires) =>
      `Tape ce code dans ton jeu : \`${code}\`\nIl ne sert qu’une fois et expire ${expires}.\n**Ne le donne jamais à personne.** Il permet de jouer sous ton nom.`,
    signedOut:
      "Tes jeux sur ordinateur sont déconnectés, et ce code ne marche plus. Tape `/associer` pour en avoir un autre.",
    sent: "C’est envoyé à ton jeu. Retournes-y pour jouer.",
    alreadyIn: "Tu es déjà dans cette salle.",
    notRunning: (code) =>
      `Cette salle est celle d’un jeu sur ordinateur, et le tien n’est pas connecté. Lance le jeu, et tape \`/associer\` ici s’il demande un code. S’il ne rejoint pas la salle, clique à nouveau sur **Rejoindre**.\nTu peux aussi le lancer avec \`MOULIN_JOIN=${code}\`.`,
    gone: "Cette salle est fermée. Demande à son hôte d’en ouvrir une autre dans son jeu, puis de taper `/inviter`.",
    elsewhere: (code) =>
      `Pour inviter quelqu’un d’ailleurs, dis-lui de lancer le jeu et de taper \`/rejoindre ${code}\`.`,
    confirmEnd: "Fermer la salle pour tout le monde ?",
  },
  invite: {
    inNone:
      "Tu n’es dans aucune salle. Ouvres-en une dans ton jeu ou avec `/jouer`, rejoins-la, puis retape `/inviter`. Un jeu sur ordinateur doit être connecté avec `/associer`.",
    spectating: "Tu ne fais que regarder cette salle. Demande à quelqu’un qui y joue de taper `/inviter`.",
    prompt: "Qui veux-tu inviter ? Ces personnes seront mentionnées dans ce salon.",
    placeholder: "Choisis des amis",
    message: (guests, inviter, game) => `${guests} : ${inviter} propose une partie de **${game}**.`,
    sent: (guests) => `Invitation envoyée à ${guests}.`,
    cannotSee: (guests) => `Ce salon n’est pas visible pour ${guests}.`,
    nobody: "Choisis au moins une autre personne.",
    elsewhere: (link, code) =>
      `Pour inviter quelqu’un d’ailleurs, envoie-lui <${link}>, ou dis-lui de taper \`/rejoindre ${code}\`.`,
  },
  voice: {
    hostAbsent: "L’hôte n’est dans aucun salon vocal où une Activité peut s’ouvrir.",
    notAllowed: (channel) => `Ce serveur n’autorise pas Moulin dans ${channel}.`,
    failed: "Discord refuse de créer une invitation pour ce salon vocal.",
    invite: (channel, expires, url) =>
      `Ouvre cette salle dans ${channel}. L’invitation expire ${expires}.\n${url}`,
  },
  end: {
    confirm: "Une partie est en cours. Fermer la salle pour tout le monde ?",
    confirmIdle: "Fermer la salle pour tout le monde ? Son code et les étoiles de la soirée disparaîtront.",
    done: "La salle est fermée.",
  },
  list: {
    title: "Salles ouvertes",
    none: "Il n’y a aucune salle ouverte ici.",
    line: (game, channel, host, facts) =>
      [`**${game}** dans ${channel}, hôte : ${host}`, ...facts].join(" · "),
  },
};
