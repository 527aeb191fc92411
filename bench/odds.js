// `odds` and `fit` remember nothing between calls, so every run reads the line and does all the work.
import { Worker } from 'node:worker_threads';
import { fit, odds } from '../dist/lib/index.js';
import { medianMs } from './measure.js';
import { PEERS } from './odds-peers.js';

const example = (hitDice) => `${hitDice} HD monster, gp D, gem C x10, magic`;
const SLOWEST_PEER_MS = 30_000;

const RACES = [
  {
    name: 'the example code',
    lines: example('5+1'),
    job: { dice: 5, target: 6, hoards: 1 },
    runs: 2000,
    lead: 1,
  },
  {
    name: 'the example at 20 HD',
    lines: example(20),
    job: { dice: 20, target: 20, hoards: 1 },
    runs: 40,
    lead: 2,
  },
  {
    name: 'ten example hoards',
    lines: Array(10).fill(example('5+1')),
    job: { dice: 5, target: 6, hoards: 10 },
    runs: 15,
    lead: 100,
  },
];

const hundred = (lineFor) => Array.from({ length: 100 }, (_, index) => lineFor(index));
const CODES = hundred(
  (index) => `${(index % 20) + 1}+${index % 3} HD, gp ${10 + 7 * index}, gem ${5 + 3 * index} x2, magic`,
);
const TYPES = hundred(
  (index) => `${index + 1} orcs, type ${'PQRSTUV'[index % 7]} each (${'ABCDEFGHIJKLM'[index % 13]})`,
);
const LAIRS = hundred((index) => `${index + 1} orcs, CDF ${index % 12}, lair`);
const DICED_LAIRS = hundred((index) => `${(index % 4) + 1}d${(index % 9) + 2} orcs, CDF ${index % 12}, lair`);

const ALONE = [
  ["odds of the trolls' lair", () => odds('10 wood trolls, CDF 4, lair 8'), 50],
  ['odds of type H + U', () => odds('type H + U'), 500],
  ['odds of 100 different codes', () => odds(CODES), 1000],
  ['odds of 100 different lettered lines', () => odds(TYPES), 1000],
  ['odds of 100 different lairs', () => odds(LAIRS), 1000],
  ['odds of 100 lairs with dice for their creatures', () => odds(DICED_LAIRS), 1000],
  ['fit to 4,000 gp at 6+3 HD', () => fit({ hitDice: '6+3', average: '4000gp' }), 100],
  ['fit like type H at 20 HD', () => fit({ hitDice: '20', like: 'type H' }), 100],
];

const told = (ms) => `${Number(ms.toPrecision(3))} ms`;

/** One run in a thread of its own, so that it can be stopped. */
function runOnce(peer, job) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./odds-peers.js', import.meta.url), { workerData: { peer, job } });
    const finish = (result) => {
      clearTimeout(timer);
      worker.terminate().then(() => resolve(result));
    };
    const timer = setTimeout(finish, SLOWEST_PEER_MS, { ms: SLOWEST_PEER_MS, wasStopped: true });
    worker.once('message', finish).once('error', reject);
  });
}

async function timePeer(peer, job, runs) {
  if (job.hoards > 1) return runOnce(peer, job);
  const work = () => PEERS[peer](job);
  return { ms: await medianMs(work, { runs }), mean: work() };
}

export async function run() {
  const rows = [];
  for (const [job, work, limit] of ALONE) {
    rows.push({ job, figure: told(await medianMs(work, { runs: 5 })), target: `under ${limit} ms` });
  }
  for (const { name, lines, job, runs, lead } of RACES) {
    const ours = await medianMs(() => odds(lines), { runs });
    const target = lead === 1 ? 'faster than both' : `${lead} times faster than both`;
    rows.push({ job: `odds of ${name}`, figure: told(ours), target });
    for (const peer of Object.keys(PEERS)) {
      const { ms, mean, wasStopped } = await timePeer(peer, job, runs);
      if (!wasStopped && Math.abs((mean * 100) / odds(lines).mean - 1) > 1e-6) {
        throw new Error(`${peer} disagrees on the mean of ${name}.`);
      }
      const figure = `${wasStopped ? 'stopped at ' : ''}${told(ms)} (${(ms / ours).toFixed(1)} times ours)`;
      rows.push({ job: `  the same by ${peer}`, figure, target: '' });
    }
  }
  return rows;
}
