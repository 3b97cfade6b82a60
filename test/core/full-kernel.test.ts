// Each kind of finder carries a kernel of its own. `setWasmModule` and the workers use the one of all kinds together.
import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { setWasmModule } from '../../src/index';
import { KERNEL_FILE } from '../package/built-package';
import { checkScenarios } from '../support/scenarios/check-scenarios';
import { smallGraphScenario } from '../support/scenarios/graph-scenarios';
import { smallGridScenario } from '../support/scenarios/grid-scenarios';
import { smallBoxScenario } from '../support/scenarios/voxel-scenarios';

const bytes = readFileSync(KERNEL_FILE);

it('refuses the kernel of a build with another boundary', () => {
  // The file ends with the hash of its boundary.
  const other = Uint8Array.from(bytes);
  other[other.length - 1] ^= 1;
  expect(() => setWasmModule(new WebAssembly.Module(other))).toThrow('the kernel of another build');
});

it.each([
  ['grids', smallGridScenario],
  ['walkers', (random) => smallBoxScenario(random, 'walk')],
  ['flyers', (random) => smallBoxScenario(random, 'fly')],
  ['graphs', smallGraphScenario],
])('the full kernel agrees with the oracle on %s', (_, draw) => {
  const module = new WebAssembly.Module(bytes);
  setWasmModule(module);
  const imports = vi.spyOn(WebAssembly.Module, 'imports');
  expect(checkScenarios(6, draw).found).toBeGreaterThan(0.1);
  expect(new Set(imports.mock.calls.flat())).toEqual(new Set([module]));
  imports.mockRestore();
});
