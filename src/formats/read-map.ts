import { readDimacs } from './benchmarks/dimacs';
import { readMovingAiMap } from './benchmarks/moving-ai-map';
import { readVoxelMap } from './benchmarks/voxel-map';
import { type BinaryFormat, binaryFormatOf, extensionOf, refuseCompanion, textFormatOf } from './detect';
import { bytesOf, type FileInput, textOf } from './input/file-input';
import { parseJson } from './input/json';
import { quote } from './input/printable';
import { gridOfLdtk } from './ldtk/ldtk-project';
import { isFromLdtk } from './ldtk/levels';
import type { MapFile } from './map-file';
import { type OptionName, type ReadMapOptions, runReader } from './options';
import { readRosMap } from './ros/ros-map';
import { gridOfTiled } from './tiled/tiled-map';
import { documentOfJson, isFromTiled } from './tiled/tmj';
import { documentOfXml } from './tiled/tmx';
import { parseXml } from './tiled/xml-tree';
import { parseCsvMatrix } from './tiles/csv-matrix';
import { parseDrawing } from './tiles/drawing';
import { parseJsonMatrix } from './tiles/json-matrix';
import { readPngMask } from './tiles/png-mask';
import { readLuantiSchematic } from './voxels/luanti-schematic';
import { readMagicaVoxel } from './voxels/magica-voxel';
import { readSpongeSchematic } from './voxels/sponge-schematic';

const OPTIONS: OptionName[] = [
  'passable',
  'blocked',
  'level',
  'layers',
  'property',
  'readFile',
  'frame',
  'coordinates',
];

/**
 * Reads a map in any supported format, chosen by the file's first bytes, its name and its text, in that order.
 * Options that do not concern the format are ignored.
 * @throws FormatError if the file is broken, ambiguous or beyond a limit.
 */
export function readMap(input: FileInput, name: string, options: ReadMapOptions = {}): MapFile {
  if (typeof name !== 'string') throw new TypeError(`expected the file's name after its content, not ${quote(name)}`);
  return runReader({ ...options, name }, OPTIONS, () => {
    const extension = extensionOf(name);
    refuseCompanion(extension);
    const format = binaryFormatOf(typeof input === 'string' ? new Uint8Array() : bytesOf(input), extension);
    return format ? readBinary(format, bytesOf(input), options) : readText(textOf(input), name, options);
  });
}

function readBinary(format: BinaryFormat, bytes: Uint8Array, { passable, blocked, frame }: ReadMapOptions): MapFile {
  switch (format) {
    case 'png':
      return readPngMask(bytes, { passable, blocked });
    case 'vox':
      return readMagicaVoxel(bytes, { passable, blocked, frame });
    case 'mts':
      return readLuantiSchematic(bytes, { passable, blocked });
    case 'schem':
      return readSpongeSchematic(bytes, { passable, blocked });
  }
}

function readText(text: string, name: string, options: ReadMapOptions): MapFile {
  const { passable, blocked, coordinates, readFile } = options;
  switch (textFormatOf(text, extensionOf(name))) {
    case 'moving-ai':
      return readMovingAiMap(text, { passable, blocked });
    case '3dmap':
      return readVoxelMap(text);
    case 'dimacs':
      return readDimacs(text, { name, coordinates });
    case 'xml':
      return gridOfTiled(documentOfXml(parseXml(text)), options);
    case 'json': {
      const json = parseJson(text);
      if (isFromLdtk(json)) return gridOfLdtk(json, options);
      return isFromTiled(json) ? gridOfTiled(documentOfJson(json), options) : parseJsonMatrix(json, options);
    }
    case 'ldtk':
      return gridOfLdtk(parseJson(text), options);
    case 'ros':
      return readRosMap(text, { passable, blocked, readFile });
    case 'csv':
      return parseCsvMatrix(text, options);
    case 'drawing':
      return parseDrawing(text, options);
  }
}
