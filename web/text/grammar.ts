// Numbers and plurals, by the rules that the browser has for each language.

export interface Grammar {
  /** Grouped, with at most `decimals` decimals: "12,345.6" or "12.345,6". */
  number(n: number, decimals?: number): string;
  /** "1 lap", "3 laps". Without `many`, the plural takes an s. */
  count(n: number, one: string, many?: string): string;
}

export function grammarOf(locale: string): Grammar {
  const plurals = new Intl.PluralRules(locale);
  const formats: Intl.NumberFormat[] = [];
  const number = (n: number, decimals = 3): string => {
    formats[decimals] ??= new Intl.NumberFormat(locale, { maximumFractionDigits: decimals });
    return formats[decimals].format(n);
  };
  return { number, count: (n, one, many = `${one}s`) => `${number(n)} ${plurals.select(n) === "one" ? one : many}` };
}
