// Translated from the English by a language model.
import type { progress as english } from "../en/progress.ts";
import { count, number } from "./grammar.ts";

export const progress: typeof english = {
  title: "Ta progression",
  about:
    "Un seul fichier contient tes records, coupes, fantômes, circuits et réglages, comme sauvegarde ou pour un autre navigateur.",
  tally: { records: "Records", medals: "Médailles", cups: "Coupes gagnées" },
  export: "Exporter",
  import: "Importer",
  importHint: "L’import garde le meilleur de chaque record, et ne remplace ni coupe ni circuit.",
  importing: "Import en cours…",
  language: "La langue changera au prochain chargement de la page.",
  newerPart: (name) => `« ${name} » vient d’un Apron Rush plus récent et a été ignoré.`,
  ghostsUnread: "Les fantômes enregistrés sont illisibles et ne sont pas dans le fichier.",
  ghostsLeftOut: (n) => `Fantômes illisibles, donc ignorés : ${n}.`,
  tracksLeftOut: "Tes circuits ont été laissés de côté.",
  exportRaw: "Télécharger cette sauvegarde",
  dismiss: "Masquer",
  fileName: (day) => `apron-rush-progression-${day}.json`,
  rawFileName: (n) => `apron-rush-sauvegarde-illisible-${n}.json`,
  imported: (n) =>
    n === 0
      ? "Ce fichier ne contient rien de plus récent ni de meilleur que ce que tu as déjà."
      : `${count(n, "amélioration importée", "améliorations importées")}.`,
  refused: (file, why) => `Rien n’a été importé de ${file} : ${why}.`,
  notices: {
    unavailable:
      "Ce navigateur empêche le jeu de sauvegarder. Exporte ta progression avant de partir, sinon elle sera perdue.",
    full: "Le stockage est plein. Ta sauvegarde précédente est intacte, mais rien de nouveau n’est enregistré : libère de la place ou exporte.",
    damaged: (why) =>
      `Une sauvegarde de ce navigateur est endommagée : ${why}. Elle reste telle quelle, et ta nouvelle progression est enregistrée à côté.`,
    newer:
      "Une sauvegarde de ce navigateur vient d’un Apron Rush plus récent. Elle reste telle quelle, et ta nouvelle progression est enregistrée à côté.",
  },
  why: {
    tooLarge: (megabytes) => `le fichier dépasse la limite de ${megabytes} Mo`,
    unreadable: "le fichier n’a pas pu être lu",
    notText: "ce n’est pas du texte en UTF-8 ou UTF-16",
    empty: "le contenu est vide",
    notJson: (detail) => `ce n’est pas du JSON valide (${detail})`,
    notASave: "ce n’est pas un fichier de progression d’Apron Rush",
    newer: (version, known) =>
      `le format ${version} vient d’un Apron Rush plus récent ; celui-ci lit jusqu’au format ${known}`,
    field: (path, expected) => `${path} devrait être ${expected}`,
  },
  expected: {
    base64: "des octets en base64",
    object: "un objet",
    list: (most) => `une liste de ${number(most)} éléments au plus`,
    text: (most) => `un texte de ${number(most)} caractères au plus`,
    flag: "true ou false",
    whole: (least, most) => `un entier de ${least} à ${most}`,
    seconds: (most) => `une durée supérieure à 0 et de ${number(most)} secondes au plus`,
    date: "une date comme 2026-01-31T12:00:00.000Z",
    oneOf: (names) => `l’une des valeurs ${names.join(", ")}`,
    setting: "un texte, un nombre, true ou false",
  },
};
