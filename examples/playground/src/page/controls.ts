// Reads and wires the page's controls. Their defaults and ranges are in index.html.

export function element<Type extends HTMLElement = HTMLInputElement>(id: string): Type {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no element "${id}"`);
  return found as Type;
}

export function choiceOf<Choice extends string>(id: string): Choice {
  return element(id).value as Choice;
}

export function numberOf(id: string): number {
  return Number(element(id).value);
}

/** Shows each slider's value beside it. */
export function labelSliders(): void {
  for (const slider of document.querySelectorAll<HTMLInputElement>('#controls [type=range]')) {
    const label = document.createElement('output');
    label.value = slider.value;
    slider.after(label);
    slider.addEventListener('input', () => (label.value = slider.value));
  }
}

/** Marks a scene's tab, and hides whatever concerns only other scenes. */
export function showControlsOf(scene: string): void {
  document.body.dataset.scene = scene;
  for (const tab of document.querySelectorAll<HTMLAnchorElement>('nav a')) {
    tab.ariaCurrent = String(tab.hash === `#${scene}`);
  }
  for (const part of document.querySelectorAll('[data-scenes]')) {
    part.classList.toggle('elsewhere', !part.matches(`[data-scenes~=${scene}]`));
  }
  // A brush that this scene does not offer must not stay in hand.
  if (document.querySelector('label.elsewhere [name=tool]:checked')) element('pan').checked = true;
}
