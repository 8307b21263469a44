// Translated from the English by a language model.
import type { menu as english } from "../en/menu.ts";
import { count, ordinal } from "./grammar.ts";

const CUPS = ["Extra", "Pista", "Terminal", "Carga", "Nieve", "Noche"];
const cupName = (cup: number): string => `Copa ${CUPS[cup]}`;

export const menu: typeof english = {
  menu: {
    track: "Salidas",
    gate: "Puerta",
    ownGate: "Tú",
    gateName: (cup, track) => `${"XABCDE"[cup]}${track}`,
    facts: (laps, metres) => `${count(laps, "vuelta")} · ${Math.round(metres)} m`,
    difficulty: (level) => `Dificultad ${level} de 5`,
    mode: "Modo",
    modes: { race: "Carrera", cup: "Copa", trial: "Contrarreloj", elimination: "Eliminación", practice: "Práctica" },
    about: {
      race: "Sal desde atrás y cruza la meta antes que nadie.",
      cup: "Todos los circuitos de una copa, por puntos y un trofeo.",
      trial: "A solas contra el crono. Tu mejor vuelta gana una medalla.",
      elimination: "En cada vuelta, el último carro se queda en tierra.",
      practice: "El circuito para ti, todo el tiempo que quieras.",
    },
    skill: "Rivales",
    skills: { easy: "Fácil", normal: "Normal", hard: "Difícil", ace: "As" },
    carts: "Carros",
    items: "Objetos",
    mixedField: "Carros variados",
    reverse: "Al revés",
    mirror: "Espejo",
    showRivals: "Teclas de los rivales",
    race: "A correr",
    open: "Abrir una imagen tuya",
    openHint: "Dibuja un circuito cerrado en cualquier programa y suéltalo aquí.",
    drop: "Suelta una imagen para correr en ella, o una repetición para verla",
  },
  garage: {
    title: "Tu carro",
    carts: {
      tug: { name: "Tractor", about: "Vale para todo y se pega al suelo. Empieza por aquí." },
      drifter: { name: "Derrapador", about: "Mucho motor y poco agarre. Toma las curvas de lado." },
      hauler: { name: "Mula", about: "Le cuesta arrancar, pero luego vuela. Gana todos los empujones." },
      hover: { name: "Flotador", about: "Flota sobre hierba, hielo y chicle, y se abre en las curvas." },
      scooter: { name: "Patinete", about: "Sale rápido y es ágil, pero cualquiera lo aparta." },
      shuttle: { name: "Lanzadera", about: "Hecha para las rectas. Frena pronto en las curvas." },
    },
    ratings: { speed: "Velocidad", pull: "Empuje", grip: "Giro", weight: "Peso" },
  },
  cups: {
    title: "Copas",
    tab: (cup) => CUPS[cup] ?? "",
    name: cupName,
    round: (cup, round, rounds) => `${cupName(cup)}, ${round} de ${rounds}`,
    notACup: "Estos circuitos no son de ninguna copa, así que será una carrera suelta.",
    resume: "Continuar",
    abandon: "Abandonar",
    standings: "Clasificación",
    points: (points) => count(points, "punto"),
    podium: "Podio",
    trophy: (place) => `Trofeo por la ${ordinal(place)} posición`,
    nextRound: "Siguiente carrera",
    nextCup: "Siguiente copa",
    assisted: "Esta copa se corrió ralentizada o con otros reglajes, así que no da trofeo.",
  },
  trial: {
    medals: { bronze: "Bronce", silver: "Plata", gold: "Oro", ace: "As" },
    medal: (name) => `Medalla de ${name.toLowerCase()}`,
    noMedal: "Sin medalla",
    timing: "Los bots están marcando los tiempos de las medallas…",
    noMedals: "Los bots no logran dar una vuelta aquí, así que no hay medallas.",
    split: "Parcial",
  },
  records: {
    record: "Récord",
    lap: "Nuevo récord de vuelta",
    total: "Nuevo tiempo récord",
    outdated: { track: "en un trazado anterior", physics: "con la física anterior" },
    unofficial: "No homologado",
    why: "No cuenta como récord: se cambiaron los reglajes, el paso del tiempo o el circuito.",
  },
};
