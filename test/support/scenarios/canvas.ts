import { cellsOfBox, lastCell } from '../oracle/space';
import { times, type Random } from '../seeded';
import { rowsOf } from './scenario';

/** Terrain being painted, in two or three dimensions. Whatever falls outside is cut off. */
export class Canvas {
  readonly max: number[];
  /** The openings left in walls, as boxes. */
  readonly doors: number[][][] = [];
  private readonly terrains: Uint8Array;

  constructor(
    readonly random: Random,
    readonly size: number[],
  ) {
    this.max = size.map((side) => side - 1);
    this.terrains = new Uint8Array(size.reduce((volume, side) => volume * side));
  }

  get volume(): number {
    return this.terrains.length;
  }

  point(): number[] {
    return this.max.map((high) => this.random.int(0, high));
  }

  fill(min: number[], max: number[], terrain: number): void {
    const [low, high] = this.clip(min, max);
    for (const cell of cellsOfBox(low, high)) this.terrains[this.indexOf(cell)] = terrain;
  }

  door(min: number[], max: number[]): void {
    const [low, high] = this.clip(min, max);
    if (low.some((value, axis) => value > high[axis])) return;
    this.fill(low, high, 0);
    this.doors.push([low, high]);
  }

  /** Gives a share of all cells one of the terrains. */
  sprinkle(share: number, terrains: number[]): void {
    for (let i = 0; i < this.volume; i++) if (this.random.chance(share)) this.terrains[i] = this.random.pick(terrains);
  }

  blocks(count: number, longestSide: number, terrains: number[]): void {
    times(count, () => {
      const min = this.point();
      const max = min.map((low) => low + this.random.int(0, longestSide - 1));
      this.fill(min, max, this.random.pick(terrains));
    });
  }

  /** A hollow box, with a door in its wall or sealed. */
  hut(min: number[], size: number[], hasDoor: boolean): void {
    const max = lastCell(min, size);
    const inside = min.map((low) => low + 1);
    this.fill(min, max, 1);
    this.fill(
      inside,
      max.map((high) => high - 1),
      0,
    );
    const x = this.random.pick([min[0], max[0]]);
    if (hasDoor) this.door([x, ...inside.slice(1)], [x, inside[1] + this.random.int(0, 1), ...inside.slice(2)]);
  }

  rows(min = this.size.map(() => 0), max = this.max): string[] {
    const terrains = cellsOfBox(min, max).map((cell) => this.terrains[this.indexOf(cell)]);
    return rowsOf(terrains, max[0] - min[0] + 1);
  }

  private clip(min: number[], max: number[]): number[][] {
    return [min.map((low) => Math.max(low, 0)), max.map((high, axis) => Math.min(high, this.max[axis]))];
  }

  private indexOf([x, y, z = 0]: number[]): number {
    return x + this.size[0] * (y + this.size[1] * z);
  }
}
