import { quote, quoteAll } from '../formats/input/printable';
import { matcher } from '../formats/legend';
import { type CommandLine, parseNumber } from './command-line';
import type { FlagName } from './flags';
import { InputError } from './input-error';
import type { OpenMap } from './map-types';
import { warnOfUnused } from './open-map';
import type { Terminal } from './terminal';

/** Reads the flags that speak of a map's terrains, each by its id or by a name in the legend. */
export class TerrainFlags {
  constructor(
    private readonly map: OpenMap,
    private readonly line: CommandLine,
    private readonly terminal: Terminal,
  ) {}

  /** The terrains that a flag lists. */
  terrains(flag: FlagName): number[] | undefined {
    return this.line.names(flag)?.flatMap((name) => this.terrainsNamed(flag, name));
  }

  /** The costs that a flag lists as `NAME=COST`. */
  costs(flag: FlagName): Record<number, number> | undefined {
    const entries = this.line.list(flag)?.flatMap((item) => {
      const [, name, cost] = /^(.+)[=:]([^=:]+)$/.exec(item) ?? [];
      if (!name) throw new InputError(`--${flag} takes pairs such as 2=1.5, not ${quote(item)}`);
      const value = parseNumber(cost.trim(), `${quote(name)} in --${flag}`);
      return this.terrainsNamed(flag, name.trim()).map((terrain) => [terrain, value]);
    });
    return entries && Object.fromEntries(entries);
  }

  private terrainsNamed(flag: FlagName, name: string): number[] {
    const { legend, file } = this.map;
    // A number is a tile's id where that tile blocks, and otherwise a terrain's.
    if (/^\d+$/.test(name) && !legend[name]) return [Number(name)];
    warnOfUnused(this.map, flag, [name], this.terminal);
    const isNamed = matcher([name]);
    const names = Object.keys(legend);
    const terrains = new Set(names.filter(isNamed).map((key) => legend[key]));
    const others = names.filter((key) => terrains.has(legend[key]) && !isNamed(key));
    if (others.length > 0) {
      const cause = `--${flag} cannot single out ${quote(name)}, which shares its terrain with ${quoteAll(others)}`;
      throw new InputError(`${file}: ${cause}; give the terrain's id, or set it apart with --blocked`);
    }
    return [...terrains];
  }
}
