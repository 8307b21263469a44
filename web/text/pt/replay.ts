// Translated from the English by a language model.
import type { replay as english } from "../en/replay.ts";
import { number } from "./grammar.ts";

export const replay: typeof english = {
  watch: "Ver replay",
  watchKey: "V",
  download: "Baixar replay",
  open: "Abrir um replay",
  recent: "Últimas corridas",
  aboutRecent: "Os replays das suas dez últimas corridas ficam aqui.",
  unnamed: "Jogador",
  verified: "Verificado",
  unverified: "De uma versão anterior · não verificado",
  changedTerms: "Ajustes, largada ou itens alterados",
  checking: "Verificando o replay…",
  refused: (why) => `O replay foi recusado. ${why}`,
  tooLarge: (file, megabytes) => `${file} passa do limite de ${megabytes} MB.`,
  noTrack: (name) =>
    `O replay é de “${name}”, uma pista que não está aqui. Abra a imagem dessa pista e depois o replay de novo.`,
  viewer: {
    title: "Replay",
    play: "Reproduzir",
    pause: "Pausar",
    position: "Posição",
    speed: "Velocidade",
    times: (speed) => (speed < 1 ? `1/${1 / speed}` : `${speed}×`),
    follow: "Carrinho a seguir",
    keys: "Teclas do carrinho seguido",
    takeOver: "Assumir o volante",
    race: "Desafiar este fantasma",
    save: "Baixar",
    takenOver: "Não vale recorde: esta corrida foi assumida a partir de um replay.",
    legend: [
      ["Espaço", "Pausar"],
      ["← →", "5 segundos"],
      [", .", "Um quadro"],
      ["↑ ↓", "Velocidade"],
      ["C", "Próximo carrinho"],
    ],
  },
  ghosts: {
    title: "Fantasmas",
    best: "Seu recorde",
    friend: "Amigo",
    lap: (time) => `volta ${time}`,
    challenge: (name, time) => `Verificado: ${name} fez ${time}. Supere essa!`,
    notSaved: "Não foi possível salvar o fantasma da sua melhor corrida. Ele só assombra até você fechar esta página.",
    against: "Comparar com",
    map: (name) => `Onde se ganhou e se perdeu tempo contra ${name}`,
    won: "Tempo ganho",
    lost: "Tempo perdido",
  },
  share: {
    title: "Desafiar",
    about: (time, track) =>
      `Quem abrir este link corre contra o seu ${time} em ${track}. A corrida inteira vai no link: nada é enviado a um servidor.`,
    name: "Seu nome (opcional)",
    link: "Link do desafio",
    copy: "Copiar link",
    copied: "Copiado.",
    copyByHand: "O navegador não quis copiar. O link está selecionado: copie você mesmo.",
    tooLong: (length, most) =>
      `Este link tem ${number(length)} caracteres, e uma mensagem de chat costuma aceitar só ${number(most)}. ` +
      "Envie o arquivo: basta soltá-lo sobre o jogo.",
    file: "Baixar arquivo",
  },
};
