import { readFileSync } from 'node:fs';
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';
import { onCleanup } from '../support/cleanup';
import { eventually } from '../support/inbox';
import { describeWith, findProgram } from '../support/optional';

// The shell is the same engine, and opens a page in far less time.
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser'];
const CHROMIUM = process.env.CHROMIUM ?? PROGRAMS.map((name) => findProgram(name)).find(Boolean);

export const describeInBrowser = describeWith('chromium on the PATH, or CHROMIUM', CHROMIUM);

export const TELEVISION = { viewport: { width: 1920, height: 1080 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** One for each test file. */
let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** The test fails if the page throws, breaks its content security policy or calls another host. */
export async function openPage(
  url: string,
  options: BrowserContextOptions = TELEVISION,
  { isOurs = true, before = '' } = {},
) {
  browser ??= chromium.launch({
    executablePath: CHROMIUM,
    args: ['--disable-gpu', '--disable-quic'],
  });
  const context = await (await browser).newContext(options);
  context.setDefaultTimeout(15_000);
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on(
    'console',
    (line) => line.text().includes('Content Security') && faults.push(line.text()),
  );
  context.on('request', (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, '')
        .startsWith(new URL(url).origin)
    )
      faults.push(request.url());
  });
  onCleanup(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  const response = await page.goto(url);
  if (isOurs)
    expect(response?.headers()['content-security-policy']).toContain("default-src 'self'");
  return page;
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

const lastTaps = new WeakMap<Page, { x: number; y: number; at: number; isKey: boolean }>();

/** Like a person, it does not tap one spot twice in a moment unless it means a double tap. */
export async function tap(within: Page | Locator, ...names: (string | RegExp)[]) {
  for (const name of names) {
    const target = button(within, name);
    const page = target.page();
    const { x, y, isKey } = await target.evaluate((element) => {
      const spotAt = (block: ScrollLogicalPosition) => {
        element.scrollIntoView({ block });
        const { left, top, width, height } = element.getBoundingClientRect();
        return { x: left + width / 2, y: top + height / 2 };
      };
      let spot = spotAt('nearest');
      // At the screen's edge it may lie under a notice.
      if (!element.contains(document.elementFromPoint(spot.x, spot.y))) spot = spotAt('center');
      return { ...spot, isKey: !!element.closest('.pad, .undo') };
    });
    const last = lastTaps.get(page);
    if (last && Math.hypot(x - last.x, y - last.y) < 60)
      await page.waitForFunction(
        (time) => Date.now() > time,
        last.at + (!isKey ? 400 : last.isKey ? 200 : 1000),
      );
    await target.click();
    lastTaps.set(page, { x, y, isKey, at: performance.timeOrigin + performance.now() });
  }
}

export const field = (within: Page | Locator, label: string) =>
  within.getByLabel(label, { exact: true });

export const codeOn = async (page: Page) =>
  (await page.getByRole('status', { name: 'Pairing code' }).textContent())!;
export const dialogOf = (page: Page) => page.getByRole('dialog').last();

/** Presses a dialog's button, and waits until its change is made. */
export async function submit(page: Page, name: string) {
  const dialog = await dialogOf(page).elementHandle();
  await tap(dialogOf(page), name);
  await dialog!.waitForElementState('hidden');
}

/** Waits until a table has these rows, each as its cells with bars between. */
export function expectTable(page: Page, name: string | RegExp, rows: unknown[]) {
  const read = () =>
    page
      .getByRole('group', { name })
      .locator('tbody tr')
      .evaluateAll((all) =>
        all.map((row) => [...row.children].map((cell) => cell.textContent).join('|')),
      );
  return eventually(async () => expect(await read()).toEqual(rows));
}

export const see = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).first().waitFor();

/** Waits until the display's row for a bowler has these marks and this total. */
export function expectRow(display: Page, index: number, marks: string, total: number) {
  const row = display.locator('tbody tr').nth(index);
  return eventually(async () => {
    const shown = (await row.locator('.marks').allTextContents()).join(' ').trim();
    expect([shown, await row.locator('.total').textContent()]).toEqual([marks, String(total)]);
  }, 15_000);
}

export async function seriousViolations(page: Page) {
  if (!(await page.evaluate('window.axe !== undefined')))
    await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate<{ violations }>(
    'axe.run({ resultTypes: ["violations"] })',
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** The elements that stick out of the screen's width, or of the cell, card or dialog that they are in. */
export function overflowing(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('body *')]
      .filter((element) => {
        if (element.matches('dialog')) return element.scrollWidth > element.clientWidth;
        if (element.parentElement?.closest('.clipped, .scrolls, .unseen, .tile small, svg'))
          return false;
        const { left, right, width } = element.getBoundingClientRect();
        if (width === 0 || element.matches('.unseen')) return false;
        const bounds = element.parentElement
          ?.closest('td, th, .card, .bowler, dialog')
          ?.getBoundingClientRect();
        return left < (bounds?.left ?? 0) - 1 || right > (bounds?.right ?? innerWidth) + 1;
      })
      .map((element) => element.outerHTML.slice(0, 100)),
  );
}

export async function expectSound(page: Page) {
  expect({
    at: page.url(),
    out: await overflowing(page),
    axe: await seriousViolations(page),
  }).toEqual({ at: page.url(), out: [], axe: [] });
}
