// Translated from the English by a language model.
import type { tools as english } from "../en/tools.ts";
import { count, number } from "./grammar.ts";

export const tools: typeof english = {
  bench: {
    title: "Bancada de ajustes",
    speed: "Tempo",
    speeds: { "1": "Real", "0.5": "1/2", "0.25": "1/4", "0.1": "1/10" },
    freeze: "Congelar",
    step: "Um passo",
    overlays: {
      bodies: "Corpos",
      wallSamples: "Pontos do muro",
      tyreForces: "Forças dos pneus",
      gates: "Portões",
      botTargets: "Alvos dos bots",
    },
    search: "Buscar um valor",
    nothingFound: "Nenhum valor tem essas palavras.",
    range: (low, high, unit) => `de ${number(low)} a ${number(high)} (${unit})`,
    changes: (n) => count(n, "alterado"),
    undo: (name) => `Restaurar ${name}`,
    curve: "Aderência conforme a derrapagem: arraste um ponto",
    load: "Carregar INI",
    save: "Salvar INI",
    defaults: "Padrão",
    fileName: "tuning.ini",
    loaded: (file) => `${file} carregado.`,
    tooLarge: (file, kilobytes) => `${file} tem mais de ${kilobytes} KB, então não é um arquivo de ajustes.`,
    reminder: "Ajustes alterados: sem recordes.",
  },
  inspector: {
    hint: "A linha amarela é a volta. Se estiver errada, clique no asfalto certo ou arraste mais ou menos ao longo da volta.",
    ask: "A volta é esta?",
    otherLap: (n) => `Outra volta ${n}`,
    afresh: "Primeira leitura",
    asArt: "Correr sobre a própria imagem",
    drawOver: "Desenhar por cima",
    title: "Inspeção",
    open: (problems) => (problems > 0 ? `Inspecionar: ${count(problems, "problema")}` : "Inspecionar pista"),
    picture: "A imagem da pista. Clique no asfalto para escolhê-lo.",
    severities: { error: "Erro", warning: "Aviso" },
    at: (x, y) => `em ${Math.round(x)}, ${Math.round(y)}`,
    clean: "Nada a declarar.",
    drive: "Para a pista",
    testDrive: "Testar",
  },
};
