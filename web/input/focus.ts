// Moves the focus over whatever is showing, by where things lie on the screen, and works the control that has it.

export interface Step {
  x: number;
  y: number;
}

const CONTROLS = "button, input, select, textarea, summary, a[href], [tabindex]";
/** Being off to one side counts this many times more than being further on. */
const SIDEWAYS_COST = 3;
/** A slider is crossed in at most this many presses. */
const SLIDER_PRESSES = 25;
const SCROLL_PX = 80;

/** Some panels give the keyboard back after every click. */
let lastFocused: HTMLElement | undefined;

function scope(): Element {
  return [...document.querySelectorAll("dialog:modal, [aria-modal=true]")].at(-1) ?? document.body;
}

function controls(): HTMLElement[] {
  const behind = document.querySelector(".board") ? "[inert], .hud:not(.viewer)" : "[inert]";
  return [...scope().querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (each) =>
      // In a group with a roving tab stop, all but one are out of the tab order.
      (each.tabIndex >= 0 || each.matches("[role=radio], [role=tab], [role=option], [role=toolbar] *")) &&
      !each.matches(":disabled, details:not([open]) > :not(summary) *") &&
      !each.closest(behind) &&
      each.getClientRects().length > 0 &&
      getComputedStyle(each).visibility === "visible",
  );
}

function focused(): HTMLElement | undefined {
  return controls().find((each) => each === document.activeElement);
}

function focus(element: HTMLElement | undefined): void {
  lastFocused = element;
  element?.focus({ preventScroll: true });
  // The middle is clear of a board's sticky buttons.
  element?.scrollIntoView({ block: "center", inline: "nearest" });
}

/** Returns whether the focus had to be fetched from nowhere. */
export function recoverFocus(): boolean {
  if (focused()) return false;
  const all = controls();
  const board = all.filter((each) => each.closest(".board"));
  if (lastFocused && all.includes(lastFocused)) focus(lastFocused);
  else focus(all.findLast((each) => each.matches(".primary, .deck .pause-button")) ?? board[0] ?? all[0]);
  return true;
}

/** Those that it lies in, the innermost first. */
function scrollers(element: Element | null): Element[] {
  if (!element) return [];
  const scrolls =
    element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY);
  return [...(scrolls ? [element] : []), ...scrollers(element.parentElement)];
}

function boxOf(control: Element): DOMRect {
  return (control.closest("label") ?? control).getBoundingClientRect();
}

/** Infinite for a box that does not lie that way. */
function cost(from: DOMRect, to: DOMRect, { x, y }: Step): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const dx = to.x + to.width / 2 - (from.x + from.width / 2);
  const dy = to.y + to.height / 2 - (from.y + from.height / 2);
  const [along, aside, overlap] = x
    ? [gapX, gapY, Math.min(from.width, to.width)]
    : [gapY, gapX, Math.min(from.height, to.height)];
  if (dx * x + dy * y <= 0 || along < -overlap / 2) return Infinity;
  return Math.max(0, along) + SIDEWAYS_COST * Math.max(0, aside) + Math.abs(x ? dy : dx) / 100;
}

function neighbour(from: HTMLElement, step: Step): HTMLElement | undefined {
  const start = boxOf(from);
  const around = scrollers(from);
  const inSight = (each: Element, box: DOMRect): boolean =>
    scrollers(each).every((scroller) => {
      const { top, bottom } = scroller.getBoundingClientRect();
      return around.includes(scroller) || (box.bottom > top && box.top < bottom);
    });
  const options = controls().flatMap((each) => {
    const box = boxOf(each);
    const price = cost(start, box, step);
    return price < Infinity && inSight(each, box) ? [{ each, price }] : [];
  });
  options.sort((a, b) => a.price - b.price);
  // A list is followed to its end, past what lies over the part that is scrolled away.
  const listed = step.y ? options.find(({ each }) => around[0]?.contains(each)) : undefined;
  const best = (listed ?? options[0])?.each;
  // A row of choices is entered at the one that is chosen.
  const group = best?.matches("[type=radio]") ? best.closest("[role=radiogroup]") : null;
  const chosen = options.find(({ each }) => each.matches(":checked") && group?.contains(each) && !group.contains(from));
  return chosen && best && step.y && boxOf(chosen.each).top === boxOf(best).top ? chosen.each : best;
}

/** Returns whether it is a control that has more and less. */
function adjust(control: HTMLElement, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    const open = [...control.options].filter((option) => !option.disabled);
    const next = open.at((open.findIndex((option) => option.selected) + by) % open.length);
    if (next) next.selected = true;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    const span = Number(control.max || 100) - Number(control.min);
    const step = control.step === "any" ? span / SLIDER_PRESSES : Number(control.step || 1);
    control.valueAsNumber += by * step * Math.ceil(span / step / SLIDER_PRESSES);
  } else {
    return false;
  }
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** The part that has the focus, or else any that has more to show. */
export function scroll(pixels: number): void {
  const room = (each: Element): boolean =>
    pixels < 0 ? each.scrollTop > 0 : each.scrollTop + each.clientHeight < each.scrollHeight - 1;
  const others = (): Element | undefined =>
    [...scope().querySelectorAll("*")].find((each) => room(each) && scrollers(each)[0] === each);
  (scrollers(document.activeElement).find(room) ?? others())?.scrollBy(0, pixels);
}

export function move(step: Step): void {
  const from = recoverFocus() ? undefined : focused();
  if (!from || (step.x && adjust(from, step.x))) return;
  const to = neighbour(from, step);
  if (to) focus(to);
  else if (step.y) scroll(step.y * SCROLL_PX);
}

export function press(): void {
  const control = recoverFocus() ? undefined : focused();
  if (control instanceof HTMLSelectElement) adjust(control, 1);
  else control?.click();
}
