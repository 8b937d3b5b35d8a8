import { inSentence } from "../common/names.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/activity.ts";
import { agree, count, others } from "./grammar.ts";

const problem = (title: string, advice: string): en.ProblemText => ({ title, advice });
const question = (title: string, warning: string, yes: string): en.Question => ({ title, warning, yes });
const unreachable = problem("Le serveur ne répond pas", "Vérifie ta connexion, puis réessaie.");
const forfeit =
  "Si tu joues contre d’autres et que la partie est lancée, tu la perds. Sinon, elle reste sans résultat.";
const tellHost = "Préviens qui héberge ce serveur Moulin :";
const banned = problem("Cette salle t’est interdite", "Tu peux en créer une autre.");
const noResult = "Cette partie se termine sans résultat.";
const the = (noun: string): string => `${agree(noun, "le", "la")} ${noun}`;

export const activityText: Translated<typeof en.activityText> = {
  name: "Moulin",
  motto: "Soirée jeux sur une petite île",
  privacy: "Vie privée",
  startAfresh: "Repartir de zéro",
  problems: {
    banned,
    disconnected: unreachable,
    timeout: unreachable,
    unauthorized: problem(
      "Ta session a expiré",
      "Clique à nouveau sur Rejoindre ou Dans le navigateur, sur la fiche de la salle.",
    ),
    "signed-out": problem("Ta session est fermée", "Cela s’est fait dans un autre onglet."),
    forgotten: problem("Moulin a effacé tes données", "Si tu rejoues, tu repars de zéro."),
    outdated: problem("Moulin a été mis à jour", "Ferme l’Activité et rouvre-la, ou recharge cette page."),
    replaced: problem(
      "Tu joues ailleurs",
      "Ta place a suivi le dernier appareil ou onglet que tu as ouvert.",
    ),
    "link-expired": problem(
      "Ce lien ne marche plus",
      "Un lien sert une fois, pendant quelques minutes. Clique sur Dans le navigateur, sur la fiche de la salle, pour en avoir un autre.",
    ),
    "guests-disabled": problem(
      "Ce serveur n’accepte pas d’invités",
      "Tape /jouer dans Discord pour créer une salle.",
    ),
    "consent-refused": problem(
      "Moulin a besoin de ton accord",
      "Il demande ton nom et ton avatar. Réessaie, et choisis Autoriser.",
    ),
    "consent-spent": problem("Discord doit te reconnecter", "Ferme l’Activité, puis rouvre-la."),
    "discord-silent": problem(
      "Discord ne répond pas",
      "Ferme l’Activité et rouvre-la, ou clique sur Dans le navigateur, sur la fiche de la salle.",
    ),
    "discord-unavailable": problem(
      "Discord n’a pas pu t’identifier",
      "Il a peut-être un souci. Réessaie dans un instant.",
    ),
    "discord-rate-limited": problem(
      "Discord nous demande de ralentir",
      "Attends quelques secondes, puis réessaie.",
    ),
    "discord-not-configured": problem(
      "Discord n’est pas configuré",
      `${tellHost} il n’a pas d’identifiants Discord.`,
    ),
    "discord-bad-secret": problem(
      "Le secret du serveur est incorrect",
      `${tellHost} Discord refuse DISCORD_CLIENT_SECRET.`,
    ),
    "discord-bad-token": problem(
      "Le jeton du bot est incorrect",
      `${tellHost} Discord refuse DISCORD_BOT_TOKEN.`,
    ),
    "discord-no-redirect": problem(
      "L’application n’a pas de redirection",
      `${tellHost} il faut ajouter https://127.0.0.1 sous OAuth2, Redirects, dans le Developer Portal.`,
    ),
    "instance-not-found": problem("Cette Activité est terminée", "Ferme-la, et rouvre-la depuis Discord."),
    "not-in-instance": problem(
      "Discord ne te voit pas dans cette Activité",
      "Réessaie, ou ferme-la et rouvre-la.",
    ),
    "rate-limited": problem("Trop d’essais", "Attends une minute, puis réessaie."),
    "server-full": problem("Le serveur est plein", "Réessaie dans quelques minutes."),
    "lobby-not-found": problem(
      "Cette salle n’est pas ouverte",
      "Elle a fermé, ou le code contient une erreur.",
    ),
    "lobby-full": problem("Cette salle est pleine", "Attends un départ, ou crées-en une autre."),
    "lobby-locked": problem("Cette salle est verrouillée", "Demande à son hôte de t’ouvrir."),
    "too-many-lobbies": problem(
      "Tu es dans trop de salles",
      "Tes anciennes places se libèrent d’ici une minute.",
    ),
    "is-moderator": problem("Cette personne modère le serveur", "Seule la modération peut l’exclure."),
    "not-owner": problem("C’est réservé à l’hôte", "La couronne montre qui c’est."),
    "match-running": problem("La partie a déjà commencé", "Amuse-toi bien !"),
    "too-few-players": problem("Il faut plus de joueurs", "Invite quelqu’un, ou choisis un autre jeu."),
    "game-turned-off": problem("Ce jeu est désactivé ici", "Choisis un autre jeu."),
    "channel-not-allowed": problem("Moulin est désactivé dans ce salon", "Essaie un autre salon."),
    "guild-not-allowed": problem("Ce Moulin est privé", "Joue sur un serveur choisi par son hébergeur."),
    "bad-file": problem("Le serveur a refusé ce fichier", "Recharge l’Activité, puis réessaie."),
    "bad-save": problem(
      "Impossible d’ouvrir cette sauvegarde",
      "La partie a peut-être été finie sur un autre appareil.",
    ),
    "not-published": problem("Ce n’est plus dans la bibliothèque", "Son auteur ou un modérateur l’a retiré."),
    "over-quota": problem(
      "La bibliothèque est pleine",
      "Retire une de tes publications, ou demande à un modérateur de faire de la place.",
    ),
    "cannot-load": problem(
      "Le jeu ne s’est pas chargé",
      "Vérifie ta connexion et réessaie. Si ça continue, ferme Moulin et rouvre-le.",
    ),
    "cannot-draw": problem(
      "Cet appareil ne peut pas afficher le jeu",
      "Active l’accélération matérielle, ou essaie un autre navigateur.",
    ),
  },
  unknownProblem: problem(
    "Un problème est survenu",
    "Réessaie. Si ça continue, la cause est dans le journal du serveur.",
  ),
  retry: "Réessayer",
  playHere: "Jouer plutôt ici",
  close: "Fermer",
  cancel: "Annuler",
  loading: {
    signingIn: "On lève la herse…",
    consent: "Si Discord demande ton accord, choisis Autoriser.",
    game: "On déroule la carte…",
  },
  connection: {
    reconnecting: "Connexion perdue. Reconnexion…",
    stillTrying: "Serveur injoignable. Vérifie ta connexion ; on continue d’essayer.",
    regrouping: "Le serveur est de retour, la partie aussi. On attend les autres…",
    unstoredTurns: "Le serveur n’arrive pas à enregistrer les coups. Continue : il réessaie.",
    unstoredResult: "Le serveur n’a pas encore pu enregistrer ce résultat. Il réessaie.",
  },
  welcome: {
    nameLabel: "Ton nom",
    play: "Jouer en invité",
    continueAs: (name) => `Continuer en tant que ${inSentence(name)}`,
    nameMissing: "Tape d’abord un nom.",
    invited: (code) => `On t’invite dans la salle ${code}.`,
    orDiscord: "Ou tape /jouer dans Discord, et clique sur Rejoindre.",
    linkTitle: "Entre par Discord",
    linkSteps: [
      "Tape /jouer dans un salon Discord, ou trouve la fiche d’une salle.",
      "Clique sur Rejoindre pour jouer dans Discord.",
      "Ou sur Dans le navigateur, pour avoir ton lien vers cette page.",
    ],
  },
  home: {
    greeting: (name) => `Salut, ${name}`,
    create: "Créer une salle",
    channel: "Jouer dans ce salon",
    signOut: "Déconnexion",
    signingOut: question(
      "Partir pour de bon ?",
      "Un invité ne retrouve ni ses sauvegardes, ni ses étoiles, ni ses cartes.",
      "Oui, partir",
    ),
    anotherGuest: "Jouer comme un autre invité",
    rejoin: "Y retourner",
    codeLabel: "Ou tape un code",
    codeExample: "XXX-XXX-XXX",
    join: "Entrer",
    ended: {
      ended: problem("La salle est fermée", "Merci d’avoir joué."),
      idle: problem("La salle a fermé", "Elle est restée vide trop longtemps."),
      kicked: problem("L’hôte ou la modération t’a fait sortir de la salle", "Tu peux en créer une autre."),
      banned,
      expired: problem(
        "Ton absence a trop duré",
        "Ta place a été libérée, mais la salle est encore ouverte.",
      ),
    },
  },
  lobby: {
    code: "Code de la salle",
    more: "Plus",
    options: "Options",
    hostSetsOptions: "C’est l’hôte qui les règle.",
    done: "Terminé",
    lastResult: "Dernier résultat",
    podium: "Podium",
    lesson: "Apprendre en 1 min",
    workshop: "Atelier",
    nickname: (number) => `Pseudo ${number}`,
    players: (players) => count(players, "joueur"),
    playerList: "Joueurs",
    you: "toi",
    host: "Hôte",
    away: "absent",
    watching: "regardera",
    speaking: "Parle",
    computer: "ordi",
    standIn: "Un ordi a joué un moment à sa place",
    computers: (computers) => `avec ${count(computers, "ordi")}`,
    invite: "Inviter",
    start: "Lancer",
    waitingFor: (host) => `${inSentence(host)} va lancer la partie…`,
    waitingForHost: "On attend l’hôte. Sans nouvelles, l’un de vous prendra le relais.",
    interruptions: {
      "game-changed": "Les règles du jeu ont changé, et la partie a dû s’arrêter.",
      "game-removed": "Ce serveur n’a plus ce jeu. Choisis-en un autre !",
      restart: "Le serveur a redémarré sans pouvoir reprendre la partie. Lances-en une autre !",
      error: "Une erreur du serveur a interrompu la partie.",
      host: "L’hôte a arrêté la partie.",
      moved: "Le casse-tête continue dans une autre salle.",
      left: "La partie s’est arrêtée au départ de son joueur.",
    },
  },
  invite: {
    title: "Inviter des amis",
    link: "Envoie-leur ce lien",
    localOnly:
      "Cette adresse ne marche que sur cet ordinateur, tant que PUBLIC_URL n’est pas défini sur le serveur.",
    command: "Dans Discord, ils peuvent taper",
    joinCommand: (code) => `/rejoindre ${code}`,
    copy: "Copier",
    copied: "Copié",
    copyByHand: "Copie le texte sélectionné.",
    share: (game) => `Viens jouer à ${game} avec moi !`,
  },
  menu: {
    title: "Menu",
    resume: "Retour au jeu",
    mute: "Couper le son",
    unmute: "Activer le son",
    stop: "Arrêter la partie",
    leave: "Quitter la salle",
    pause: "Pause",
    pauseForAll: "Pause pour tous",
    paused: "En pause",
    unpause: "Reprendre",
    waitingForResume: "On attend que l’hôte reprenne…",
    restart: "Recommencer",
    restartMatch: "Relancer la partie",
    quit: "Quitter",
    saveAndQuit: "Sauver et quitter",
    leaving: {
      match: question(
        "Quitter la partie ?",
        "Tu cèdes ta place, et elle ne te rapporte rien.",
        "Oui, quitter",
      ),
      evening: question(
        "Quitter la salle ?",
        "Il ne reste que toi : ses étoiles risquent de disparaître.",
        "Oui, quitter",
      ),
    },
    confirmations: {
      restart: {
        alone: question("Recommencer ?", "Cette partie se termine, et une autre commence.", "Recommencer"),
        together: question("Relancer pour tous ?", forfeit, "Oui, relancer"),
      },
      stop: {
        alone: question("Quitter ?", noResult, "Oui, quitter"),
        together: question("Arrêter pour tous ?", forfeit, "Oui, arrêter"),
      },
    },
  },
  queue: {
    title: "File d’attente",
    empty: "Qui gagne reste en jeu.",
    waiting: (names, more) =>
      `Dans la file : ${names.map(inSentence).join(", ")}${more > 0 ? ` ${others(more)}` : ""}`,
    next: (names) => `Ensuite : ${names.map(inSentence).join(" et ")}`,
    join: "Faire la queue",
    leave: "Quitter la file",
  },
  records: "Records",
  library: {
    title: "Bibliothèque",
  },
  saves: {
    title: (fileName) => (fileName ? `Ta sauvegarde de ${inSentence(fileName)}` : "Ta sauvegarde"),
    load: "Continuer",
    displace: (title) =>
      question("Reprendre ta sauvegarde ?", `La salle n’aura plus ${inSentence(title)}.`, "Oui, continuer"),
    replace: question("Repartir de zéro ?", "Ta sauvegarde sera remplacée.", "Oui, repartir"),
  },
  files: {
    bring: (noun) => `Jouer ${agree(noun, "ton", "ta")} ${noun}`,
    title: (noun) => `${agree(noun, "Ton", "Ta")} ${noun}`,
    editor: (noun) => `Texte ${agree(noun, "du", "de la")} ${noun}`,
    placeholder: (noun) => `Colle ${agree(noun, "un", "une")} ${noun} ici, ou dépose son fichier.`,
    upload: "Ouvrir un fichier",
    example: "Partir d’un exemple",
    use: (noun) => `Utiliser ${agree(noun, "ce", "cette")} ${noun}`,
    change: (noun) => `Modifier ${the(noun)}`,
    remove: (noun) => `Retirer ${the(noun)}`,
    playing: (title) => `En jeu : ${inSentence(title)}`,
    unreadable: "Impossible de lire ce fichier.",
  },
  results: {
    title: "Résultats",
    youWin: "Tu gagnes !",
    wins: (name) => `${inSentence(name)} gagne !`,
    standInWins: (name) => `L’ordi gagne à la place de ${inSentence(name)}`,
    stopped: (name) => `${inSentence(name)} a arrêté la partie. Les autres sont classés selon leur avance.`,
    stoppedEarly: "Partie écourtée",
    tie: "Égalité !",
    rematch: "Revanche",
    nextGame: "Jeu suivant",
    back: "Retour à la salle",
  },
  presence: { waiting: "Dans la salle", playing: "En partie", finished: "Devant les résultats" },
};
