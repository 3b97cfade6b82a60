// What the page says in words: why there is no game, and why a click did nothing.
import { element } from './hud';

/** The gravest first. */
const TROUBLES = ['connection', 'graphics', 'silence', 'loading'] as const;
const HINT_MS = 2500;

type Trouble = (typeof TROUBLES)[number];

const troubles: Partial<Record<Trouble, string>> = {};
let hintTimer: number | undefined;

/** Reports a trouble or, given no notice, that it is over. The gravest is shown in the middle of the window. */
export function report(trouble: Trouble, notice?: string): void {
  if (troubles[trouble] === notice) return;
  troubles[trouble] = notice;
  const gravest = TROUBLES.map((each) => troubles[each]).find(Boolean);
  element('status').hidden = gravest === undefined;
  element('status').textContent = gravest ?? '';
}

/** Shows a remark over the tools for a moment. */
export function showHint(hint: string): void {
  element('hint').textContent = hint;
  clearTimeout(hintTimer);
  hintTimer = window.setTimeout(() => (element('hint').textContent = ''), HINT_MS);
}
