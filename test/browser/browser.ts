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

const CHROMIUM = process.env.CHROMIUM ?? findProgram('chromium') ?? findProgram('chromium-browser');

export const describeInBrowser = describeWith('chromium on the PATH, or CHROMIUM', CHROMIUM);

export const TELEVISION = { viewport: { width: 1920, height: 1080 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** One for each test file. */
let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** The test fails if the page throws, breaks its content security policy or calls another host. */
export async function openPage(
  url: string,
  options: BrowserContextOptions = TELEVISION,
  { isOurs = true } = {},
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
    if (!request.url().startsWith(new URL(url).origin)) faults.push(request.url());
  });
  onCleanup(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  const response = await page.goto(url);
  if (isOurs)
    expect(response?.headers()['content-security-policy']).toContain("default-src 'self'");
  return page;
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** Waits out the guard against double taps, as a person's next tap would. */
export async function tap(within: Page | Locator, ...names: (string | RegExp)[]) {
  for (const name of names) await button(within, name).click();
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
  await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate<{ violations }>('axe.run()');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** The elements that stick out of the screen's width, or of the table cell that they are in. */
export function overflowing(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('body *')]
      .filter((element) => {
        if (element.parentElement?.closest('.clipped')) return false;
        const { left, right } = element.getBoundingClientRect();
        const bounds = element.parentElement?.closest('td, th')?.getBoundingClientRect();
        return left < (bounds?.left ?? 0) - 1 || right > (bounds?.right ?? innerWidth) + 1;
      })
      .map((element) => element.outerHTML.slice(0, 100)),
  );
}
