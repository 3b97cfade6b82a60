// A user's Jest tests. Whatever one of them leaves on a fake timer must not hold up the next.
import { Grid, GridFinder } from 'wayvox';

const finder = new GridFinder(Grid.from(['....', '.##.', '....']));
const find = (signal?: AbortSignal) => finder.findPathAsync([0, 1], [3, 1], { signal });

afterEach(() => jest.useRealTimers());

test('a query is aborted under fake timers', async () => {
  jest.useFakeTimers();
  const controller = new AbortController();
  const path = find(controller.signal);
  controller.abort('new orders');
  await expect(path).rejects.toBe('new orders');
});

test('the next one is answered', async () => {
  expect((await find()).cost).toBe(5);
});

test('a query is abandoned under fake timers, and one under real timers is answered', async () => {
  jest.useFakeTimers();
  void find();
  jest.useRealTimers();
  expect((await find()).cost).toBe(5);
});

test('fake timers drive a query, after another has lost its timer', async () => {
  jest.useFakeTimers();
  void find();
  jest.clearAllTimers();
  const path = find();
  jest.runAllTimers();
  expect((await path).cost).toBe(5);
});
