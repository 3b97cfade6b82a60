import type { BlockClass, BlockType, Registry, Shape } from '../bot-types';

/** The states of one type of block that are all the same to a walker. */
export interface BlockKind {
  readonly type: BlockType;
  /** How high it stands, rounded up to sixteenths of a block; 0 if a body passes through it. */
  readonly top: number;
  /** Whether a body swims in it. */
  readonly isWet: boolean;
  /** For a door or a fence gate. */
  readonly door: 'open' | 'shut' | undefined;
}

const ALWAYS_WET = /^((flowing_)?water|kelp(_plant)?|(tall_)?seagrass|bubble_column)$/;
const DOOR = /_door$|fence_gate$/;

/** By a version's list of blocks, which all the bots of a process share. */
const known = new WeakMap<object, BlockKinds>();

/** The tens of thousands of block states of a version of Minecraft, sorted into kinds. */
export class BlockKinds {
  readonly kinds: BlockKind[] = [];
  /** By state, the index of its kind. */
  readonly indices: Uint16Array;
  /** The items that dig something faster than a hand does, or harvest what it cannot. */
  readonly tools = new Set<number>();
  readonly #shapes: (readonly Shape[])[] = [];

  static of(registry: Registry, blockClass: BlockClass): BlockKinds {
    const kinds = known.get(registry.blocksArray) ?? new BlockKinds(registry, blockClass);
    known.set(registry.blocksArray, kinds);
    return kinds;
  }

  private constructor(
    { blocksArray, materials }: Registry,
    readonly blockClass: BlockClass,
  ) {
    this.indices = new Uint16Array(Math.max(...blocksArray.map((type) => type.maxStateId)) + 1);
    this.kinds.push(UNKNOWN);
    for (const type of blocksArray) this.#addKindsOf(type);
    for (const tools of [...Object.values(materials), ...blocksArray.map((type) => type.harvestTools ?? {})]) {
      for (const tool in tools) this.tools.add(Number(tool));
    }
  }

  kindOf(state: number): BlockKind {
    return this.kinds[this.indices[state] ?? 0];
  }

  shapesOf(state: number): readonly Shape[] {
    return this.#shapes[state] ?? [];
  }

  #addKindsOf(type: BlockType): void {
    const first = this.kinds.length;
    const [isWaterlogged, isOpen] = [flagOf(type, 'waterlogged'), flagOf(type, 'open')];
    const isWater = ALWAYS_WET.test(type.name);
    // Before 1.13 half a door does not tell how it stands, so there it is a block like any other.
    const isDoor = type.states !== undefined && DOOR.test(type.name);
    for (let state = type.minStateId; state <= type.maxStateId; state++) {
      const nth = state - type.minStateId;
      // To make a block object of every state would take a good part of a second.
      const shapes = type.states
        ? (type.stateShapes?.[nth] ?? type.shapes)
        : this.blockClass.fromStateId(state, 0).shapes;
      const top = topOf((this.#shapes[state] = shapes ?? []));
      const isWet = top === 0 && (isWater || isWaterlogged(nth));
      const door = isDoor ? (isOpen(nth) ? 'open' : 'shut') : undefined;
      const isSame = (kind: BlockKind): boolean => kind.top === top && kind.isWet === isWet && kind.door === door;
      let index = first;
      while (index < this.kinds.length && !isSame(this.kinds[index])) index++;
      this.kinds[index] ??= { type, top, isWet, door };
      this.indices[state] = index;
    }
  }
}

/** A state that the registry lacks, as a modded server may send. The bot's physics passes through it. */
const UNKNOWN: BlockKind = {
  type: { id: -1, name: '', minStateId: 0, maxStateId: 0, diggable: false, hardness: null },
  top: 0,
  isWet: false,
  door: undefined,
};

function topOf(shapes: readonly Shape[]): number {
  let top = 0;
  for (const shape of shapes) top = Math.max(top, shape[4]);
  return Math.ceil(top * 16) / 16;
}

/** Gives a test of whether the nth state of a type has a boolean property set. True comes before false. */
function flagOf({ states = [] }: BlockType, name: string): (nth: number) => boolean {
  const at = states.findIndex((property) => property.name === name);
  const stride = states.slice(at + 1).reduce((product, property) => product * property.num_values, 1);
  return (nth) => at >= 0 && Math.floor(nth / stride) % 2 === 0;
}
