/** When a path may take a diagonal step, by the walls in the two cells beside that step. */
export enum DiagonalMovement {
  Always = 1,
  Never = 2,
  IfAtMostOneObstacle = 3,
  OnlyWhenNoObstacles = 4,
}

// An enum also maps its numbers back to their names, which code that lists the four modes does not expect.
for (const mode of [1, 2, 3, 4]) Reflect.deleteProperty(DiagonalMovement, mode);

/** How many of the two cells beside a diagonal step must be open: 3 for never, and `undefined` for an unknown mode. */
export function openSidesNeeded(mode: unknown): number | undefined {
  switch (mode) {
    case DiagonalMovement.Always:
      return 0;
    case DiagonalMovement.IfAtMostOneObstacle:
      return 1;
    case DiagonalMovement.OnlyWhenNoObstacles:
      return 2;
    case DiagonalMovement.Never:
      return 3;
  }
  return undefined;
}
