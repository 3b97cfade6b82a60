import { JsEngine } from '../engines/js/js-engine';
import { VoxelSpace } from '../engines/js/voxel-space';
import { VoxelEncoding } from '../engines/wasm/voxel-encoding';
import { WasmEngine } from '../engines/wasm/wasm-engine';
import { checkBoolean, checkWhole } from '../maps/checks';
import type { VoxelAgent, VoxelMoves } from '../moves/voxel-moves';
import type { Parts } from './kit';
import type { Pace } from './race';
import { MAX_BODY_SIDE } from './rules';

type Body = Omit<VoxelAgent, 'costs'>;

/** The rules that walkers and flyers share. */
export function readBody(rules: Partial<Body>, usualHeight: number): Body {
  const { diagonal = true, width = 1, height = usualHeight } = rules;
  return {
    diagonal: checkBoolean(diagonal, 'diagonal'),
    width: checkWhole(width, 1, MAX_BODY_SIDE, 'width'),
    height: checkWhole(height, 1, MAX_BODY_SIDE, 'height'),
  };
}

export function voxelParts(moves: VoxelMoves, pace: Pace): Parts {
  return {
    moves,
    pace,
    js: new JsEngine((task) => new VoxelSpace(moves, task)),
    wasm: new WasmEngine(() => new VoxelEncoding(moves)),
  };
}
