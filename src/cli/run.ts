import { version } from '../../package.json';
import { FormatError } from '../formats/index';
import { messageOf } from '../formats/input/format-error';
import { quote } from '../formats/input/printable';
import { bench } from './bench-command';
import { CommandLine } from './command-line';
import { type FlagGroup, FLAGS } from './flags';
import { helpLines } from './help';
import { info } from './info-command';
import { InputError } from './input-error';
import { flagsThatSettle } from './open-map';
import { path } from './path-command';
import { prepare } from './prepare-command';
import { EXIT, print, type Terminal } from './terminal';

interface Command {
  usage: string;
  mostFiles: number;
  groups: FlagGroup[];
  run(files: string[], line: CommandLine, terminal: Terminal): number;
}

const COMMANDS = new Map<string, Command>([
  ['path', { usage: 'FILE --from POINT --to POINT', mostFiles: 1, groups: ['path', 'reading', 'rules'], run: path }],
  ['bench', { usage: 'MAP [SCENARIOS]', mostFiles: 2, groups: ['bench', 'reading', 'rules'], run: bench }],
  ['prepare', { usage: 'FILE -o OUT', mostFiles: 1, groups: ['prepare', 'reading', 'rules'], run: prepare }],
  ['info', { usage: 'FILE', mostFiles: 1, groups: ['reading'], run: info }],
]);

/** Runs the `wayvox` command with its arguments, and returns its exit status. */
export function run(args: string[], terminal: Terminal): number {
  try {
    return dispatch(new CommandLine(args), terminal);
  } catch (error) {
    print(terminal.stderr, [`wayvox: ${describe(error)}`]);
    return EXIT.badInput;
  }
}

function dispatch(line: CommandLine, terminal: Terminal): number {
  const [name, ...files] = line.words;
  const wantsHelp = line.has('help') || name === 'help';
  if (wantsHelp || line.has('version')) {
    print(terminal.stdout, wantsHelp ? helpLines() : [version]);
    return EXIT.done;
  }
  const command = COMMANDS.get(name);
  if (!command)
    throw new InputError(`expected path, bench, prepare or info, but found ${quote(name)}; see wayvox --help`);
  const usage = `usage: wayvox ${name} ${command.usage}`;
  if (files.length === 0) throw new InputError(`no file is named; ${usage}`);
  if (files.length > command.mostFiles) throw new InputError(`unexpected ${quote(files[command.mostFiles])}; ${usage}`);
  const stray = line.flags.find((flag) => {
    const { group, inPrepare } = FLAGS[flag];
    return name === 'prepare' && inPrepare !== undefined ? !inPrepare : !['general', ...command.groups].includes(group);
  });
  if (stray) throw new InputError(`${name} does not take --${stray}; see wayvox --help`);
  return command.run(files, line, terminal);
}

function describe(error: unknown): string {
  if (!(error instanceof FormatError) || error.settledBy.length === 0) return messageOf(error);
  return [error.file, error.place, `${error.reason}; choose with ${flagsThatSettle(error)}`].filter(Boolean).join(': ');
}
