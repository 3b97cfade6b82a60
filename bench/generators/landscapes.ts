// Worlds to walk in.
import type { Voxel } from '../harness/query';
import { AIR, Blocks, STONE } from './blocks';
import type { Random } from './random';

/** Rolling ground with some cliffs, and tree trunks. */
export function hills(size: Voxel, random: Random): Blocks {
  const blocks = new Blocks(size);
  const [broad, fine] = [smoothNoise(48, random), smoothNoise(12, random)];
  for (let z = 0; z < size[2]; z++) {
    for (let x = 0; x < size[0]; x++) {
      const ground = Math.floor(size[1] / 4 + 24 * broad(x, z) + 8 * fine(x, z));
      blocks.fill([x, 0, z], [x, ground + (random.chance(0.01) ? 5 : 0), z], STONE);
    }
  }
  return blocks;
}

/** Solid rock, crossed by winding tunnels that rise, fall and meet. */
export function caves(size: Voxel, random: Random): Blocks {
  const blocks = new Blocks(size);
  blocks.data.fill(STONE);
  for (let tunnel = 0; tunnel < (size[0] * size[2]) / 500; tunnel++) {
    let [x, y, z] = size.map((side) => random.below(side));
    let heading = random.next() * 2 * Math.PI;
    let slope = 0;
    const radius = random.between(1, 3);
    for (let step = 0; step < 200; step++) {
      heading += 0.6 * (random.next() - 0.5);
      slope = 0.9 * slope + 0.4 * (random.next() - 0.5);
      x += Math.cos(heading);
      z += Math.sin(heading);
      y = Math.min(Math.max(y + slope, 1), size[1] - 8);
      const [atX, floor, atZ] = [x, y, z].map(Math.round);
      blocks.fill([atX - radius, floor, atZ - radius], [atX + radius, floor + radius + 2, atZ + radius], AIR);
    }
  }
  return blocks;
}

const GROUND = 3;
const STOREY = 4;

/** Flat streets between houses of up to five storeys. */
export function buildings(size: Voxel, random: Random): Blocks {
  const blocks = new Blocks(size);
  const plot = 24;
  blocks.fill([0, 0, 0], [size[0], GROUND, size[2]], STONE);
  for (let z = 0; z + plot <= size[2]; z += plot) {
    for (let x = 0; x + plot <= size[0]; x += plot) {
      if (random.chance(0.85)) addHouse(blocks, x + 2, z + 2, random);
    }
  }
  return blocks;
}

/** Two rooms a storey, a front and a back door, and stairs along the north and south walls in turn. */
function addHouse(blocks: Blocks, west: number, north: number, random: Random): void {
  const [east, south] = [west + random.between(14, 19), north + random.between(10, 19)];
  const floors = Array.from({ length: random.between(1, 5) }, (_, storey) => GROUND + STOREY * storey);
  const addDoor = (x: number, floor: number): void => {
    const z = random.between(north + 2, south - 2);
    blocks.fill([x, floor + 1, z], [x, floor + 2, z], AIR);
  };
  for (const floor of floors) {
    blocks.hollowBox([west, floor, north], [east, floor + STOREY, south]);
    blocks.fill([west + 8, floor, north], [west + 8, floor + STOREY, south], STONE);
    addDoor(west + 8, floor);
  }
  addDoor(west, GROUND);
  addDoor(east, GROUND);
  for (const [storey, floor] of floors.slice(0, -1).entries()) {
    const z = storey % 2 === 0 ? north + 1 : south - 1;
    blocks.fill([west + 2, floor + STOREY, z], [west + STOREY, floor + STOREY, z], AIR);
    for (let step = 1; step <= STOREY; step++) {
      blocks.fill([west + 1 + step, floor, z], [west + 1 + step, floor + step, z], STONE);
    }
  }
}

/** Random heights from 0 to 1 at every `pitch` blocks, blended in between. */
function smoothNoise(pitch: number, random: Random): (x: number, z: number) => number {
  const period = 64;
  const knots = Array.from({ length: period * period }, () => random.next());
  const knot = (column: number, row: number): number => knots[(row % period) * period + (column % period)];
  const blend = (from: number, to: number, share: number): number => from + (to - from) * share ** 2 * (3 - 2 * share);
  return (x, z) => {
    const [column, row] = [Math.floor(x / pitch), Math.floor(z / pitch)];
    const near = blend(knot(column, row), knot(column + 1, row), x / pitch - column);
    const far = blend(knot(column, row + 1), knot(column + 1, row + 1), x / pitch - column);
    return blend(near, far, z / pitch - row);
  };
}
