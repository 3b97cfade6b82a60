import { colourName } from '../colour-name';
import { bytesOf, type FileInput } from '../input/file-input';
import { fail } from '../input/format-error';
import { checkLimit, LIMITS } from '../input/limits';
import { assignTerrains, OPEN } from '../legend';
import type { Legend, VoxelFile } from '../map-file';
import { type MagicaVoxelOptions, runReader, TERRAIN_OPTIONS } from '../options';
import { sparseBox } from './sparse-box';
import { readVoxChunks } from './vox-chunks';
import { along, placeAlone, type Placement, placeScene } from './vox-scene';

const AXES = [0, 1, 2];

/**
 * Reads a MagicaVoxel model or scene (.vox), turned so that y is up, into the box around its visible models.
 * A voxel's terrain is its index in the palette, or the lowest in use with the same colour.
 * @throws FormatError if the file is broken or beyond a limit.
 */
export function readMagicaVoxel(input: Exclude<FileInput, string>, options: MagicaVoxelOptions = {}): VoxelFile {
  return runReader(options, [...TERRAIN_OPTIONS, 'frame'], () => {
    const content = readVoxChunks(bytesOf(input));
    const isScene = content.nodes.size > 0;
    const frames = isScene ? 1 : content.models.length;
    const { frame = 0 } = options;
    if (frame >= frames) fail(undefined, `there is no frame ${frame}; the last is ${frames - 1}`);
    const placements = isScene ? placeScene(content) : [placeAlone(content.models[frame])];
    if (placements.length === 0) fail(undefined, 'everything in the scene is hidden');
    const { place } = placements[0].model;
    const voxelCount = placements.reduce((count, { model }) => count + model.voxels.length / 4, 0);
    checkLimit(place, voxelCount, LIMITS.placedVoxels, 'placed voxels');

    const { terrainOfIndex, legend } = terrainsOf(placements, content.palette, options);
    const { min, size } = boundsOf(placements);
    const map = sparseBox(place, size, (visit) => {
      const voxel = [0, 0, 0];
      for (const { model, transform } of placements) {
        for (let at = 0; at < model.voxels.length; at += 4) {
          const terrain = terrainOfIndex[model.voxels[at + 3]];
          if (terrain === OPEN) continue;
          for (const axis of AXES) voxel[axis] = along(axis, transform, model.voxels, at) - min[axis];
          visit(model.place, voxel, terrain);
        }
      }
    });
    return { kind: 'voxels', format: 'vox', map, legend, size, frames };
  });
}

function terrainsOf(
  placements: Placement[],
  palette: number[],
  options: MagicaVoxelOptions,
): { terrainOfIndex: number[]; legend: Legend } {
  const used = new Uint8Array(palette.length);
  for (const { voxels } of new Set(placements.map(({ model }) => model))) {
    for (let at = 3; at < voxels.length; at += 4) used[voxels[at]] = 1;
  }
  const inUse = (index: number): boolean => index > 0 && used[index] === 1;
  const colours = new Set(palette.filter((_, index) => inUse(index)));
  const meaning = (colour: number): number => palette.findIndex((other, index) => other === colour && inUse(index));
  const { terrains, legend } = assignTerrains(colours, { meaning, name: colourName }, options);
  const terrainOfIndex = palette.map((colour, index) => (inUse(index) ? (terrains.get(colour) ?? OPEN) : OPEN));
  return { terrainOfIndex, legend };
}

function boundsOf(placements: Placement[]): { min: number[]; size: VoxelFile['size'] } {
  const min = [Infinity, Infinity, Infinity];
  const max = [-Infinity, -Infinity, -Infinity];
  for (const { model, transform } of placements) {
    for (const corner of [[0, 0, 0], model.size.map((length) => length - 1)]) {
      for (const axis of AXES) {
        min[axis] = Math.min(min[axis], along(axis, transform, corner));
        max[axis] = Math.max(max[axis], along(axis, transform, corner));
      }
    }
  }
  return { min, size: [max[0] - min[0] + 1, max[1] - min[1] + 1, max[2] - min[2] + 1] };
}
