import { expect, it } from 'vitest';
import { control, eventually, figures, mapName, openYard, playground, YARD_COST } from './session';

/** The yard's cost with mud in its gap. */
const MUDDY = '23.90';

async function openMuddyYard() {
  const cell = await openYard();
  await playground.paint('Mud', cell(10, 9));
  await figures().toMatchObject({ Cost: MUDDY });
  return cell;
}

async function isOnStage(pin: string) {
  const [[x, y], box] = [await playground.tip(pin), (await control('stage').boundingBox())!];
  return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
}

export function editingTests() {
  it('keeps a painted file while other tabs get new maps', async () => {
    await openMuddyYard();
    await playground.tab('Graph');
    await figures().toHaveProperty('Links');
    const links = await playground.count('Links');
    await control('generate').click();
    await figures().toSatisfy(({ Links }) => Links && Number(Links.replace(',', '')) !== links);
    await control('undo').click();
    await eventually(() => playground.count('Links')).toBe(links);
    await playground.tab('Crowd');
    await control('layout').selectOption('rooms');
    await mapName().toMatch(/^Rooms/);
    await playground.tab('Path');
    await mapName().toMatch(/^yard/);
    await figures().toMatchObject({ Cost: MUDDY });
  });

  it('keeps the paint and the pins under another choice of tiles', async () => {
    await openMuddyYard();
    await playground.pin('Start').press('ArrowRight');
    await control('file-list').fill('#');
    await control('file-list').press('Enter');
    await figures().toMatchObject({ Cost: '19.73' });
    await control('file-option').selectOption('blocked');
    await figures().toMatchObject({ Cost: '22.90' });
  });

  it('undoes and redoes whole strokes, and a new map', async () => {
    const cell = await openMuddyYard();
    await playground.paint('Wall', cell(5, 0), cell(5, 9), cell(7, 9));
    await figures().toMatchObject({ Status: 'unreachable' });
    await playground.press('Control+z');
    await figures().toMatchObject({ Cost: MUDDY });
    await control('width').selectOption('64');
    await mapName().toBe('Caves, 64 × 40');
    expect(await control('notice').textContent()).toMatch(/^Undo brings back yard/);
    await control('undo').click();
    await figures().toMatchObject({ Cost: MUDDY });
    await control('undo').click();
    await figures().toMatchObject({ Cost: YARD_COST });
    await playground.press('Control+Shift+Z');
    await figures().toMatchObject({ Cost: MUDDY });
    await control('redo').click();
    await mapName().toBe('Caves, 64 × 40');
    await eventually(() => control('redo').isDisabled()).toBe(true);
  });

  it('pans, zooms and paints by keyboard', async () => {
    const cell = await openYard();
    await control('fit').press('Tab');
    await playground.press('1', 'ArrowRight', '+');
    await eventually(async () => (await playground.tip('Start'))[0]).toBeLessThan(cell(-10, 9)[0]);
    await playground.press('0', '2', ...Array(20).fill('ArrowLeft'), ...Array(10).fill('ArrowUp'));
    await playground.press(...Array(5).fill('ArrowRight'));
    await playground.page.keyboard.down('Space');
    await playground.press(...Array(9).fill('ArrowDown'));
    await playground.page.keyboard.up('Space');
    await figures().toMatchObject({ Status: 'unreachable' });
    expect(await control('ring').isVisible()).toBe(true);
    await playground.press('Control+z');
    await figures().toMatchObject({ Cost: YARD_COST });
  });

  it('moves a pin in strides over a large map, and brings it into view when it gets the focus', async () => {
    await control('layout').selectOption('empty');
    await mapName().toMatch(/^Empty/);
    await control('width').selectOption('1024');
    await mapName().toBe('Empty, 1,024 × 640');
    await figures().toMatchObject({ Status: 'found' });
    const startX = async () => Number(/findPath\(\[(\d+)/.exec((await control('code').textContent())!)![1]);
    const x = await startX();
    await playground.pin('Start').press('Shift+ArrowRight');
    await eventually(startX).toBe(x + 1);
    await playground.press('ArrowRight');
    await eventually(startX).toBeGreaterThan(x + 12);

    await playground.press('+', '+', '+');
    await eventually(() => isOnStage('Goal')).toBe(false);
    await playground.press('Tab');
    await eventually(() => isOnStage('Goal')).toBe(true);
    expect(await control('canvas').boundingBox()).toEqual(await control('stage').boundingBox());
  });
}
