// Translated from the English by a language model. No native speaker has reviewed it.
import type { library as english } from "../en/library.ts";
import { count, number } from "./grammar.ts";

export const library: typeof english = {
  untitled: "Sans nom",
  copyOf: (name) => `${name} (copie)`,
  remixOf: (name) => `${name} (remix)`,
  mine: {
    title: "Mes circuits",
    blank: "Nouveau circuit",
    none: "Rien pour l’instant. Ce que tu dessines est enregistré au fur et à mesure.",
    open: (name) => `Ouvrir ${name}`,
    current: "Ouvert",
    unsaved: "Non enregistré",
    duplicate: "Dupliquer",
    remove: "Supprimer",
    removed: (name) => `« ${name} » est dans la corbeille.`,
    undo: "Annuler",
    bin: (tracks) => `Corbeille (${tracks})`,
    restore: "Restaurer",
    empty: "Vider la corbeille",
    emptySure: (tracks) => `Supprimer ${count(tracks, "circuit", "circuits")} pour de bon`,
    remix: "Remixer un circuit du jeu",
    files: "Ouvrir une image ou un zip",
    added: (tracks) => `${tracks} circuits sont maintenant dans « Mes circuits ».`,
    backup: "Tout télécharger",
    where: "Tes circuits ne sont gardés que dans ce navigateur. Télécharge-les de temps en temps.",
    leftOut: (names) => `Ceux-ci n’ont pas pu être ouverts et ne sont pas dans le zip : ${names}.`,
    newer: (tracks) =>
      `Un Apron Rush plus récent a enregistré ${count(tracks, "circuit, laissé intact", "circuits, laissés intacts")}. Recharge la page pour mettre le jeu à jour.`,
    damaged: (tracks) =>
      `Le stockage contient ${count(tracks, "circuit endommagé, laissé tel quel", "circuits endommagés, laissés tels quels")}.`,
  },
  backup: {
    notExported: (names) => `Ces circuits n’ont pas pu être ouverts et ne sont pas dans le fichier : ${names}.`,
    notImported: (names) => `Ces circuits n’ont pas pu être ouverts et ont été ignorés : ${names}.`,
    beside: (names) => `Ces circuits diffèrent des tiens, donc les deux versions sont gardées : ${names}.`,
  },
  saving: {
    stale: {
      changed: "Un autre onglet a modifié ce circuit : ceci est une version antérieure.",
      binned: "Ce circuit a été mis à la corbeille.",
      deleted: "Ce circuit a été supprimé et n’existe plus que sur cet écran.",
    },
    showLatest: "Voir la dernière",
    keepBoth: "Garder les deux",
    saved: "Enregistré",
    busy: "Enregistrement…",
    full: "Le stockage est plein. Ton travail précédent est à l’abri, mais ces changements disparaîtront à la fermeture de la page. Télécharge le circuit ou libère de la place.",
    forbidden:
      "Ce navigateur ne laisse pas le jeu enregistrer. Télécharge le circuit avant de partir, sinon il sera perdu.",
    unopenable:
      "Les derniers changements n’ont pas pu être enregistrés sous une forme qui se rouvre : la dernière bonne version est conservée. Essaie de les annuler.",
    previous: "La dernière version de ce circuit est endommagée : voici la précédente.",
    copied: (name) =>
      `Un autre onglet a modifié « ${name} ». Les deux versions sont gardées : celle-ci est maintenant un circuit à part.`,
  },
  send: {
    title: "Envoyer",
    about: "Tout le circuit tient dans le lien : rien n’est mis en ligne.",
    link: "Lien du circuit",
    length: (characters) => `${number(characters)} caractères`,
    share: "Partager…",
    ghost: (time) => `Avec ton fantôme, ${time}`,
    noGhost: "Fais un temps sur cette version, et tes amis affronteront ton fantôme.",
    setGhost: "Faire un temps",
    unfinished: "On ne peut pas encore courir sur ce circuit. Tes amis peuvent le regarder et le remixer.",
    tooLong: (most) =>
      `Un message de chat est souvent limité à ${number(most)} caractères. Envoie plutôt le PNG : il suffit de le déposer sur le jeu.`,
    ghostTooLong: (most) =>
      `Un message de chat est souvent limité à ${number(most)} caractères. Sans le fantôme, le lien passe, et moins de tours donnent un fantôme plus court.`,
    files: "En fichier",
    png: "Télécharger le PNG",
    zip: "Télécharger le dossier",
    aboutFiles:
      "Le PNG contient ses réglages et ses courbes. Dépose-le sur le jeu pour courir, ou sur l’éditeur pour le modifier.",
    hash: "Empreinte du circuit",
  },
  arrival: {
    title: "Un circuit pour toi",
    from: (name) => `Un circuit signé ${name}`,
    laps: (laps) => count(laps, "tour", "tours"),
    toBeat: (time) => `${time} à battre`,
    skip: "Passer",
    cut: "Le lien du circuit est tronqué ou endommagé. Redemande-le en entier, ou demande le circuit en PNG.",
    newer:
      "Ce lien vient d’un Apron Rush plus récent. Recharge la page pour mettre le jeu à jour, puis rouvre le lien.",
    noGhost: "Le fantôme de ce lien est tronqué ou endommagé : tu cours donc contre des bots.",
  },
  faults: {
    damaged: "Le circuit est endommagé et ne peut pas être ouvert.",
    newer: "Ce circuit vient d’un Apron Rush plus récent et reste intact. Recharge la page pour mettre le jeu à jour.",
    gone: "Ce circuit n’est plus dans le stockage de ce navigateur.",
    blank: "Dessine d’abord un circuit.",
    unchanged: "Ce navigateur ne laisse pas le jeu enregistrer : rien n’a été modifié.",
    notOpened: (name, why) => `« ${name} » n’a pas été ouvert. ${why}`,
    badZip: (file) => `${file} est tronqué, endommagé, ou n’est pas un zip.`,
    largeZip: (file, megabytes) => `${file} contient plus de ${megabytes} Mo d’images.`,
    someRefused: (files, why) => `Impossible d’ouvrir ${count(files, "fichier", "fichiers")}. ${why}`,
  },
};
