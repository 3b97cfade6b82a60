/** A colour's red, green and blue in one number, as in `0xrrggbb`. */
export function packColour(red: number, green: number, blue: number): number {
  return (red << 16) | (green << 8) | blue;
}

/** A packed colour as legends spell it: `#rrggbb`, in lower case. */
export function colourName(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
