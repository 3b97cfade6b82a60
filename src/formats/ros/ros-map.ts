import { type PointLike2, readCell, readPosition } from '../../core/input/points';
import { bytesOf, type FileInput, hasSignature, textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { readOtherFile } from '../input/other-file';
import type { GridFile } from '../map-file';
import { type RosOptions, runReader, TERRAIN_OPTIONS } from '../options';
import { toGridFile } from '../symbol-grid';
import { decodePng, type Picture, PNG_SIGNATURE } from '../tiles/png-image';
import { type MapDescription, parseDescription } from './map-description';
import { decodePgm, isPgm } from './pgm-image';

/** A ROS occupancy map. Cell `[0, 0]` is the picture's top left pixel. */
export interface RosFile extends GridFile {
  resolution: number;
  pose: [x: number, y: number, yaw: number];
  /** The middle of a cell, in the map frame's metres. */
  toMetres(cell: PointLike2): [x: number, y: number];
  /** The cell that holds a position given in the map frame's metres. It may be off the grid. */
  toCell(metres: PointLike2): [x: number, y: number];
}

/** Occupancy is a percentage, as in the message `OccupancyGrid`. */
const FREE = 0;
const OCCUPIED = 100;
const UNKNOWN = -1;
const NAMES: Partial<Record<number, string>> = { [FREE]: 'free', [OCCUPIED]: 'occupied', [UNKNOWN]: 'unknown' };
const TERRAINS: Partial<Record<number, number>> = { [FREE]: 0, [OCCUPIED]: 1, [UNKNOWN]: 2 };
/** A percentage p between free and occupied blocks as this terrain plus p. */
const PARTLY_OCCUPIED = 100;

/**
 * Reads a ROS occupancy map from its YAML file, and through `readFile` the PGM or PNG that it names. `free` is terrain
 * 0, `occupied` 1 and `unknown` 2. In the modes scale and raw, a percentage p from 1 to 99 is terrain 100 + p.
 * @throws FormatError if a file is broken or beyond a limit.
 */
export function readRosMap(input: FileInput, options: RosOptions = {}): RosFile {
  return runReader(options, [...TERRAIN_OPTIONS, 'readFile'], () => {
    const description = parseDescription(textOf(input));
    const reference = { place: 'image', path: description.image, noun: 'picture' };
    const file = readOtherFile(reference, options, (image) => {
      const { width, height, pixel } = decodePicture(bytesOf(image));
      const cells = new Int32Array(width * height);
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) cells[y * width + x] = occupancyOf(pixel(x, y), description);
      }
      return toGridFile(
        { format: 'ros', width, height, cells, placeOf: (x, y) => `pixel ${x}, ${y}` },
        () => ({
          name: (percent) => NAMES[percent] ?? String(percent),
          meaning: (percent) => TERRAINS[percent] ?? PARTLY_OCCUPIED + percent,
        }),
        options,
      );
    });
    return { ...file, ...frameOf(description, file.size[1]) };
  });
}

function decodePicture(bytes: Uint8Array): Picture {
  if (hasSignature(bytes, PNG_SIGNATURE)) return decodePng(bytes);
  return isPgm(bytes) ? decodePgm(bytes) : fail('offset 0', 'expected a PGM or PNG picture');
}

function occupancyOf(rgba: readonly number[], { mode, negate, freeBelow, occupiedAbove }: MapDescription): number {
  if (rgba[3] < 255) return UNKNOWN;
  const grey = (rgba[0] + rgba[1] + rgba[2]) / 3;
  if (mode === 'raw') return Math.round(grey) <= OCCUPIED ? Math.round(grey) : UNKNOWN;
  const chance = (negate ? grey : 255 - grey) / 255;
  if (chance > occupiedAbove) return OCCUPIED;
  if (chance < freeBelow) return FREE;
  if (mode === 'trinary' || freeBelow === occupiedAbove) return UNKNOWN;
  return Math.round((OCCUPIED * (chance - freeBelow)) / (occupiedAbove - freeBelow));
}

/** The pose is that of the picture's bottom left corner, from which ROS counts rows upwards. */
function frameOf(
  { resolution, pose }: MapDescription,
  height: number,
): Pick<RosFile, 'resolution' | 'pose' | 'toMetres' | 'toCell'> {
  const [originX, originY, yaw] = pose;
  const cos = Math.cos(yaw);
  const sin = Math.sin(yaw);
  return {
    resolution,
    pose,
    toMetres(cell) {
      const [column, row] = readCell(cell, 2, 'cell');
      const right = (column + 0.5) * resolution;
      const up = (height - row - 0.5) * resolution;
      return [originX + right * cos - up * sin, originY + right * sin + up * cos];
    },
    toCell(metres) {
      const [x, y] = readPosition(metres, 2, 'metres');
      const right = (x - originX) * cos + (y - originY) * sin;
      const up = (y - originY) * cos - (x - originX) * sin;
      return [Math.floor(right / resolution), height - 1 - Math.floor(up / resolution)];
    },
  };
}
