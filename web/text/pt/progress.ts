// Translated from the English by a language model.
import type { progress as english } from "../en/progress.ts";
import { count, number } from "./grammar.ts";

export const progress: typeof english = {
  title: "Seu progresso",
  about:
    "Um só arquivo guarda seus recordes, copas, fantasmas, pistas e configurações, como cópia de segurança ou para outro navegador.",
  tally: { records: "Recordes", medals: "Medalhas", cups: "Copas vencidas" },
  export: "Exportar",
  import: "Importar",
  importHint: "Ao importar, fica o melhor de cada recorde, e nenhuma copa ou pista é substituída.",
  importing: "Importando…",
  language: "O idioma muda na próxima vez que a página for carregada.",
  newerPart: (name) => `“${name}” é de um Apron Rush mais novo e ficou de fora.`,
  ghostsUnread: "Não foi possível ler os fantasmas salvos, e eles não estão no arquivo.",
  ghostsLeftOut: (n) => `Fantasmas que não puderam ser lidos e ficaram de fora: ${n}.`,
  tracksLeftOut: "Suas pistas ficaram de fora.",
  exportRaw: "Baixar esse jogo salvo",
  dismiss: "Dispensar",
  fileName: (day) => `apron-rush-progresso-${day}.json`,
  rawFileName: (n) => `apron-rush-jogo-salvo-ilegivel-${n}.json`,
  imported: (n) =>
    n === 0
      ? "Esse arquivo não tem nada mais novo nem melhor do que você já tem."
      : `${count(n, "melhoria importada", "melhorias importadas")}.`,
  refused: (file, why) => `Nada foi importado de ${file}: ${why}.`,
  notices: {
    unavailable: "Este navegador não deixa o jogo salvar. Exporte seu progresso antes de sair, ou ele será perdido.",
    full: "O armazenamento está cheio. O que já foi salvo está seguro, mas nada novo está sendo salvo: libere espaço ou exporte.",
    damaged: (why) =>
      `Um jogo salvo neste navegador está danificado: ${why}. Ele ficou como estava, e o novo progresso é salvo à parte.`,
    newer:
      "Um jogo salvo neste navegador é de um Apron Rush mais novo. Ele ficou como estava, e o novo progresso é salvo à parte.",
  },
  why: {
    tooLarge: (megabytes) => `passa do limite de ${megabytes} MB`,
    unreadable: "não foi possível ler o arquivo",
    notText: "não é texto em UTF-8 nem UTF-16",
    empty: "está vazio",
    notJson: (detail) => `não é um JSON válido (${detail})`,
    notASave: "não é um arquivo de progresso do Apron Rush",
    newer: (version, known) => `está no formato ${version}, de um Apron Rush mais novo; este lê até o formato ${known}`,
    field: (path, expected) => `${path} deveria ser ${expected}`,
  },
  expected: {
    base64: "bytes em base64",
    object: "um objeto",
    list: (most) => `uma lista de no máximo ${number(most)} itens`,
    text: (most) => `um texto de no máximo ${number(most)} caracteres`,
    flag: "true ou false",
    whole: (least, most) => `um número inteiro de ${least} a ${most}`,
    seconds: (most) => `um tempo acima de 0 e de até ${number(most)} segundos`,
    date: "uma data como 2026-01-31T12:00:00.000Z",
    oneOf: (names) => `um dos valores ${names.join(", ")}`,
    setting: "um texto, um número, true ou false",
  },
};
