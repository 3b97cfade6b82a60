import { CellModel } from './cell-model';

export class GridModel extends CellModel {
  private readonly terrains: Uint8Array;
  private readonly forbidden = new Set<string>();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    super();
    this.terrains = new Uint8Array(width * height);
  }

  /** `undefined` off the map. */
  terrainAt(x: number, y: number): number | undefined {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? this.terrains[y * this.width + x] : undefined;
  }

  set([x, y]: number[], terrain: number): void {
    this.terrains[y * this.width + x] = terrain;
  }

  setMove(from: number[], to: number[], allowed: boolean): void {
    if (allowed) this.forbidden.delete(`${from} ${to}`);
    else this.forbidden.add(`${from} ${to}`);
  }

  allows(x: number, y: number, dx: number, dy: number): boolean {
    return this.forbidden.size === 0 || !this.forbidden.has(`${x},${y} ${x + dx},${y + dy}`);
  }
}
