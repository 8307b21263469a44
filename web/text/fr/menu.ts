// Translated from the English by a language model.
import type { menu as english } from "../en/menu.ts";
import { count, ordinal } from "./grammar.ts";

const CUPS = ["Bonus", "Tarmac", "Hall", "Fret", "Neige", "Nuit"];
const cupName = (cup: number): string => `Coupe ${CUPS[cup]}`;

export const menu: typeof english = {
  menu: {
    track: "Départs",
    gate: "Porte",
    ownGate: "Toi",
    gateName: (cup, track) => `${"XABCDE"[cup]}${track}`,
    facts: (laps, metres) => `${count(laps, "tour")} · ${Math.round(metres)} m`,
    difficulty: (level) => `Difficulté ${level} sur 5`,
    mode: "Mode",
    modes: { race: "Course rapide", cup: "Coupe", trial: "Chrono", elimination: "Élimination", practice: "Essais" },
    about: {
      race: "Pars en fond de grille et franchis la ligne en tête.",
      cup: "Tous les circuits d’une coupe, pour des points et un trophée.",
      trial: "En solo contre la montre. Ton meilleur tour vaut une médaille.",
      elimination: "À chaque tour, le dernier chariot est débarqué.",
      practice: "Le circuit pour toi, aussi longtemps que tu veux.",
    },
    skill: "Rivaux",
    skills: { easy: "Facile", normal: "Normal", hard: "Difficile", ace: "Élite" },
    carts: "Chariots",
    items: "Objets",
    mixedField: "Chariots variés",
    reverse: "À l’envers",
    mirror: "Miroir",
    showRivals: "Touches des rivaux",
    race: "Départ",
    open: "Ouvrir ton image",
    openHint: "Dessine une boucle dans n’importe quel logiciel et dépose-la ici.",
    drop: "Dépose une image pour y rouler, ou un replay pour le regarder",
  },
  garage: {
    title: "Ton chariot",
    carts: {
      tug: { name: "Tracteur", about: "Bon partout, sur des pneus qui collent. Commence par lui." },
      drifter: { name: "Drifteur", about: "Gros moteur, pneus joueurs. Il prend les virages en crabe." },
      hauler: { name: "Costaud", about: "Long à lancer, rapide une fois parti. Il gagne toutes les bousculades." },
      hover: { name: "Aéro", about: "Il survole l’herbe, la glace et les chewing-gums, mais glisse large en virage." },
      scooter: { name: "Scooter", about: "Vif et agile, mais facile à bousculer." },
      shuttle: { name: "Navette", about: "Taillée pour les lignes droites. Freine tôt avant les virages." },
    },
    ratings: { speed: "Vitesse", pull: "Reprise", grip: "Virage", weight: "Poids" },
  },
  cups: {
    title: "Coupes",
    tab: (cup) => CUPS[cup] ?? "",
    name: cupName,
    round: (cup, round, rounds) => `${cupName(cup)}, ${round} sur ${rounds}`,
    notACup: "Ces circuits ne font partie d’aucune coupe : ce sera une course simple.",
    resume: "Continuer",
    abandon: "Abandonner",
    standings: "Classement",
    points: (points) => count(points, "point"),
    podium: "Podium",
    trophy: (place) => `Trophée de la ${ordinal(place)} place`,
    nextRound: "Course suivante",
    nextCup: "Coupe suivante",
    assisted: "Cette coupe a été courue au ralenti ou avec des réglages modifiés : pas de trophée.",
  },
  trial: {
    medals: { bronze: "Bronze", silver: "Argent", gold: "Or", ace: "Élite" },
    medal: (name) => `Médaille ${/^[AÉO]/.test(name) ? "d’" : "de "}${name.toLowerCase()}`,
    noMedal: "Pas de médaille",
    timing: "Les bots établissent les temps des médailles…",
    noMedals: "Les bots ne bouclent pas ce circuit : il n’a donc pas de médailles.",
    split: "Écart",
  },
  records: {
    record: "Record",
    lap: "Nouveau record du tour",
    total: "Nouveau temps record",
    outdated: { track: "sur un ancien tracé", physics: "avec une ancienne physique" },
    unofficial: "Non homologué",
    why: "Non homologué : les réglages, le cours du temps ou le circuit ont été modifiés.",
  },
};
