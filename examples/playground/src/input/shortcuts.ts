/** Lets a key click whichever control names it in `aria-keyshortcuts`, wherever the focus is but in a box of text. */
export function watchShortcuts(): void {
  addEventListener('keydown', (event) => {
    const keys = nameOf(event);
    const isTyping = event.target instanceof Element && event.target.matches('[type=text]');
    // A list takes plain keys to find an entry.
    const isSeeking = event.target instanceof HTMLSelectElement && !keys.startsWith('Control');
    if (isTyping || isSeeking || event.altKey) return;
    const controls = [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]:not(.elsewhere *)')];
    const control = controls.find((each) => each.getAttribute('aria-keyshortcuts')!.split(' ').includes(keys));
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}

/** Shift counts only beside Control, since some keyboards need it for a digit or a sign. */
function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key === '+' ? 'Plus' : key.toUpperCase();
  return ctrlKey || metaKey ? `Control+${shiftKey ? 'Shift+' : ''}${name}` : name;
}
