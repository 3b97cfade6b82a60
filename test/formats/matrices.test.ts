import { describe, expect, it } from 'vitest';
import { readDrawing, readMap, readTileMatrix } from '../../src/formats/index';
import { drawn, refusalOf, rowsOf } from './inspect';
import { DRAWING } from './sample-files';

describe('tile matrices', () => {
  it.each([
    '0,1,0\n2,0,0',
    '0 1 0\n 2  0  0',
    '0,\t1,\t0\n2,\t0,\t0',
    '0|1|0\n2|0|0',
    '"0","1","0",""\n"2","0","0",""',
    '0.0,1.0,0.0\n2.000e+00,0.0,0.0',
    '0,0;1,0;0,0\n2,0;0,0;0,0',
    'sep=;\n0;1;0\n2;0;0',
    'Level,1\n\na,b,c\n0,1,0\n2,0,0',
    '# made by a script, 3, 2\n0,1,0\n2,0,0\n# end',
    ',,,\n,0,1,0\n,2,0,0\n,,,',
    '0,1,0\n\n2,0,0',
    '0,1,0\n,,\n"","",""\n2,0,0',
    'V1,V2,V3\n0,1,0\n2,0,0',
    'FALSE,TRUE,FALSE\n2,False,false',
    '[[false,true,false],[2,false,false]]',
    '[[0,1,0],[2,0,0]]',
    '// the yard\n[[0,1,0,],["2",0,0],]',
    '{ "name": "yard", "tags": ["a"], "grid": [[0,1,0],[2,0,0]] }',
    '{ "Height": 2, "Width": 3, "Data": [0,1,0,2,0,0] }',
    '[".#.", "2.."]',
  ])('reads %j', (text) => {
    expect(rowsOf(readTileMatrix(text)).join(' ')).toBe('0,1,0 2,0,0');
  });

  it('reads true as solid', () => {
    for (const text of [
      '[[false,true],[false,false]]',
      'False,True\nFalse,False',
      '{"width":2,"height":2,"data":[false,true,false,false]}',
    ]) {
      expect(drawn(readTileMatrix(text))).toEqual(['.#', '..']);
    }
  });

  it('takes trailing commas for no cells once the floor is named', () => {
    expect(drawn(readTileMatrix('1,2,\n1,1,', { passable: [1] }))).toEqual(['.#', '..']);
    expect(() => readTileMatrix(',1,\n,1,\n,,', { blocked: [1] })).toThrow('empty cells may be the floor');
  });

  it.each([
    ['0.0 1.0 0.0\n0.0 1.0 0.0\n', ['.#.', '.#.']],
    ['0. 1. 0.\n0. 1. 0.\n', ['.#.', '.#.']],
    ['# walls\n0.000000000000000000e+00 1.000000000000000000e+00\n# end\n', ['.#']],
    ['0.0\n1.0\n', ['.', '#']],
    [`${'0.000000000000000000e+00 '.repeat(400)}1.000000000000000000e+00\n`, [`${'.'.repeat(400)}#`]],
    ['.#.\n1.0\n', ['.#.', '#..']],
    ['010\n000\n', ['.#.', '...']],
  ])('is told from a drawing in a .txt file (%#)', (text, expected) => {
    expect(drawn(readMap(text, 'a.txt'))).toEqual(expected);
  });

  it('gives large tile ids the terrains that are free', () => {
    expect(readTileMatrix('0,1,900,300,3').legend).toEqual({ 0: 0, 1: 1, 3: 3, 300: 2, 900: 4 });
  });

  it('lets the last terrain be shared once the others run out', () => {
    const { legend } = readTileMatrix(Array.from({ length: 300 }, (_, index) => 1000 + index).join());
    expect([legend[1000], legend[1253], legend[1254], legend[1299]]).toEqual([1, 254, 255, 255]);
  });

  it('does not guess whether -1 or 0 is the floor', () => {
    expect(refusalOf(() => readTileMatrix('0,-1,4')).message).toContain('line 1, cell 2: cannot tell what is open');
    expect(drawn(readTileMatrix('0,-1,4', { passable: [-1] }))).toEqual(['#.#']);
    expect(drawn(readTileMatrix('0,-1,4', { blocked: [-1] }))).toEqual(['.#.']);
  });

  it.each([
    ['0,1,0\n0,0', 'line 2: the row has 2 cells, but line 1 has 3'],
    ['0,0\n0', 'line 2: the row has 1 cell, but line 1 has 2'],
    ['0,x,0\n0,0,0', 'line 1, cell 2: expected a tile\'s whole number, but found "x"'],
    ['O,1,0\n0,0,0', 'line 1, cell 1: expected a tile\'s whole number, but found "O"'],
    ['#REF!,1,0\n0,0,0', 'line 1, cell 1: expected a tile\'s whole number, but found "#REF!"'],
    ['0,1\n0,0\nthe end', 'line 3, cell 1: expected a tile\'s whole number, but found "the end"'],
    ['0,,0\n0,0,0', "line 1, cell 2: expected a tile's whole number, but found an empty cell"],
    ['0,0.5\n0,0', 'line 1, cell 2: expected a tile\'s whole number, but found "0.5"'],
    ['x,x,x\n0,1,0\n0,0,0', 'line 1, cell 1: expected a tile\'s whole number, but found "x"'],
    ['wall,door,wall\n\n0,1,0', 'line 1, cell 1: expected a tile\'s whole number, but found "wall"'],
    ['S,0,E\n0,1,0', 'line 1, cell 1'],
    ['#,#\n0,1,0', 'line 1, cell 1'],
    ['# 0 #\n0 1 0', 'line 1, cell 1'],
    ['3,2\n0,1,0\n0,0,0', 'line 2: the row has 3 cells, but line 1 has 2'],
    [',1,\n,1,\n,,\n', 'line 1: empty cells may be the floor or a margin; write 0 in them'],
    ['1;;\n2;;\n', 'line 1: empty cells may be the floor'],
    ['1\t1\n\t\n1\t1', 'line 2: empty cells may be the floor'],
    ['0,1,2,3\n0,0,1,0', 'line 1: this row seems to number the columns'],
    ['0110\n0000', 'line 1: the digits run together'],
    ['name,age', 'found no row of numbers'],
    ['[[0,1],[0]]', '[1]: the row has 1 cell, but [0] has 2'],
    ['[[0,null]]', "[0][1]: expected a tile's whole number, but found null"],
    ['[[0,1],\n[0 1]]', 'line 2, column 4: broken JSON'],
    ['{ "a": [[0]], "b": [[1]] }', 'several matrices: "a", "b"'],
    ['{ "width": 2, "height": 2, "data": [0] }', 'data: 2×2 needs 4 cells, not 1'],
    ['[]', 'the list has no rows'],
  ])('refuses %j', (text, message) => {
    expect(refusalOf(() => readTileMatrix(text)).message).toContain(message);
  });
});

describe('drawings', () => {
  it.each([
    DRAWING,
    '  ..#.\n  .2#.\n  ....',
    '. . # .\n. 2 # .\n. . . .',
    `Cave\n\n${DRAWING}`,
    `Level 1\n${DRAWING}`,
  ])('reads %j', (text) => {
    expect(rowsOf(readDrawing(text)).join(' ')).toBe('0,0,1,0 0,2,1,0 0,0,0,0');
  });

  it('restores stripped blanks where blanks are the floor', () => {
    expect(drawn(readDrawing('####\n#\n\n # #'))).toEqual(['####', '#...', '....', '.#.#']);
  });

  it.each([
    ['  #  \n  #  \n     \n', ['..#..', '..#..', '.....']],
    ['\n   \n # \n\n', ['...', '.#.']],
    ['  #\n  #\n', ['..#', '..#']],
    ['#  \n## ', ['#..', '##.']],
    ['# #\n# #', ['#.#', '#.#']],
    ['Yard\n\n    \n  # ', ['....', '..#.']],
    ['###  \n# #  \n###  \n     ', ['###..', '#.#..', '###..', '.....']],
    ['\n# ##\n#  # \n####\n\n', ['#.##', '#..#', '####']],
    ['111\n1 1\n111', ['###', '#.#', '###']],
  ])('keeps the blank floor of %j', (text, expected) => {
    expect(drawn(readDrawing(text))).toEqual(expected);
  });

  it('asks what other characters mean', () => {
    expect(() => readDrawing('S.█\n..🌲')).toThrow('line 1, column 1: cannot tell what is open and what blocks');
    expect(drawn(readDrawing('S.█\n..🌲', { passable: ['S'] }))).toEqual(['..#', '..#']);
    expect(drawn(readDrawing('S.█\n#.🌲', { blocked: ['🌲'] }))).toEqual(['...', '..#']);
  });

  it('does not take a row of letters for a title', () => {
    expect(drawn(readDrawing('SKE\n..#', { blocked: ['#'] }))).toEqual(['...', '..#']);
  });

  it.each([
    ['...\n..\n...', 'line 2: the row has 2 cells, but line 1 has 3'],
    ['...\n\n...', 'line 2: the row has 0 cells'],
    ['  #\n  #\n\n', 'line 3: blanks are the floor, so this empty line may be a row'],
    ['\n  #\n #', 'line 1: blanks are the floor, so this empty line may be a row'],
    [' #   \n #', 'line 1: blanks are the floor, so those that end this line may be cells'],
    ['### \n# # \n### ', 'line 1: blanks are the floor, so those that end this line may be cells'],
    ['3 3\n.#.\n.#.\n...', 'line 1: "3 3" seems to give the size'],
    ['3x2\n.#.\n.#.', 'line 1: "3x2" seems to give the size'],
    ['5 3\n#####\n#   #\n#####', 'line 1: "5 3" seems to give the size'],
    ['3 3\n###\n# #\n###', 'line 1: "3 3" seems to give the size'],
    ['3\n3\n###\n# #\n###', 'line 1: "3" seems to give the size'],
    ['My cave\n...#...', 'line 1: "My cave" could be a title or a row'],
    ['#\t#\n###', 'line 1: a tab has no fixed width'],
  ])('refuses %j', (text, message) => {
    expect(refusalOf(() => readDrawing(text)).message).toContain(message);
  });
});
