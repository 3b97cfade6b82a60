/** The visits between two pauses. */
const PIECE = 4096;

/** Visits 0, 1, 2 and so on, with a pause after each piece. */
export function* inPieces(count: number, visit: (index: number) => unknown, piece = PIECE): Generator<void, void> {
  for (let first = 0; first < count; first += piece) {
    if (first > 0) yield;
    visitRange(first, Math.min(first + piece, count), visit);
  }
}

function visitRange(first: number, end: number, visit: (index: number) => unknown): void {
  for (let index = first; index < end; index++) visit(index);
}
