/** The number of the step that is under way, or else of the last. It starts well above the zeros of new records. */
export let now = 1024;

export function tick(): void {
  now++;
}
