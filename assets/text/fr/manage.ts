import type { Translated } from "../common/translated.ts";
import type * as en from "../en/manage.ts";

export const manageText: Translated<typeof en.manageText> = {
  command: "Choisir les jeux, les salons, le message du jour et les soirées jeux de ce serveur",
  title: "Moulin sur ce serveur",
  notManager: "Il te faut la permission **Gérer le serveur** pour changer ces réglages.",
  noBot:
    "Le bot de Moulin n’est pas sur ce serveur, ou Discord est en panne. Ajoute le bot, ou réessaie plus tard.",
  pages: { games: "Jeux", channels: "Salons", daily: "Message du jour", nights: "Soirées jeux" },
  off: "Désactivé",
  games: {
    help: "Coche les jeux permis ici. Une partie en cours continue.",
    placeholder: "Jeux activés",
    more: "Autres jeux",
    all: "Tous les jeux sont activés.",
    some: (names) => `Désactivés : ${names}`,
    lastOne: "Au moins un jeu doit rester activé.",
  },
  channels: {
    help: "Choisis où Moulin est permis. Un fil suit son salon. Pense aux salons vocaux où vous jouez.",
    placeholder: "Salons autorisés",
    allowAll: "Autoriser tous les salons",
    all: "Tous les salons",
  },
  daily: {
    help: (days) =>
      `Peu après minuit UTC, Moulin publie le podium de la veille et un bouton pour le défi du jour. Il se tait après ${days} jours sans joueur, jusqu’à ce que quelqu’un rejoue.`,
    channel: "Salon où publier",
    role: "Rôle à mentionner (facultatif)",
    noRole: "Ne mentionner personne",
    turnOff: "Désactiver",
    on: (channel) => `Dans ${channel}`,
    pinging: (channel, role) => `Dans ${channel}, en mentionnant ${role}`,
    notEveryone: "Choisis un rôle que chacun peut prendre, et non tout le monde.",
  },
  nights: {
    help: "Choisis un événement de ce serveur, puis un salon. Quand l’événement commence, Moulin y ouvre une salle. Dans un salon vocal ou de conférence, il ne commence que si quelqu’un le lance dans Discord.",
    noEvents:
      "Moulin ne voit aucun événement ici. Crées-en un depuis le menu du serveur, puis reclique sur **Soirées jeux**.",
    pickChannel: (event) => `Choisis le salon où ouvrir la salle de **${event}**.`,
    event: "Événement",
    channel: "Salon où publier",
    remove: "Retirer cette soirée",
    none: "Aucune",
    line: (event, channel) => `**${event}** dans ${channel}`,
    repeats: "récurrent",
    hidden: "Un événement que tu ne peux pas voir",
    tooMany: (most) => `Un serveur peut avoir ${most} soirées jeux. Retires-en une d’abord.`,
    eventGone: "Cet événement est terminé ou a été supprimé.",
  },
  problems: {
    channelDeleted: (name) => `Le salon **${name}** a été supprimé.`,
    channelNotAllowed: (channel) => `${channel} n’est pas un salon autorisé : rien n’y est publié.`,
    noPicture: (permission, channel) =>
      `Sans la permission **${permission}** dans ${channel}, Moulin ne publie pas d’image.`,
    roleDeleted: (name) => `Le rôle **${name}** a été supprimé : personne n’est mentionné.`,
    roleNotMentionable: (role) =>
      `Moulin ne peut pas mentionner ${role}. Dans les réglages de ce rôle, permets à tout le monde de le mentionner.`,
    eventGone: "Cet événement est terminé, a été supprimé, ou se tient dans un salon que Moulin ne voit pas.",
    gameOff: (game) => `**${game}** est désactivé : rien n’est publié.`,
    refused: (reason) => `Discord a refusé le dernier message : ${reason}`,
  },
  eventStarted: (event) => `**${event}** a commencé.`,
};
