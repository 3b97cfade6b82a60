import { hasSignature, type Signature } from './input/file-input';
import { fail } from './input/format-error';
import { GZIP_SIGNATURE } from './input/inflate';
import { looksLikeJson } from './input/json';
import { isNumber } from './input/lines';
import { COMMENT } from './tiles/csv-matrix';
import { PNG_SIGNATURE } from './tiles/png-image';
import { MTS_SIGNATURE } from './voxels/luanti-schematic';
import { VOX_SIGNATURE } from './voxels/vox-chunks';

export type BinaryFormat = 'png' | 'vox' | 'mts' | 'schem';
export type TextFormat = 'moving-ai' | '3dmap' | 'dimacs' | 'xml' | 'json' | 'ldtk' | 'ros' | 'csv' | 'drawing';

const SIGNATURES: [BinaryFormat, Signature][] = [
  ['png', PNG_SIGNATURE],
  ['vox', VOX_SIGNATURE],
  ['mts', MTS_SIGNATURE],
];

/** Files that people mistake for maps, by signature. */
const FOREIGN: [signature: Signature, advice: string][] = [
  [GZIP_SIGNATURE, 'this is a gzip archive; unpack it first'],
  ['PK\x03\x04', 'this is a zip archive or a workbook; unpack it, or save the sheet as CSV'],
  [[0xff, 0xd8, 0xff], 'this is a JPEG picture; save it as PNG'],
];

/** The same, by extension. */
const COMPANIONS: [extensions: string[], advice: string][] = [
  [['scen', '3dscen', 'p2p'], 'this file holds queries; open the map that they are for'],
  [['patch'], 'this file holds edits; run the .scen file that names it'],
  [['tsx', 'tsj'], 'this is a tileset; open a map that uses it'],
  [['pgm'], "this is a ROS map's picture; open the .yaml file that names it"],
  [['co'], 'this file holds coordinates; open the .gr file that they are for'],
];

const EXTENSIONS: [TextFormat, string[]][] = [
  ['moving-ai', ['map']],
  ['3dmap', ['3dmap']],
  ['dimacs', ['gr']],
  ['xml', ['tmx']],
  ['json', ['json', 'tmj']],
  ['ldtk', ['ldtk', 'ldtkl']],
  ['ros', ['yaml', 'yml']],
  ['csv', ['csv', 'tsv']],
];

const HEADERS: [TextFormat, RegExp][] = [
  ['xml', /^\s*<(\?xml|!|map\b)/],
  ['moving-ai', /^[ \t]*type\W+octile|^[ \t]*(height|width)\W+\d+\W*\n[ \t]*(height|width)\b/im],
  ['3dmap', /^[ \t]*voxel\W+\d/im],
  ['ros', /^(image|resolution)[ \t]*:[^]*^(image|resolution)[ \t]*:/m],
  ['dimacs', /^[ \t]*p\W+sp\b/im],
];
const HEADER_CHARACTERS = 4096;
const ENDING_CHARACTERS = 4096;

/** A file's extension in lower case, without the dot. */
export function extensionOf(name: string): string {
  return /\.([^./\\]+)$/.exec(name)?.[1].toLowerCase() ?? '';
}

/** Refuses a file that belongs beside a map. */
export function refuseCompanion(extension: string): void {
  const companion = COMPANIONS.find(([extensions]) => extensions.includes(extension));
  if (companion) fail(undefined, companion[1]);
}

/** The binary format that a file's first bytes show, or else its extension. */
export function binaryFormatOf(bytes: Uint8Array, extension: string): BinaryFormat | undefined {
  // A schematic is a gzip archive, so only its name tells it from any other.
  if (extension === 'schem' || extension === 'schematic') return 'schem';
  const foreign = FOREIGN.find(([signature]) => hasSignature(bytes, signature));
  if (foreign) fail('offset 0', foreign[1]);
  const known = SIGNATURES.find(([, signature]) => hasSignature(bytes, signature));
  return (known ?? SIGNATURES.find(([format]) => format === extension))?.[0];
}

/** The text format that a file's extension names, or else the one that its first and last lines show. */
export function textFormatOf(text: string, extension: string): TextFormat {
  const named = EXTENSIONS.find(([, extensions]) => extensions.includes(extension));
  if (named) return named[0];
  const start = text.slice(0, HEADER_CHARACTERS);
  const headed = HEADERS.find(([, header]) => header.test(start));
  if (headed) return headed[0];
  if (looksLikeJson(text)) return 'json';
  return endsInNumbers(text) ? 'csv' : 'drawing';
}

/** Whether the last line that holds more than separators or a comment is a row of numbers. */
function endsInNumbers(text: string): boolean {
  // The cut may fall within a number, whose rest is then dropped.
  const ending = text.length > ENDING_CHARACTERS ? text.slice(-ENDING_CHARACTERS).replace(/^[^\s,;|]*/, '') : text;
  const rows = ending.split('\n').filter((row) => /[^\s,;]/.test(row) && !COMMENT.test(row));
  const fields =
    rows
      .at(-1)
      ?.split(/[\s,;|"]+/)
      .filter(Boolean) ?? [];
  if (fields.length > 1) return fields.every(isNumber);
  // One number alone is a row of drawn digits, unless every line is written as 1.0 or 1.00e+00.
  return rows.length > 0 && rows.every((row) => /^-?\d\.0+(e[+-]\d+)?$/i.test(row.trim()));
}
