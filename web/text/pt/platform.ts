// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const platform: Catalogue["platform"] = {
  fullScreen: "Tela cheia",
  leaveFullScreen: "Sair da tela cheia",
  licences: "Licenças de terceiros",
  partMissing: "Não foi possível carregar uma parte do jogo. Verifique a conexão.",
  maybeUpdated: "Se o jogo acabou de ser atualizado, recarregue a página.",
};
