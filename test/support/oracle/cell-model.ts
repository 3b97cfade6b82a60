import { cellsOfBox, lastCell, NO_HEADING, samePoint, terrainCost, type Costs, type Move, type Truth } from './space';

interface Link {
  from: number[];
  to: number[];
  cost: number;
  terrain?: number;
}

/** What the models of grids and voxel worlds share. Edits have the names and arguments of the real maps'. */
export abstract class CellModel {
  links: Link[] = [];

  abstract set(cell: number[], terrain: number): void;

  fill(min: number[], max: number[], terrain: number): void {
    for (const cell of cellsOfBox(min, max)) this.set(cell, terrain);
  }

  write(min: number[], size: number[], data: ArrayLike<number>): void {
    cellsOfBox(min, lastCell(min, size)).forEach((cell, index) => this.set(cell, data[index]));
  }

  link(
    a: number[],
    b: number[],
    { cost, oneWay, terrain }: { cost: number; oneWay?: boolean; terrain?: number },
  ): void {
    this.links.push({ from: a, to: b, cost, terrain });
    if (!oneWay) this.links.push({ from: b, to: a, cost, terrain });
  }

  unlink(a: number[], b: number[]): void {
    const joins = (link: Link, from: number[], to: number[]) => samePoint(link.from, from) && samePoint(link.to, to);
    this.links = this.links.filter((link) => !joins(link, a, b) && !joins(link, b, a));
  }

  linkMoves(from: number[], stands: (place: number[]) => Truth, costs: Costs | undefined): Move[] {
    const factorOf = ({ terrain }: Link) => (terrain === undefined ? 1 : terrainCost(costs, terrain));
    return this.links
      .filter((link) => samePoint(link.from, from) && factorOf(link) < Infinity)
      .map((link) => ({
        to: link.to,
        cost: link.cost * factorOf(link),
        legal: stands(link.to),
        isLink: true,
        heading: NO_HEADING,
      }));
  }
}
