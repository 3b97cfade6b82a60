// What the page reports: figures, the code behind them, errors and notices.
import { CostLayer } from 'wayvox';
import { element } from './controls';

const NOTICE_MS = 6000;

let noticeTimer: number | undefined;

export function showFigures(figures: Record<string, string>): void {
  const entries = Object.entries(figures).map(([name, value]) => {
    const entry = document.createElement('div');
    entry.appendChild(document.createElement('dt')).textContent = name;
    entry.appendChild(document.createElement('dd')).textContent = value;
    return entry;
  });
  element('figures').replaceChildren(...entries);
}

export function showCode(...lines: string[]): void {
  element('code').textContent = lines.join('\n');
}

export async function copyCode(): Promise<void> {
  try {
    await navigator.clipboard.writeText(element('code').textContent);
    showNotice('The code is copied.');
  } catch {
    // A page that is served over plain HTTP has no clipboard, and a user may deny it.
    getSelection()?.selectAllChildren(element('code'));
    showNotice('The browser does not let this page copy. The code is selected, for you to copy.');
  }
}

/** Shows a remark over the map for a while, or with none clears it. */
export function showNotice(message?: string): void {
  element('notice').textContent = message ?? '';
  clearTimeout(noticeTimer);
  if (message) noticeTimer = window.setTimeout(() => showNotice(), NOTICE_MS);
}

/** Shows a message over the map, or with none clears it. */
export function showError(message?: string): void {
  element('error').textContent = message ?? '';
  element('error').hidden = message === undefined;
}

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

export function formatCost(cost: number): string {
  if (cost === Infinity) return '–';
  return cost.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

export function formatTime(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(2)} s`;
  if (ms >= 0.1) return `${ms.toFixed(ms >= 100 ? 0 : 1)} ms`;
  // Browsers round their clock to 0.1 ms, so a single quick call can seem to take no time.
  return ms > 0 ? `${Math.ceil(ms * 1000)} µs` : '< 0.1 ms';
}

/** Plain data as one would type it. The one cost layer goes by its name. */
export function formatValue(value: unknown): string {
  if (value instanceof CostLayer) return 'danger';
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? `'${value}'` : String(value);
  const entries = Object.entries(value).map(([key, item]) => `${key}: ${formatValue(item)}`);
  return `{ ${entries.join(', ')} }`;
}
