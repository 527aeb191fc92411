import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { CHROMIUM, launchChromium } from '../scripts/chromium.js';

const FILE = resolve(process.env.PAGE_DIR ?? 'dist/web', 'index.html');
const SLOWDOWN = 4;
const LOADS = 5;
const ROLLS = 15;
const LINES = ['5+1 HD ogre, gp D, gem C x10, magic', '10 wood trolls, CDF 4, lair 8', 'type A'];
const HEAVY_LINE = '1000 trolls, CDF 20, lair 100';

const median = (times) => times.toSorted((first, second) => first - second)[times.length >> 1];
const spread = (times) => `${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)})`;

/** Runs in the page: times the box's first paint, and each input from its event to the end of the next frame. */
function watchPaints() {
  const painted = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage(0);
      }),
    );
  window.usable = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!document.getElementById('line')) return;
      observer.disconnect();
      done(painted());
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  const time = ({ timeStamp }) => {
    window.lastInput = painted().then((now) => now - timeStamp);
  };
  for (const type of ['input', 'click']) addEventListener(type, time, true);
}

async function slowPage(browser) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  await page.addInitScript(watchPaints);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(pathToFileURL(FILE).href);
  return page;
}

async function timed(page, act) {
  await act();
  const time = await page.evaluate(() => window.lastInput);
  await page.waitForTimeout(120);
  return time;
}

async function typing(page, text) {
  const times = [];
  for (const key of text) times.push(await timed(page, () => page.keyboard.type(key)));
  return times;
}

async function measure(browser) {
  const loads = [];
  for (let load = 0; load < LOADS; load++) {
    const page = await slowPage(browser);
    loads.push(await page.evaluate(() => window.usable));
    await page.close();
  }
  const page = await slowPage(browser);
  const box = page.getByLabel('Treasure line');
  const [keys, rolls] = [[], []];
  for (const line of LINES) {
    await box.fill('');
    keys.push(...(await typing(page, line)));
    await box.press('Enter');
    await page.locator('.chart-mark').waitFor();
    const again = page.getByRole('button', { name: 'Roll again' });
    for (let roll = 0; roll < ROLLS; roll++) rolls.push(await timed(page, () => again.click()));
  }
  await box.fill(HEAVY_LINE);
  await box.press('Home');
  for (const _ of '1000 trolls') await box.press('ArrowRight');
  const heavyKeys = await typing(page, ' of the far north');
  const slowed = (job, times, target) => ({
    job: `Page, CPU slowed ${SLOWDOWN} times: ${job}`,
    figure: spread(times),
    target,
  });
  return [
    slowed('usable after loading', loads, '1,000 ms'),
    slowed('a roll painted', rolls, '50 ms'),
    slowed('a keystroke painted', keys, '50 ms'),
    slowed('a keystroke during heavy odds', heavyKeys, '50 ms'),
  ];
}

export async function run() {
  const kilobytes = gzipSync(readFileSync(FILE), { level: 9 }).length / 1000;
  const size = { job: 'Page, gzipped', figure: `${kilobytes.toFixed(1)} kB`, target: '150 kB' };
  if (!CHROMIUM) return [size, { job: 'Page timings', figure: 'skipped: no chromium on PATH', target: '' }];
  const browser = await launchChromium();
  try {
    return [size, ...(await measure(browser))];
  } finally {
    await browser.close();
  }
}
