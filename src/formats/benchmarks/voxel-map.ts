import { type FileInput, textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { failForm, fieldsOf, integerOf, isNumber, type Line, linesOf } from '../input/lines';
import type { VoxelFile } from '../map-file';
import { type FileOptions, runReader } from '../options';
import { sparseBox } from '../voxels/sparse-box';

type Triple = [number, number, number];

const HEADER = 'voxel SIZE_X SIZE_Y SIZE_Z';
const BLOCKED = 1;

/**
 * Reads a Moving AI benchmark voxel map (.3dmap). The voxels that it lists are terrain 1.
 * @throws FormatError if the file is broken or beyond a limit.
 */
export function readVoxelMap(input: FileInput, options: FileOptions = {}): VoxelFile {
  return runReader(options, [], () => {
    const text = textOf(input);
    const header = findHeader(text);
    const size = tripleOf(header, fieldsOf(header).slice(1), HEADER);
    const map = sparseBox(header.number, size, (visit) => {
      for (const line of linesOf(text)) {
        if (line.number <= header.number) continue;
        const voxel = tripleOf(line, fieldsOf(line), 'X Y Z');
        if (voxel.some((value, axis) => value >= size[axis])) {
          fail(line.number, `voxel ${voxel.join(' ')} is outside the ${size.join('×')} box`);
        }
        visit(line.number, voxel, BLOCKED);
      }
    });
    return { kind: 'voxels', format: '3dmap', map, legend: { open: 0, blocked: BLOCKED }, size };
  });
}

/** Passes over a title, but not over a voxel. */
function findHeader(text: string): Line {
  for (const line of linesOf(text)) {
    const [word, next] = fieldsOf(line);
    if (!isNumber(next)) continue;
    if (word.toLowerCase() === 'voxel') return line;
    if (isNumber(word) || word.toLowerCase() === 'rev_voxel') failForm(line, HEADER);
  }
  fail(1, `expected the header "${HEADER}"`);
}

function tripleOf(line: Line, fields: string[], form: string): Triple {
  if (fields.length !== 3) failForm(line, form);
  return [
    integerOf(line.number, fields[0], 'x'),
    integerOf(line.number, fields[1], 'y'),
    integerOf(line.number, fields[2], 'z'),
  ];
}
