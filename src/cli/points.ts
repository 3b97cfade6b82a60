import { STORE } from '../core/map/store';
import { quote } from '../formats/input/printable';
import { InputError } from './input-error';
import type { OpenMap } from './map-types';

/** A cell, a voxel or a waypoint. */
export type Point = readonly number[] | number;

const FORMS = { grid: 'X,Y', voxels: 'X,Y,Z', graph: 'a node number' };

/** Translates between a map's points and its file's own, which may start below 0 or, on a graph, at 1. */
export class FilePoints {
  /** What the file adds to each coordinate of the map. */
  private readonly shift: readonly number[];
  /** The file's coordinates of the map's first and last points. */
  private readonly first: readonly number[];
  private readonly last: readonly number[];

  constructor(private readonly map: OpenMap) {
    if (map.kind === 'voxels') {
      this.shift = [0, 0, 0];
      ({ min: this.first, max: this.last } = map.map[STORE]);
    } else {
      this.shift = this.first = map.kind === 'grid' ? map.origin : [map.firstNode];
      this.last = this.first.map((start, axis) => start + map.size[axis] - 1);
    }
  }

  /** The map's point for the text of a flag. A position may be fractional, and may lie on the map's far rim. */
  parse(flag: string, text: string, isPosition = false): Point {
    const parts = text
      .replace(/^\s*[[(]|[\])]\s*$/g, '')
      .trim()
      .split(/\s*,\s*|\s+/);
    const pattern = isPosition ? /^[+-]?(\d+(\.\d*)?|\.\d+)$/ : /^[+-]?\d+$/;
    if (parts.length !== this.first.length || !parts.every((part) => pattern.test(part))) {
      const form = FORMS[this.map.kind] + (this.map.kind === 'graph' || isPosition ? '' : ' in whole numbers');
      throw new InputError(`${this.map.file}: ${flag} takes ${form} on this map, not ${quote(text)}`);
    }
    return this.fromFile(`${this.map.file}: ${flag}`, parts.map(Number), isPosition);
  }

  /** The map's point for the file's coordinates. `where` opens the refusal of one that is outside the map. */
  fromFile(where: string, coordinates: readonly number[], isPosition = false): Point {
    const { first } = this;
    const last = isPosition ? this.last.map((value) => value + 1) : this.last;
    if (coordinates.some((value, axis) => value < first[axis] || value > last[axis])) {
      const axes = this.map.kind === 'graph' ? ['nodes'] : ['x', 'y', 'z'];
      const ranges = first.map((start, axis) => `${axes[axis]} ${start} to ${last[axis]}`).join(', ');
      throw new InputError(`${where} ${coordinates.join(',')} is outside the map (${ranges})`);
    }
    const point = coordinates.map((value, axis) => value - this.shift[axis]);
    return this.map.kind === 'graph' ? point[0] : point;
  }

  toFile(point: Point): Point {
    return typeof point === 'number' ? point + this.shift[0] : point.map((value, axis) => value + this.shift[axis]);
  }

  /** A map's point as the user would type it. */
  show(point: Point): string {
    // Moving a fraction to the file's origin may leave noise in its last digits.
    return String([this.toFile(point)].flat().map((value) => Number(value.toFixed(9))));
  }
}
