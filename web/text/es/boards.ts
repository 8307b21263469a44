// Translated from the English by a language model. No native speaker has reviewed it.
import type { boards as english } from "../en/boards.ts";

export const boards: typeof english = {
  offer:
    "¿Subir tu tiempo a la clasificación? Tu nombre y esta carrera van al servidor, igual que tus próximas contrarrelojes.",
  agree: "Enviar mi tiempo",
  standing: (rank, total, top) => `Puesto ${rank} de ${total} · mejor ${top} %`,
  race: (name) => `Retar a ${name}`,
  report: (name) => `Denunciar el nombre ${name}`,
  reported: "Se ha denunciado el nombre.",
  copyLink: "Copiar un enlace a mi carrera",
  empty: "Aún no hay tiempos. Marca el primero.",
  anyCart: "Todos los carros",
  cart: "Carro",
  yesterday: "Ganadores de ayer",
  unreachable: "No se llega a la clasificación.",
  waiting: "Tu tiempo se enviará cuando se llegue al servidor.",
  refused: (why) => `El servidor lo ha rechazado: ${why}`,
  gone: "Esa carrera ya no figura. Puede que se haya mejorado.",
  notJoined: "No estás en ninguna clasificación. Los resultados de una contrarreloj lo ofrecen.",
  rename: "Cambiar nombre",
  name: "Tu nombre",
  renamed: "Se ha cambiado tu nombre.",
  forget: "Borrar mi nombre y mis tiempos",
  forgetSure: "Borrarlos del servidor para siempre",
  forgotten: "El servidor ya no guarda nada tuyo.",
};
