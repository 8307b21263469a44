// Translated from the English by a language model.
import type { page as english } from "../en/page.ts";

export const page: typeof english = {
  title: "Apron Rush",
  tagline: "Chariots à bagages. Pied au plancher.",
  loading: "Chargement",
  stalled: "C’est bien long. Si rien ne se passe, un fichier n’a pas pu être chargé : recharge la page.",
  reload: "Recharger",
  dismiss: "Masquer",
  close: "Fermer",
  notices: {
    noPicture:
      "Il n’y a pas d’image parmi ces fichiers. Donne une image, avec son level.ini s’il existe, ou une trace GPS.",
    reloaded: (name) => `Circuit ${name} rechargé.`,
    keptOld: (why) => `La dernière version valide est conservée. ${why}`,
    gone: (name) => `L’image de ${name} n’est plus dans son dossier.`,
    noLevels: "Il n’y a aucun circuit ici. Ouvre une de tes images.",
    contextLost: "Le navigateur a confisqué l’affichage. On attend son retour.",
  },
  errors: {
    undecodable: (file) => `Ce navigateur ne peut pas afficher ${file}. Enregistre-le en PNG ou en JPEG.`,
    noScript: "Apron Rush a besoin de JavaScript, qui est désactivé dans ce navigateur.",
    noWasm: "Apron Rush a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Essaie un navigateur récent.",
    noWebGl:
      "Apron Rush a besoin de WebGL, absent ou désactivé dans ce navigateur. Active l’accélération graphique ou essaie un autre navigateur.",
    unreachable: (file) => `Impossible de charger ${file}. Vérifie la connexion et réessaie.`,
    refused: (file, status) => `Impossible de charger ${file} : le serveur a répondu ${status}.`,
    damaged: (file) => `Impossible de charger ${file} : le fichier est arrivé endommagé.`,
    unreadable: (file) => `Impossible de lire ${file}. Si le fichier a été modifié ou déplacé, ouvre-le de nouveau.`,
    tooLarge: (file, megabytes) => `${file} dépasse ${megabytes} Mo. Enregistre l’image en plus petit, au format PNG.`,
    crashed: (detail) => `Impossible de lire le circuit, peut-être faute de mémoire (${detail}).`,
    stopped: (detail) => `Le jeu s’est arrêté (${detail}).`,
  },
};
