import { VoxelWorld } from '../../voxel/map/voxel-world';
import { ByteReader } from '../input/byte-reader';
import { bytesOf, type FileInput, hasSignature } from '../input/file-input';
import { fail } from '../input/format-error';
import { inflate } from '../input/inflate';
import { checkBoxSize } from '../input/limits';
import { assignTerrains, OPEN, SOLID } from '../legend';
import type { VoxelFile } from '../map-file';
import { runReader, TERRAIN_OPTIONS, type TerrainOptions } from '../options';

export const MTS_SIGNATURE = 'MTSM';

const NEWEST_VERSION = 4;
const AIR = 'air';
/** Unpacked, a schematic has two bytes of name id for each node, then a byte of chance for each, then one of turn. */
const NODE_BYTES = 4;

interface Header {
  version: number;
  size: VoxelFile['size'];
  layerChances: Uint8Array | undefined;
  names: string[];
}

/**
 * Reads a Luanti (Minetest) schematic (.mts). Air is open, and each other node name gets a terrain of its own.
 * A node that is placed by chance counts as there; one that is never placed counts as air. A layer that is never
 * placed is left out, and those above it come down.
 * @throws FormatError if the file is broken or beyond a limit.
 */
export function readLuantiSchematic(input: Exclude<FileInput, string>, options: TerrainOptions = {}): VoxelFile {
  return runReader(options, TERRAIN_OPTIONS, () => {
    const bytes = bytesOf(input);
    if (!hasSignature(bytes, MTS_SIGNATURE)) fail('offset 0', 'this is not a Luanti schematic: "MTSM" is missing');
    const reader = new ByteReader(bytes, 'big-endian', MTS_SIGNATURE.length);
    const { version, size, layerChances, names } = readHeader(reader);
    const count = size[0] * size[1] * size[2];
    const { place } = reader;
    const nodes = inflate(place, reader.bytes(reader.remaining, 'the nodes'), count * NODE_BYTES);

    const meaning = (name: string): number => (name === AIR || name === 'ignore' ? OPEN : SOLID);
    const { terrains, legend } = assignTerrains(new Set([AIR, ...names]), { meaning }, options);
    const terrainOfId = names.map((name) => terrains.get(name) ?? OPEN);
    const data = new Uint8Array(count).fill(legend[AIR]);
    const [width, height, depth] = size;
    const placedLayers = Array.from({ length: height }, (_, y) => y).filter(
      (y) => !layerChances || !isNeverPlaced(version, layerChances[y]),
    );
    for (let z = 0; z < depth; z++) {
      placedLayers.forEach((y, placedY) => {
        for (let x = 0; x < width; x++) {
          const index = (z * height + y) * width + x;
          const id = (nodes[2 * index] << 8) | nodes[2 * index + 1];
          if (id >= names.length) fail(place, `node ${index} has the id ${id}, but there are ${names.length} names`);
          if (isNeverPlaced(version, nodes[2 * count + index])) continue;
          data[(z * height + placedY) * width + x] = terrainOfId[id];
        }
      });
    }
    const map = new VoxelWorld({ size });
    map.write([0, 0, 0], size, data);
    return { kind: 'voxels', format: 'mts', map, legend, size };
  });
}

function readHeader(reader: ByteReader): Header {
  const { place } = reader;
  const version = reader.uint16('the version');
  if (version < 1 || version > NEWEST_VERSION) fail(place, `expected version 1 to ${NEWEST_VERSION}, not ${version}`);
  const sizePlace = reader.place;
  const size: VoxelFile['size'] = [reader.uint16('the size'), reader.uint16('the size'), reader.uint16('the size')];
  checkBoxSize(sizePlace, size);
  const layerChances = version >= 3 ? reader.bytes(size[1], "the layers' chances") : undefined;
  const names = Array.from({ length: reader.uint16('the number of names') }, () =>
    reader.text(reader.uint16("a name's length"), 'a name'),
  );
  return { version, size, layerChances, names };
}

/**
 * In version 1 a chance of 0 meant "always". Since version 4 a chance has seven bits and the top one is a flag, so
 * Luanti halves the chances of older files.
 */
function isNeverPlaced(version: number, chance: number): boolean {
  return version > 1 && (version >= 4 ? chance & 0x7f : chance >> 1) === 0;
}
