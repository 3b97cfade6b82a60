import { CheapestTerrain } from './js/cheapest-terrain';
import { GridSpace } from './js/grid-space';
import { JsEngine } from '../core/search/js-engine';
import { GridEncoding } from './wasm/grid-encoding';
import { WasmEngine } from '../core/wasm/wasm-engine';
import type { GridMoves } from './grid-moves';
import type { Engines } from '../core/query/shared-engines';
import { probing } from '../core/query/interleaving';
import { KERNEL } from './generated/kernel';

export function gridEngines(moves: GridMoves): Engines {
  let cheapest: CheapestTerrain | undefined;
  return {
    moves,
    interleaving: probing({ headStart: 1024, pocket: 64 }),
    js: new JsEngine((task) => new GridSpace(moves, task, (cheapest ??= new CheapestTerrain(moves)))),
    wasm: new WasmEngine(KERNEL, (module) => new GridEncoding(moves, module)),
  };
}
