// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const party: Catalogue["party"] = {
  title: "Jogo local",
  about: "De dois a quatro em uma tela. Os bots completam o grid.",
  player: (player) => `Jogador ${player}`,
  players: (people) => `${people} jogadores`,
  join: "Aperte para entrar",
  free: "Livre",
  leftKeys: "Teclas da esquerda",
  rightKeys: "Teclas da direita",
  pad: (pad) => `Controle ${pad}`,
  anyPad: "Qualquer controle",
  unplugged: "desconectado",
  previousCart: "Carrinho anterior",
  nextCart: "Próximo carrinho",
  leave: "Sair",
  tooFew: "Aguardando dois jogadores",
  start: (where) => `Largar: ${where}`,
  chooseTrack: "Pista e rivais",
  alone: "Jogar solo",
  rivalsCart: "Carrinho dos rivais",
  lost: (player) => `O controle do jogador ${player} está desconectado. Conecte-o para continuar.`,
  room: (people) => `O grid desta pista só tem lugar para ${people} de vocês.`,
  lastCall: "Última chamada",
  driveOn: "Siga em frente ou volte à pista com",
  wins: (name) => `${name} vence`,
};
