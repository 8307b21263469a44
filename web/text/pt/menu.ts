// Translated from the English by a language model.
import type { menu as english } from "../en/menu.ts";
import { count, ordinal } from "./grammar.ts";

const CUPS = ["Extra", "Pátio", "Saguão", "Carga", "Neve", "Noite"];
const cupName = (cup: number): string => `Copa ${CUPS[cup]}`;

export const menu: typeof english = {
  menu: {
    track: "Partidas",
    gate: "Portão",
    ownGate: "Seu",
    gateName: (cup, track) => `${"XABCDE"[cup]}${track}`,
    facts: (laps, metres) => `${count(laps, "volta")} · ${Math.round(metres)} m`,
    difficulty: (level) => `Dificuldade ${level} de 5`,
    mode: "Modo",
    modes: { race: "Corrida", cup: "Copa", trial: "Contrarrelógio", elimination: "Eliminação", practice: "Treino" },
    about: {
      race: "Largue lá atrás e receba a bandeirada antes de todos.",
      cup: "Todas as pistas de uma copa, valendo pontos e um troféu.",
      trial: "Só você e o relógio. Sua melhor volta vale medalha.",
      elimination: "A cada volta, o último carrinho perde o voo.",
      practice: "A pista só para você, pelo tempo que quiser.",
    },
    skill: "Rivais",
    skills: { easy: "Fácil", normal: "Normal", hard: "Difícil", ace: "Ás" },
    carts: "Carrinhos",
    items: "Itens",
    mixedField: "Carrinhos variados",
    reverse: "Ao contrário",
    mirror: "Espelho",
    showRivals: "Teclas dos rivais",
    race: "Correr",
    open: "Abrir uma imagem sua",
    openHint: "Desenhe um circuito fechado em qualquer programa e solte-o aqui.",
    drop: "Solte uma imagem para correr nela, ou um replay para assistir",
  },
  garage: {
    title: "Seu carrinho",
    carts: {
      tug: { name: "Trator", about: "Pau para toda obra, com pneus que grudam. Comece por ele." },
      drifter: { name: "Derrapador", about: "Motor forte, pneus soltos. Faz as curvas de lado." },
      hauler: { name: "Cargueiro", about: "Demora a embalar, mas depois voa. Ganha qualquer empurra-empurra." },
      hover: { name: "Flutuador", about: "Flutua sobre grama, gelo e chiclete, e abre demais nas curvas." },
      scooter: { name: "Patinete", about: "Arranca rápido e é ágil, mas qualquer um o empurra." },
      shuttle: { name: "Expresso", about: "Feito para as retas. Freie cedo nas curvas." },
    },
    ratings: { speed: "Velocidade", pull: "Arranque", grip: "Curva", weight: "Peso" },
  },
  cups: {
    title: "Copas",
    tab: (cup) => CUPS[cup] ?? "",
    name: cupName,
    round: (cup, round, rounds) => `${cupName(cup)}, ${round} de ${rounds}`,
    notACup: "Estas pistas não são de nenhuma copa, então será uma corrida avulsa.",
    resume: "Continuar",
    abandon: "Desistir",
    standings: "Classificação",
    points: (points) => count(points, "ponto"),
    podium: "Pódio",
    trophy: (place) => `Troféu de ${ordinal(place)} lugar`,
    nextRound: "Próxima corrida",
    nextCup: "Próxima copa",
    assisted: "Esta copa foi disputada com o jogo mais lento ou com outros ajustes, por isso não dá troféu.",
  },
  trial: {
    medals: { bronze: "Bronze", silver: "Prata", gold: "Ouro", ace: "Ás" },
    medal: (name) => `Medalha de ${name.toLowerCase()}`,
    noMedal: "Sem medalha",
    timing: "Os bots estão marcando os tempos das medalhas…",
    noMedals: "Os bots não completam uma volta aqui, então não há medalhas.",
    split: "Parcial",
  },
  records: {
    record: "Recorde",
    lap: "Novo recorde de volta",
    total: "Novo tempo recorde",
    outdated: { track: "em um traçado antigo", physics: "com a física antiga" },
    unofficial: "Não vale recorde",
    why: "Não vale recorde: os ajustes, o ritmo do tempo ou a pista foram alterados.",
  },
};
