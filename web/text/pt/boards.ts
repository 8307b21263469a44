// Translated from the English by a language model. No native speaker has reviewed it.
import type { boards as english } from "../en/boards.ts";

export const boards: typeof english = {
  offer:
    "Pôr seu tempo na classificação? Seu nome e esta corrida vão para o servidor, assim como seus próximos contrarrelógios.",
  agree: "Enviar meu tempo",
  standing: (rank, total, top) => `Posição ${rank} de ${total} · melhores ${top}%`,
  race: (name) => `Desafiar ${name}`,
  report: (name) => `Denunciar o nome ${name}`,
  reported: "O nome foi denunciado.",
  copyLink: "Copiar um link da minha corrida",
  empty: "Ainda não há tempos. Marque o primeiro.",
  anyCart: "Todos os carrinhos",
  cart: "Carrinho",
  yesterday: "Vencedores de ontem",
  unreachable: "Não foi possível abrir a classificação.",
  waiting: "Seu tempo será enviado quando o servidor responder.",
  refused: (why) => `O servidor recusou: ${why}`,
  gone: "Essa corrida não está mais na lista. Talvez tenha sido melhorada.",
  notJoined: "Você não está em nenhuma classificação. O resultado de um contrarrelógio oferece isso.",
  rename: "Renomear",
  name: "Seu nome",
  renamed: "Seu nome foi alterado.",
  forget: "Apagar meu nome e meus tempos",
  forgetSure: "Apagar do servidor para sempre",
  forgotten: "O servidor não guarda mais nada seu.",
};
