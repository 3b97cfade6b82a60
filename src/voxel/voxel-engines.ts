import { JsEngine } from '../core/search/js-engine';
import type { Task } from '../core/search/engine';
import type { PlaceSpace } from '../core/search/place-space';
import type { Encoding } from '../core/wasm/encoding';
import { WasmEngine } from '../core/wasm/wasm-engine';
import { checkBoolean, checkWhole } from '../core/input/checks';
import type { VoxelAgent, VoxelMoves } from './voxel-moves';
import type { Engines } from '../core/query/shared-engines';
import type { Interleaving } from '../core/query/interleaving';
import { MAX_BODY_SIDE } from '../core/input/rules';
import { readSeeThrough } from '../cells/sight';
import { KERNEL } from './generated/kernel';

type Body = Omit<VoxelAgent, 'costs'>;

/** The rules that walkers and flyers share. */
export function readBody(rules: Partial<Body>, usualHeight: number): Body {
  const { diagonal = true, width = 1, height = usualHeight } = rules;
  return {
    diagonal: checkBoolean(diagonal, 'diagonal'),
    width: checkWhole(width, 1, MAX_BODY_SIDE, 'width'),
    height: checkWhole(height, 1, MAX_BODY_SIDE, 'height'),
    seeThrough: readSeeThrough(rules),
  };
}

export function voxelEngines<Agent extends VoxelMoves>(
  moves: Agent,
  Space: new (moves: Agent, task: Task) => PlaceSpace,
  AgentEncoding: new (moves: Agent, module: WebAssembly.Module) => Encoding,
  interleaving: Interleaving,
): Engines {
  return {
    moves,
    interleaving,
    js: new JsEngine((task) => new Space(moves, task)),
    wasm: new WasmEngine(KERNEL, (module) => new AgentEncoding(moves, module)),
  };
}
