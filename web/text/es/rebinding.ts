// Translated from the English by a language model.
import type { rebinding as english } from "../en/rebinding.ts";

export const rebinding: typeof english = {
  device: "Dispositivo",
  kinds: {
    keyboard: "Teclado",
    left: "Mitad izquierda",
    right: "Mitad derecha",
    pad: "Mando",
    touch: "Táctil",
  },
  about: {
    keyboard: "Elige una tecla para cambiarla. Cada acción puede tener dos.",
    half: "Estas teclas manejan un carro cuando dos jugadores comparten el teclado.",
    pad: "Elige un botón para cambiarlo. Cuanto más inclinas el stick, más giras.",
    touch: "Gira con el pulgar izquierdo y usa los pedales con el derecho. Basta con tocar cerca de un botón.",
  },
  noPad: "Aún no hay ningún mando. Conecta uno y pulsa cualquiera de sus botones.",
  padsForbidden: "El navegador no permite usar mandos en esta página. Abre el juego en su propia pestaña.",
  autoThrottle: "Acelerador automático",
  layout: "Disposición",
  halves: "Dos zonas",
  buttons: "Cuatro botones",
  aboutHalves: "El carro acelera solo. Mantén pulsada la mitad izquierda o derecha de la pantalla para girar.",
  rumble: "Vibración",
  headingUp: "La cámara gira con el carro",
  add: "añadir otra",
  remove: "Quitar",
  cancel: "Cancelar",
  defaults: "Restablecer",
  restored: "Se han restablecido los controles.",
  pressKey: (action) => `Pulsa una tecla para «${action}».`,
  pressButton: (action) => `Pulsa un botón o mueve un stick para «${action}».`,
  now: (action, control) => `«${action}» está ahora en ${control}.`,
  reserved: (control) => `Los menús o el navegador necesitan ${control}.`,
};
