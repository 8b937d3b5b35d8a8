import type { Translated } from "../common/translated.ts";
import type * as en from "../en/privacy.ts";
import { count } from "./grammar.ts";

const days = (amount: number): string => count(amount, "jour");
const hours = (ms: number): string => count(Math.ceil(ms / 3_600_000), "heure");

const guests = (amount: number): string =>
  `pour un invité, jusqu’à l’expiration de sa session, ou ${days(amount)} après sa déconnexion`;

export const privacyText: Translated<typeof en.privacyText> = {
  title: "Vie privée",

  sections: ({
    matchLogDays,
    serverDataDays,
    signInMs,
    guestMapDays,
    guestSignInDays,
    desktopSignInDays,
  }) => [
    {
      heading: "Qui a tes données",
      paragraphs: [
        "Ceci est une copie de Moulin que son hébergeur fait tourner sur sa propre machine. Lui seul en a les données. Les auteurs de Moulin n’en reçoivent aucune, et il n’y a ni publicité, ni traceur, ni cookie.",
        "Ceux qui jouent avec toi voient ton nom, ton avatar et ta façon de jouer. Les résultats, avec leur image, sont publiés sur la fiche de la salle dans Discord. Un serveur peut faire publier par le bot le podium du défi du jour dans un salon. Les records ne sont visibles que sur le serveur Discord où ils ont été établis, et les invités partagent les mêmes. Un replay est visible par ceux qui voient son salon, par ceux qui ont joué, et par quiconque rejoint sa salle.",
      ],
    },
    {
      heading: "Ce qui est conservé, et combien de temps",
      paragraphs: [],
      rows: [
        [
          "Ta session : identifiant Discord, nom d’affichage, empreinte de l’avatar, et le serveur et le salon d’où tu viens",
          `Jusqu’à ta déconnexion, et ${hours(signInMs)} au plus ; pour un invité, ${days(guestSignInDays)} après sa dernière visite ; pour un jeu sur ordinateur, ${days(desktopSignInDays)} après sa dernière utilisation`,
        ],
        [
          "Les salles : qui s’y trouve ou en est banni, leurs étoiles et leurs votes, et tout fichier apporté",
          "Jusqu’à la fermeture de la salle",
        ],
        [
          "Les invitations, avec leur message, tes clics sur Rejoindre, et un fichier que tu télécharges depuis Discord",
          "Quelques minutes",
        ],
        [
          "Les replays : chaque coup, dessin et réponse d’une partie, et tout niveau, carte ou liste de mots apporté, avec les identifiants et les noms des joueurs",
          matchLogDays === 0 ? "Jusqu’à la fin de la partie" : `${days(matchLogDays)} au plus`,
        ],
        [
          "Les résultats, records, temps du jour et séries, avec ton identifiant et ton nom, et le nom des fichiers où un record a été établi",
          `Jusqu’à l’effacement de tes données ou de celles de ton serveur ; ${guests(guestMapDays)}`,
        ],
        [
          "Tes sauvegardes",
          `Jusqu’à la fin de la partie ou l’effacement de tes données ; ${guests(guestMapDays)}`,
        ],
        [
          "Les cartes que tu publies, avec ton identifiant et ton nom",
          `Jusqu’à leur retrait ; ${guests(guestMapDays)}`,
        ],
        [
          "Les identifiants des serveurs Discord où est le bot, et ceux de ses fiches",
          `Tant qu’il y est, puis ${days(serverDataDays)}`,
        ],
        [
          "Les choix d’un serveur dans /moulin, avec les identifiants et les noms des salons, du rôle et des événements choisis, et la date du dernier message du bot pour chacun",
          "Jusqu’à ce qu’ils changent, ou que le serveur soit oublié",
        ],
      ],
    },
    {
      heading: "Ce qui ne l’est pas",
      paragraphs: [
        "Moulin ne lit jamais tes messages Discord, n’entend pas ta voix, et ne conserve ni adresse e-mail, ni adresse réseau, ni jeton d’accès Discord. Le serveur web de l’hébergeur peut tenir ses propres journaux.",
        "Les messages que le jeu d’un développeur échange entre joueurs ne sont conservés que le temps d’un redémarrage, jusqu’à leur remise.",
        "Ton navigateur garde ta session, tes réglages et tes brouillons de l’Atelier. Les avatars sont chargés depuis Discord.",
      ],
    },
    {
      heading: "Te faire oublier",
      paragraphs: [
        "Tape /oublie-moi dans Discord, ou choisis Vie privée dans le jeu, puis Oublie-moi. Tes records, temps du jour, sauvegardes et sessions sont aussitôt supprimés, partout chez cet hébergeur. Ton nom et ton identifiant sont retirés des résultats, des replays et des cartes publiées. Ce que tu as dessiné et tapé dans une partie est effacé de son replay. Si tu as couru le défi du jour, une marque sans ton nom ni ton identifiant reste jusqu’à minuit UTC, pour qu’il ne compte pas deux fois. Pour retirer une carte elle-même, utilise d’abord /retirer.",
        "Cela ne touche pas les fiches fermées et autres messages déjà envoyés dans Discord, les replays que quelqu’un a exportés, un fichier que tu as apporté à une partie jouée par d’autres, un bannissement d’une salle encore ouverte, ni les copies de secours de l’hébergeur. Pour corriger ton nom, change-le dans Discord et rejoue.",
        `Toutes les données d’un serveur Discord sont supprimées ${days(serverDataDays)} après que le bot en a été retiré. Sur un serveur sans le bot, et en message privé, elles le sont après un an sans jouer.`,
      ],
    },
  ],

  abuse: {
    heading: "Signaler un abus",
    moderators: "Les modérateurs d’un serveur peuvent retirer toute carte publiée avec /retirer.",
    contact: "Pour signaler un abus, ou pour une question sur tes données, contacte l’hébergeur :",
    noContact:
      "L’hébergeur n’a pas donné d’adresse. Pour signaler un abus, ou pour une question sur tes données, écris à la personne qui a ajouté Moulin à ton serveur.",
  },

  forget: {
    command: "Supprimer tes records, tes sauvegardes et ton nom",
    button: "Oublie-moi",
    question:
      "Cela supprime tes records, séries et sauvegardes sur tous les serveurs, retire ton nom des résultats, des replays et des cartes publiées, et te déconnecte. C’est irréversible.",
    confirm: "Oui, oublie-moi",
    cancel: "Garder mes données",
    working: "Effacement en cours…",
    done: "C’est fait. Moulin a effacé tes données. Si tu rejoues, tu repars de zéro.",
    failed: "Moulin n’a pas pu finir d’effacer tes données. Réessaie dans une minute.",
  },
};
