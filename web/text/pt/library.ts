// Translated from the English by a language model. No native speaker has reviewed it.
import type { library as english } from "../en/library.ts";
import { count, number } from "./grammar.ts";

export const library: typeof english = {
  untitled: "Sem nome",
  copyOf: (name) => `${name} (cópia)`,
  remixOf: (name) => `${name} (remix)`,
  mine: {
    title: "Minhas pistas",
    blank: "Nova pista",
    none: "Nada aqui ainda. O que você desenha é salvo automaticamente.",
    open: (name) => `Abrir ${name}`,
    current: "Aberta",
    unsaved: "Não salva",
    duplicate: "Duplicar",
    remove: "Excluir",
    removed: (name) => `“${name}” está na lixeira.`,
    undo: "Desfazer",
    bin: (tracks) => `Lixeira (${tracks})`,
    restore: "Restaurar",
    empty: "Esvaziar a lixeira",
    emptySure: (tracks) => `Excluir ${count(tracks, "pista", "pistas")} de vez`,
    remix: "Remixar uma pista do jogo",
    files: "Abrir uma imagem ou um zip",
    added: (tracks) => `${tracks} pistas agora estão em “Minhas pistas”.`,
    backup: "Baixar todas",
    where: "Suas pistas ficam só neste navegador. Baixe-as de vez em quando.",
    leftOut: (names) => `Estas não puderam ser abertas e não estão no zip: ${names}.`,
    newer: (tracks) =>
      `Um Apron Rush mais novo salvou ${count(tracks, "pista, que continua intacta", "pistas, que continuam intactas")}. Recarregue a página para atualizar.`,
    damaged: (tracks) =>
      `Há ${count(tracks, "pista danificada, que ficou como está", "pistas danificadas, que ficaram como estão")}.`,
  },
  backup: {
    notExported: (names) => `Estas pistas não puderam ser abertas e não estão no arquivo: ${names}.`,
    notImported: (names) => `Estas pistas não puderam ser abertas e ficaram de fora: ${names}.`,
    beside: (names) => `Estas pistas são diferentes das suas, então as duas versões ficam: ${names}.`,
  },
  saving: {
    stale: {
      changed: "Outra aba alterou esta pista, então esta é uma versão anterior.",
      binned: "Esta pista foi para a lixeira.",
      deleted: "Esta pista foi apagada e só resta nesta tela.",
    },
    showLatest: "Ver a mais recente",
    keepBoth: "Manter as duas",
    saved: "Salva",
    busy: "Salvando…",
    full: "O armazenamento está cheio. Seu trabalho anterior está seguro, mas estas mudanças só duram até você fechar a página. Baixe a pista ou libere espaço.",
    forbidden: "Este navegador não deixa o jogo salvar. Baixe a pista antes de sair, ou ela será perdida.",
    unopenable:
      "As últimas mudanças não puderam ser salvas de um jeito que abra de novo, então a última versão boa foi mantida. Tente desfazê-las.",
    previous: "A versão mais recente desta pista está danificada, então esta é a anterior.",
    copied: (name) => `Outra aba alterou “${name}”. As duas versões foram mantidas: esta agora é uma pista separada.`,
  },
  send: {
    title: "Enviar",
    about: "A pista inteira vai no link: nada fica em um servidor.",
    link: "Link da pista",
    length: (characters) => `${number(characters)} caracteres`,
    share: "Compartilhar…",
    ghost: (time) => `Com o seu fantasma, ${time}`,
    noGhost: "Marque um tempo nesta versão, e seus amigos correm contra o seu fantasma.",
    setGhost: "Marcar tempo",
    unfinished: "Ainda não dá para correr nesta pista. Seus amigos podem vê-la e remixá-la.",
    tooLong: (most) =>
      `Uma mensagem de chat costuma aceitar só ${number(most)} caracteres. Envie o PNG: é só soltá-lo sobre o jogo.`,
    ghostTooLong: (most) =>
      `Uma mensagem de chat costuma aceitar só ${number(most)} caracteres. Sem o fantasma o link cabe, e menos voltas deixam o fantasma mais curto.`,
    files: "Como arquivo",
    png: "Baixar PNG",
    zip: "Baixar pasta",
    aboutFiles:
      "O PNG leva os ajustes e as curvas. Solte-o sobre o jogo para correr, ou sobre o editor para alterá-lo.",
    hash: "Hash da pista",
  },
  arrival: {
    title: "Uma pista para você",
    from: (name) => `Uma pista de ${name}`,
    laps: (laps) => count(laps, "volta", "voltas"),
    toBeat: (time) => `Tempo a bater: ${time}`,
    skip: "Pular",
    cut: "O link da pista está cortado ou danificado. Peça o link inteiro de novo, ou a pista em PNG.",
    newer: "O link é de um Apron Rush mais novo. Recarregue a página para atualizar e abra o link de novo.",
    noGhost: "O fantasma deste link está cortado ou danificado, então a corrida é contra bots.",
  },
  faults: {
    damaged: "A pista está danificada e não pode ser aberta.",
    newer: "A pista é de um Apron Rush mais novo e continua intacta. Recarregue a página para atualizar.",
    gone: "Essa pista não está mais no armazenamento deste navegador.",
    blank: "Desenhe uma pista primeiro.",
    unchanged: "Este navegador não deixa o jogo salvar, então nada foi alterado.",
    notOpened: (name, why) => `“${name}” não foi aberta. ${why}`,
    badZip: (file) => `${file} está cortado, danificado ou não é um zip.`,
    largeZip: (file, megabytes) => `${file} contém mais de ${megabytes} MB de imagens.`,
    someRefused: (files, why) => `Não foi possível abrir ${count(files, "arquivo", "arquivos")}. ${why}`,
  },
};
