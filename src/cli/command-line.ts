import { parseArgs } from 'node:util';
import { isNumber } from '../formats/input/lines';
import { quote } from '../formats/input/printable';
import { FLAG_NAMES, type FlagName, FLAGS } from './flags';
import { InputError } from './input-error';

const SHORT_NAMES: Partial<Record<string, FlagName>> = { '-h': 'help', '-v': 'version', '-o': 'out' };
const LONGEST_RANGE = 65_536;

/** The words and flags that the user typed. */
export class CommandLine {
  /** The command and its files. */
  readonly words: string[] = [];
  private readonly values = new Map<FlagName, string[]>();

  constructor(args: string[]) {
    const options = Object.fromEntries(
      FLAG_NAMES.map((name) => [name, { type: FLAGS[name].value ? 'string' : 'boolean' } as const]),
    );
    const withShort = { ...options, o: options.out };
    // Strict parsing would take the value in `--from -3,4` for a flag, so the checks are made here.
    for (const token of parseArgs({ args, options: withShort, strict: false, tokens: true }).tokens) {
      if (token.kind === 'positional') this.words.push(token.value);
      else if (token.kind === 'option') this.add(token.rawName, token.value);
    }
  }

  /** The flags that were given. */
  get flags(): FlagName[] {
    return [...this.values.keys()];
  }

  has(name: FlagName): boolean {
    return this.values.has(name);
  }

  /** Each value of a flag that repeats. */
  all(name: FlagName): string[] | undefined {
    return this.values.get(name);
  }

  text(name: FlagName): string | undefined {
    return this.all(name)?.[0];
  }

  number(name: FlagName): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : parseNumber(text, `--${name}`);
  }

  wholeNumber(name: FlagName, least: number): number | undefined {
    const value = this.number(name);
    if (value === undefined || (Number.isInteger(value) && value >= least)) return value;
    throw new InputError(`--${name} takes a whole number from ${least}, not ${value}`);
  }

  choice<Choice extends string>(name: FlagName, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    const chosen = choices.find((choice) => choice === text);
    if (text === undefined || chosen) return chosen;
    throw new InputError(`--${name} takes one of ${choices.join(', ')}, not ${quote(text)}`);
  }

  /** The items between commas, in all of a flag's values. A lone comma or blank is a character of a drawing. */
  list(name: FlagName): string[] | undefined {
    return this.all(name)?.flatMap((text) =>
      text.length === 1 ? text : text.split(',').flatMap((item) => item.trim() || []),
    );
  }

  /** A list in which `10-19` stands for those ten numbers. */
  names(name: FlagName): string[] | undefined {
    return this.list(name)?.flatMap((item) => {
      const range = /^(\d+)-(\d+)$/.exec(item);
      if (!range) return item;
      const [first, last] = range.slice(1).map(Number);
      if (last < first || last - first >= LONGEST_RANGE) {
        throw new InputError(`--${name} takes ranges that rise by less than ${LONGEST_RANGE}, not ${item}`);
      }
      return Array.from({ length: last - first + 1 }, (_, offset) => String(first + offset));
    });
  }

  private add(typed: string, value: string | undefined): void {
    const name = SHORT_NAMES[typed] ?? FLAG_NAMES.find((known) => `--${known}` === typed);
    if (!name) throw new InputError(`unknown flag ${quote(typed)}${suggestionFor(typed)}`);
    const flag = FLAGS[name];
    if (flag.value && (value === undefined || /^--[a-z]/.test(value))) {
      throw new InputError(`--${name} needs a value: --${name} ${flag.value}`);
    }
    if (!flag.value && value !== undefined) throw new InputError(`--${name} takes no value`);
    if (flag.value && !flag.repeats && this.has(name)) throw new InputError(`--${name} is given twice`);
    this.values.set(name, [...(this.all(name) ?? []), value ?? '']);
  }
}

/** A decimal number or `Infinity`. `flag` names it in the refusal. */
export function parseNumber(text: string, flag: string): number {
  if (/^inf(inity)?$/i.test(text)) return Infinity;
  if (!isNumber(text)) throw new InputError(`${flag} takes a number, not ${quote(text)}`);
  return Number(text);
}

function suggestionFor(typed: string): string {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_]|s$/g, '');
  const similar = FLAG_NAMES.find((name) => bare(name) === bare(typed));
  return similar ? `; did you mean --${similar}?` : '; wayvox --help lists the flags';
}
