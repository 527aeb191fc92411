import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { CHROMIUM, launchChromium } from '../../scripts/chromium.js';

export const PAGE_DIR = resolve(process.env.PAGE_DIR ?? 'dist/web');
export const PAGE_URL = pathToFileURL(resolve(PAGE_DIR, 'index.html')).href;
export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1280, height: 800 };

const PATIENCE_MS = 20_000;

let browser: Browser;
let contexts: BrowserContext[] = [];
let faults: string[] = [];

/** A suite in Chromium. Any uncaught error, or request to another host, fails the test that caused it. */
export function describePage(title: string, tests: () => void) {
  if (!CHROMIUM) {
    const message = `the browser tests "${title}": no chromium on PATH.`;
    if (process.env.REQUIRE_BROWSER === '1') it(title, () => expect.fail(`Cannot run ${message}`));
    else {
      process.stderr.write(`Skipped ${message}\n`);
      describe.skip(title, tests);
    }
    return;
  }
  describe(title, { timeout: 120_000 }, () => {
    beforeAll(async () => {
      browser = await launchChromium();
    }, 120_000);
    afterEach(async () => {
      await Promise.all(contexts.map((context) => context.close()));
      const seen = faults;
      [contexts, faults] = [[], []];
      expect(seen).toEqual([]);
    }, 60_000);
    afterAll(() => browser.close(), 60_000);
    tests();
  });
}

/** A browser profile with empty storage. */
export async function newProfile(options: BrowserContextOptions = {}) {
  const context = await browser.newContext({
    viewport: LAPTOP,
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  context.on('request', (request) => {
    if (!/^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
  });
  contexts.push(context);
  return context;
}

export async function openTab(context: BrowserContext, url = PAGE_URL) {
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole('main').waitFor();
  return page;
}

/** The page from disk in a new profile. */
export const openPage = async (options?: BrowserContextOptions) => openTab(await newProfile(options));

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const field = (page: Page, label: string) =>
  page.getByLabel(label, { exact: true }).filter({ visible: true });

export const goTo = (page: Page, view: 'Roll' | 'Ledger' | 'Stock' | 'Fit' | 'House rules') =>
  page.getByRole('navigation').getByRole('link', { name: view }).click();

export async function rollLine(page: Page, line: string, seed = 'test') {
  await field(page, 'Treasure line').fill(line);
  await field(page, 'Seed').fill(seed);
  await button(page, 'Roll').click();
  await page.getByRole('article').waitFor();
}

/** Polls a value until the matcher passes. */
export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: PATIENCE_MS });

export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export async function downloaded(page: Page, press: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

export const upload = (page: Page, label: string, name: string, content: string | Buffer) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

/** No axe violations, and nothing wider than the screen. */
export async function expectAccessible(page: Page) {
  const { AxeBuilder } = await import('@axe-core/playwright');
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
