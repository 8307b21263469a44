// Translated from the English by a language model.
import type { rebinding as english } from "../en/rebinding.ts";

export const rebinding: typeof english = {
  device: "Dispositivo",
  kinds: {
    keyboard: "Teclado",
    left: "Metade esquerda",
    right: "Metade direita",
    pad: "Controle",
    touch: "Toque",
  },
  about: {
    keyboard: "Escolha uma tecla para trocá-la. Cada ação pode ter duas.",
    half: "Estas teclas guiam um carrinho quando dois jogadores dividem o teclado.",
    pad: "Escolha um botão para trocá-lo. Quanto mais você inclina o analógico, mais vira.",
    touch: "Vire com o polegar esquerdo e use os pedais com o direito. Basta tocar perto de um botão.",
  },
  noPad: "Nenhum controle ainda. Conecte um e aperte qualquer botão dele.",
  padsForbidden: "O navegador não permite controles nesta página. Abra o jogo em uma aba própria.",
  autoThrottle: "Acelerador automático",
  layout: "Disposição",
  halves: "Duas zonas",
  buttons: "Quatro botões",
  aboutHalves: "O carrinho acelera sozinho. Segure a metade esquerda ou direita da tela para virar.",
  rumble: "Vibração",
  headingUp: "A câmera gira com o carrinho",
  add: "adicionar outra",
  remove: "Remover",
  cancel: "Cancelar",
  defaults: "Padrão",
  restored: "Os controles padrão voltaram.",
  pressKey: (action) => `Aperte uma tecla para “${action}”.`,
  pressButton: (action) => `Aperte um botão ou mova um analógico para “${action}”.`,
  now: (action, control) => `“${action}” agora está em ${control}.`,
  reserved: (control) => `Os menus ou o navegador precisam de ${control}.`,
};
