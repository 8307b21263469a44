// Translated from the English by a language model.
import type { page as english } from "../en/page.ts";

export const page: typeof english = {
  title: "Apron Rush",
  tagline: "Carrinhos de bagagem. Pé na tábua.",
  loading: "Carregando",
  stalled: "Isto está demorando. Se nada acontecer, algum arquivo não carregou: recarregue a página.",
  reload: "Recarregar",
  dismiss: "Dispensar",
  close: "Fechar",
  notices: {
    noPicture: "Não há imagem entre esses arquivos. Use uma imagem, com o level.ini se houver, ou um trajeto de GPS.",
    reloaded: (name) => `Pista ${name} recarregada.`,
    keptOld: (why) => `Continua valendo a última versão boa. ${why}`,
    gone: (name) => `A imagem de ${name} não está mais na pasta.`,
    noLevels: "Não há pistas aqui. Abra uma imagem sua.",
    contextLost: "O navegador confiscou os gráficos. Esperando que ele os devolva.",
  },
  errors: {
    undecodable: (file) => `Este navegador não consegue mostrar ${file}. Salve-o como PNG ou JPEG.`,
    noScript: "Apron Rush precisa de JavaScript, que está desativado neste navegador.",
    noWasm:
      "Apron Rush precisa de WebAssembly, que falta ou está desativado neste navegador. Tente um navegador atual.",
    noWebGl:
      "Apron Rush precisa de WebGL, que falta ou está desativado neste navegador. Ative a aceleração gráfica ou tente outro navegador.",
    unreachable: (file) => `Não foi possível carregar ${file}. Verifique a conexão e tente de novo.`,
    refused: (file, status) => `Não foi possível carregar ${file}: o servidor respondeu ${status}.`,
    damaged: (file) => `Não foi possível carregar ${file}: o arquivo chegou danificado.`,
    unreadable: (file) => `Não foi possível ler ${file}. Se o arquivo foi alterado ou movido, abra-o de novo.`,
    tooLarge: (file, megabytes) => `${file} tem mais de ${megabytes} MB. Salve a imagem menor, como PNG.`,
    crashed: (detail) => `Não foi possível ler a pista, talvez por falta de memória (${detail}).`,
    stopped: (detail) => `O jogo parou (${detail}).`,
  },
};
