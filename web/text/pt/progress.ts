// Translated from the English by a language model.
import type { progress as english } from "../en/progress.ts";
import { count, number } from "./grammar.ts";

export const progress: typeof english = {
  title: "Seu progresso",
  about: "Exporte seu progresso como cópia de segurança ou para levá-lo a outro navegador.",
  tally: { records: "Recordes", medals: "Medalhas", cups: "Copas vencidas" },
  export: "Exportar",
  import: "Importar",
  importHint: "Ao importar, fica o melhor de cada recorde.",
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
