import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { load, save } from '../../src/storage/index';
import * as samples from '../formats/sample-files';
import { rewrite } from '../storage/rewrite';
import { fixture, yard } from '../storage/samples';
import { halls } from '../support/drawings';
import { scratchFolder } from './scratch-folder';

const { grid } = halls();
const HALLS = { 'halls.csv': Array.from({ length: 200 }, (_, y) => grid.read([0, y], [200, 1]).join()).join('\n') };
const RULES = '--costs 2=3';
const TRIP = '--from 0,90 --to 0,110';
const expandedIn = ({ stdout }: { stdout: string }) => Number(/(\d+) nodes expanded/.exec(stdout)![1]);

function preparedHalls() {
  const scratch = scratchFolder(HALLS);
  return { ...scratch, report: scratch.json(`prepare @halls.csv ${RULES} -o @h.wayvox`) };
}

describe('wayvox prepare', () => {
  it('saves the rules and the preparation, which path uses', () => {
    const { run, json, folder, report } = preparedHalls();
    expect(json(`path @h.wayvox ${TRIP}`)).toEqual(json(`path @halls.csv ${RULES} --prepare ${TRIP}`));
    const [before, after] = [run(`path @halls.csv ${RULES} ${TRIP}`), run(`path @h.wayvox ${TRIP}`)];
    expect(expandedIn(after)).toBeLessThan(expandedIn(before) / 2);
    expect(after.stderr).toBe('');
    const bytes = readFileSync(`${folder}h.wayvox`);
    expect(report).toMatchObject({ bytes: bytes.length, engine: 'wasm' });
    expect(load(bytes)).toMatchObject({ rules: { costs: { 2: 3 } } });
    expect(readdirSync(folder).sort()).toEqual(['h.wayvox', 'halls.csv']);
  });

  it('draws a bar on a terminal only, and clears it', () => {
    const { run } = scratchFolder(HALLS);
    const command = `prepare @halls.csv ${RULES} --out @h.wayvox`;
    expect(run(command)).toMatchObject({
      stderr: '',
      stdout: expect.stringMatching(/saved +@h.wayvox: .* preparation/),
    });
    const { stderr } = run(command, { isTTY: true });
    expect(stderr).toMatch(/\[-+\] 0%.*\[#+-*\] \d+%/s);
    expect(stderr.endsWith('\r\x1b[K')).toBe(true);
  });

  it('lets a flag replace a saved rule, and warns if that costs the preparation', () => {
    const { run, json } = preparedHalls();
    const straight = `--diagonal never ${TRIP}`;
    expect(json(`path @h.wayvox ${straight}`)).toEqual(json(`path @halls.csv ${RULES} ${straight}`));
    expect(run(`path @h.wayvox --diagonal never ${TRIP}`).stderr).toContain('it was prepared for other rules');
    expect(run(`path @h.wayvox ${RULES} --engine wasm ${TRIP}`).stderr).toBe('');
  });

  it('warns of a preparation from another release, and renews it in place', () => {
    const { run, folder } = preparedHalls();
    writeFileSync(`${folder}h.wayvox`, rewrite(readFileSync(`${folder}h.wayvox`), { preparedFor: '0.0.1' }));
    expect(run(`path @h.wayvox ${TRIP}`)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/by another release/),
    });
    expect(run('info @h.wayvox').stdout).toMatch(/prepared +by another release/);
    expect(run('prepare @h.wayvox -o @h.wayvox').stderr).toBe('');
    expect(run('info @h.wayvox').stdout).toMatch(/finder +grid\n[^]*costs: { .*'2': 3[^]*prepared +yes/);
  });

  it.each([
    ['towns.gr', samples.GRAPH, '', '--from 1 --to 3'],
    ['hull.3dmap', samples.VOXEL_MAP, '', '--from 0,0,0 --to 1,1,1 --snap'],
    ['yard.map', samples.MOVING_AI, '--any-angle --size 0.5', '--from 0.5,0.5 --to 1.25,0.5'],
    ['wall.txt', '.█.', '--blocked █', '--from 0,0 --to 2,0 --costs █=4'],
  ])('keeps the points, the names and the way of moving of %s', (name, content, flags, trip) => {
    const { run, json } = scratchFolder({ [name]: content });
    expect(run(`prepare @${name} -o @out ${flags}`.trim()).status).toBe(0);
    expect(json(`path @out ${trip}`)).toEqual({ ...json(`path @${name} ${trip} ${flags}`.trim()), status: 'found' });
  });

  it("gives bench a file beside its source's scenarios", () => {
    const scenarios = 'version 1\n0\tyard.map\t4\t3\t0\t0\t1\t0\t1\n';
    const { run, json } = scratchFolder({ 'yard.map': samples.MOVING_AI, 'yard.map.scen': scenarios });
    run('prepare @yard.map -o @yard.wayvox');
    expect(json('bench @yard.wayvox')).toMatchObject({ queries: 1, wrong: 0, skipped: 0 });
  });

  it('never writes over its source, by whatever name', () => {
    const { run, folder } = scratchFolder({ 'yard.map': samples.MOVING_AI });
    symlinkSync(`${folder}yard.map`, `${folder}other`);
    expect(run('prepare @yard.map -o @other').stderr).toContain('-o would overwrite the map');
    expect(readFileSync(`${folder}yard.map`, 'utf8')).toBe(samples.MOVING_AI);
  });
});

describe('the files of save()', () => {
  it.each([
    ['yard', '--from 3,0 --to 4,0', 1],
    ['walk-finder', '--from -3,0,-2 --to -1,0,-2', 2],
    ['graph-finder', '--from 3 --to 0', 26],
    ['stairs', '--from 0 --to 2', 7],
  ])('%s is searched and drawn in its own coordinates', (name, trip, cost) => {
    const { json, folder } = scratchFolder({ saved: fixture(name) });
    expect(json(`path @saved ${trip} --png @out.png`).cost).toBe(cost);
    expect(decode(readFileSync(`${folder}out.png`)).width).toBeGreaterThan(100);
  });

  it('an endless world is searched, but not drawn', () => {
    const { run, json } = scratchFolder({ saved: fixture('fly-finder') });
    const trip = 'path @saved --from -9,14,0 --to -7,14,0';
    expect(json(trip).cost).toBe(4);
    expect(run(`${trip} --png @out.png`).stderr).toContain('--png cannot draw an endless world');
    expect(run('info @saved').stdout).toMatch(/size +endless/);
  });
});

it.each([
  ['prepare @yard.wayvox', 'prepare needs -o OUT'],
  ['prepare @yard.wayvox -o', '--out needs a value'],
  ['prepare @yard.wayvox -o @out --weight 2', 'prepare does not take --weight'],
  ['prepare @yard.wayvox -o @nowhere/out', '@nowhere/out: cannot write it: no such file or folder'],
  ['prepare @yard.wayvox -o @', 'cannot write it: it is a folder'],
  ['info @yard.wayvox --blocked 1', '--blocked does not apply to the format wayvox'],
  ['info @short', '@short: the saved data is cut short'],
  ['info @text.wayvox', '@text.wayvox: the data does not begin as that of save() does'],
  ['info @forged', 'its section "source" has a wrong origin'],
])('refuses %s', (command, message) => {
  const { run } = scratchFolder({
    'yard.wayvox': save(yard()),
    short: save(yard()).subarray(0, 99),
    'text.wayvox': '..#',
    forged: rewrite(save(yard()), { source: '{"origin":"here"}' }, true),
  });
  expect(run(command)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
