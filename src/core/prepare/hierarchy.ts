import { Header, Shortage, Stage, type Kernel } from '../generated/bindings';
import type { Place } from '../moves/moves';
import type { Route } from '../moves/route';
import type { Answer } from '../query/path';
import { WasmUnavailableError } from '../search/engine';
import type { Address } from '../wasm/kernel';
import { instantiate } from '../wasm/load';
import { limitsFor, type HierarchyLimits } from './hierarchy-limits';
import { between, DEFERRED, PIECE_EXPANSIONS, type Effort, type KernelHost, type Pass } from './preparing';

/** In the kernel's count of work, and in bytes copied. */
export const WORK_PER_PIECE = 50_000;
const BYTES_PER_PIECE = 2 ** 17;
/** The work for each node is averaged over this share of the nodes. */
const WINDOW_SHARE = 1 / 256;
/** A dense top of fewer nodes is finished all the same. The first nodes are slow for another reason: all are weighed. */
const MIN_DENSE_NODES = 12_000;
const MAX_DENSE_SHARE = 1 / 4;

/**
 * One encoding's contraction hierarchy. It is built in an instance of its own, the workspace, while the last one stays
 * in use, and only its block is kept. A kind of map supplies the graph, and knows what edits leave of its worth.
 */
export abstract class Hierarchy<Exports extends Kernel = Kernel> {
  /** Where the block is; 0 without one. */
  protected block: Address = 0;
  #hasEdits = true;
  /** What the last build took, in expansions. */
  #cost = 0;

  constructor(protected readonly host: KernelHost<Exports>) {}

  /** A core's bound subtracts costs, which is exact only where they are whole numbers. */
  protected abstract readonly canUseCore: boolean;
  /** The map's size in cells or their like; 0 if no hierarchy can serve it as it is now. */
  protected abstract size(): number;
  /** Reserves a block of this size and adds the graph. Returns the block, or 0 if the graph does not fit. */
  protected abstract describe(workspace: Exports, bytes: number): Generator<void, Address, void>;
  /** Compares a new block with the map. @param isAdopted whether it was built for an equal map, and not by `describe` */
  protected abstract install(isAdopted: boolean): Iterable<void>;
  /** Whether the block was built from the map as it is now. */
  protected abstract get isFresh(): boolean;
  /** The cheapest path, or that there is none, between two places where the agent stands; `undefined` if in doubt. */
  abstract lookUp(start: Place, goal: Place): Answer | undefined;

  /** Adds what the kind knows to the bound that leads a search across a new block's core. */
  protected boundCore(_workspace: Exports, _coreCount: number): Iterable<void> {
    return [];
  }

  protected noteChange(): void {
    this.#hasEdits = true;
  }

  /** Builds it if the map has changed since the last try, and that is worth the effort. */
  *update({ worth }: Effort, landmarkBytes: number): Pass {
    const size = this.#hasEdits && !(this.block && this.isFresh) ? this.size() : 0;
    if (size === 0) return;
    if (worth < this.#cost) return yield DEFERRED;
    this.#hasEdits = false;
    const block = yield* between(0, 1, this.#buildIfItFits(limitsFor(size, landmarkBytes)));
    // An edit may have been undone meanwhile.
    if (!block || (this.block && this.isFresh)) return;
    yield* between(1, 1, this.#copyIn(block, false));
  }

  /** A host that has no memory for a workspace still has its landmarks. */
  *#buildIfItFits(limits: HierarchyLimits): Generator<number, Uint8Array | undefined, void> {
    let workspace: Exports | undefined;
    try {
      workspace = instantiate<Exports>(this.host.module, this.host);
      return yield* this.#build(workspace, limits);
    } catch (error) {
      if (!(error instanceof WasmUnavailableError) && (workspace?.shortage() ?? Shortage.None) === Shortage.None)
        throw error;
    }
  }

  *#build(workspace: Exports, limits: HierarchyLimits): Generator<number, Uint8Array | undefined, void> {
    const address = yield* between(0, 0, this.describe(workspace, limits.bytes));
    const isBuilt = address !== 0 && (yield* this.#contract(workspace, limits));
    this.#cost = (workspace.workDone() / WORK_PER_PIECE) * PIECE_EXPANSIONS;
    if (!isBuilt) return undefined;
    yield* between(1, 1, this.boundCore(workspace, workspace.nodesInCore()));
    return blockAt(new Uint8Array(workspace.memory.buffer), address);
  }

  /** Returns whether it came to a hierarchy that is of use. */
  *#contract(workspace: Exports, limits: HierarchyLimits): Generator<number, boolean, void> {
    const nodeCount = workspace.nodesRemaining();
    const maxCore = this.canUseCore ? nodeCount * limits.coreShare : 0;
    let window = { remaining: nodeCount, work: 0 };
    let stage = Stage.Choosing;
    for (let isDense = false; stage < Stage.Done;) {
      const [remaining, work] = [workspace.nodesRemaining(), workspace.workDone()];
      const contracted = window.remaining - remaining;
      if (contracted > nodeCount * WINDOW_SHARE) {
        const mayStop = this.canUseCore && remaining > MIN_DENSE_NODES && remaining <= nodeCount * MAX_DENSE_SHARE;
        isDense ||= mayStop && work - window.work > contracted * limits.workPerNode;
        window = { remaining, work };
      }
      const inHaste = isDense || work > limits.work;
      if (Math.max(inHaste ? remaining : 0, workspace.nodesInCore()) > maxCore) return false;
      stage = workspace.buildHierarchy(WORK_PER_PIECE, inHaste);
      // The last nodes have the most arcs.
      yield (1 - Math.sqrt(remaining / (nodeCount + 1))) * 0.8;
    }
    return stage === Stage.Done;
  }

  *#copyIn(block: Uint8Array, isAdopted: boolean): Generator<void, void, void> {
    this.block = 0;
    const address = this.host.kernel.placeHierarchy(block.length, fieldOf(block, Header.nodeCount));
    for (let at = 0; at < block.length; at += BYTES_PER_PIECE) {
      yield this.host.bytes.set(block.subarray(at, at + BYTES_PER_PIECE), address + at);
    }
    this.block = address;
    yield* this.install(isAdopted);
  }

  /** The block, or nothing unless it is fresh. It is valid until the kernel is next called. */
  save(): Uint8Array {
    return this.block && this.isFresh ? blockAt(this.host.bytes, this.block) : new Uint8Array(0);
  }

  adopt(block: Uint8Array): void {
    if (block.length === 0) return;
    Array.from(this.#copyIn(block, true));
    this.#hasEdits = false;
    // Building takes about an expansion for every four bytes.
    this.#cost = block.length / 4;
  }

  /** The route that the kernel has just looked up. */
  protected route(): Route {
    const { kernel, integers } = this.host;
    const start = kernel.routeStart() >> 2;
    return integers.subarray(start, start + (kernel.routeBytes() >> 2));
  }
}

function fieldOf(block: Uint8Array, field: Header): number {
  return new DataView(block.buffer, block.byteOffset).getUint32(field, true);
}

function blockAt(memory: Uint8Array, address: Address): Uint8Array {
  return memory.subarray(address, address + fieldOf(memory.subarray(address), Header.length));
}
