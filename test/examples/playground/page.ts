// Uses the playground as a person would, and reads what it shows.
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';

type Point = [x: number, y: number];

export class Playground {
  /** Uncaught errors, console errors, and requests to any other origin. */
  readonly faults: string[] = [];

  private constructor(readonly page: Page) {}

  static async open(browser: Browser, url: string, device?: BrowserContextOptions): Promise<Playground> {
    const page = await browser.newPage({ viewport: { width: 1100, height: 720 }, ...device });
    const playground = new Playground(page);
    const { faults } = playground;
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
    await page.goto(url);
    return playground;
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole('link', { name }).click();
    await this.page.locator('nav [aria-current=true]', { hasText: name }).waitFor();
  }

  /** Waits until the page has drawn what it knows now. */
  async nextFrame(): Promise<void> {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The figures under the map, by name. */
  figures(): Promise<Record<string, string>> {
    return this.page
      .locator('#figures div')
      .evaluateAll((entries) =>
        Object.fromEntries(entries.map((entry) => [...entry.children].map((part) => part.textContent))),
      );
  }

  async count(figure: string): Promise<number> {
    return parseFloat((await this.figures())[figure]?.replaceAll(',', ''));
  }

  /** The rows of the race that are not still running. */
  lanes(): Promise<Record<'name' | 'time' | 'cost' | 'remark', string>[]> {
    return this.page.locator('#lanes [aria-busy=false]').evaluateAll((rows) =>
      rows.map((row) => {
        const [name, time, , cost, remark] = [...row.children].map((cell) => cell.textContent);
        return { name, time, cost, remark };
      }),
    );
  }

  pick(name: string, text: string): Promise<void> {
    return this.page.locator('#files').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  }

  async drop(files: Record<string, string>): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await this.page.dispatchEvent('#canvas', 'drop', { dataTransfer });
  }

  pin(name: string): Locator {
    return this.page.getByTitle(name, { exact: true });
  }

  /** Where a pin points, in the window. */
  tip(name: string): Promise<Point> {
    return this.pin(name).evaluate((pin): Point => {
      const { left, top } = pin.closest('#stage')!.getBoundingClientRect();
      return [left + parseFloat(pin.style.left), top + parseFloat(pin.style.top)];
    });
  }

  /** Presses the button at the first point and visits the others, without letting go. */
  async hold(first: Point, ...others: Point[]): Promise<void> {
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    for (const point of others) await this.page.mouse.move(...point);
  }

  async paint(tool: string, first: Point, ...others: Point[]): Promise<void> {
    await this.page.getByRole('radio', { name: tool }).check();
    await this.hold(first, ...others);
    await this.page.mouse.up();
  }

  /** The different colours in a column of the canvas's pixels, from a point of the window down. */
  coloursBelow(point: Point, height = 1): Promise<string[]> {
    return this.page.locator('canvas').evaluate(
      (canvas: HTMLCanvasElement, [x, y, height]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const { data } = canvas.getContext('2d')!.getImageData(x - left, y - top, 1, height);
        return [...new Set(Array.from({ length: data.length / 4 }, (_, at) => data.slice(4 * at, 4 * at + 3).join()))];
      },
      [...point, height],
    );
  }
}
