import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>process.stderr.write(String(process.resourceUsage().maxRSS)))';

const HIT_DICE = ['1-1', '1', '2+1', '3*', '4+1', '6** (+6)', '8', '1/2', '5-12', '10', '12+3'];
const NUMBERS = ['1', '1d4', '2d4, Wild 6d10, Lair 6d10', '2-8', '1d6 (3d10)', '3d6', '12'];
const TREASURES = [
  ...'ABCDEFGHI',
  'U, V',
  'R (C)',
  'Q, R each; D, K in lair',
  'E + 1d8x1,000 gp',
  'gp D, gem C x10, magic',
  'CDF 4',
  'None',
  'Honey',
];

/** Every name differs, so no row is a repeat of another. */
function bestiary(rows) {
  const cell = (choices, row) => `"${choices[row % choices.length]}"`;
  const lines = Array.from(
    { length: rows },
    (_, row) => `Monster no${row},${cell(HIT_DICE, row)},${cell(NUMBERS, row)},${cell(TREASURES, row)}\n`,
  );
  return `Name,HD,Number,Treasure\n${lines.join('')}`;
}

/** No two rows share a treasure, so nothing read or worked out for one serves another. */
function codes(rows) {
  const line = (row) =>
    `Monster no${row},${1 + (row % 14)},"gp ${100 + row}, gem ${10 + (row % 97)} x${1 + (row % 5)}, magic"\n`;
  return `Name,HD,Treasure\n${Array.from({ length: rows }, (_, row) => line(row)).join('')}`;
}

function roomKey(rooms) {
  const monster = (room) => `${1 + (room % 9)} monster no${(room * 7) % 300}${room % 5 ? '' : ', lair'}`;
  return Array.from({ length: rooms }, (_, room) => `${room + 1}: ${monster(room)}\n`).join('');
}

/** The median of the runs, from the shell, with the output thrown away. */
function measure(folder, words, runs) {
  const results = Array.from({ length: runs }, () => {
    const start = performance.now();
    const { stderr, status } = spawnSync(
      process.execPath,
      ['--import', REPORT_MEMORY, COMMAND, ...words.split(' ')],
      {
        cwd: folder,
        encoding: 'utf8',
        stdio: ['ignore', 'ignore', 'pipe'],
      },
    );
    if (status !== 0) throw new Error(`${words} failed: ${stderr.slice(0, 500)}`);
    return { seconds: (performance.now() - start) / 1000, megabytes: Number(/\d+$/.exec(stderr)) / 1024 };
  });
  const { seconds, megabytes } = results.sort((one, two) => one.seconds - two.seconds)[Math.floor(runs / 2)];
  return `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'hoardwright-'));
  const files = {
    'small.csv': bestiary(300),
    'medium.csv': bestiary(10_000),
    'large.csv': bestiary(100_000),
    'codes.csv': codes(10_000),
    'rooms.txt': roomKey(10_000),
  };
  const jobs = [
    ['Stock 10,000 different rows', 'stock medium.csv --seed a', 3, '2 s'],
    ['Stock 10,000 rows, each with another code', 'stock codes.csv --seed a', 3, '2 s'],
    ['Stock 10,000 rooms from a bestiary', 'stock rooms.txt --bestiary small.csv --seed a', 3, '2 s'],
    ['Convert 10,000 rows', 'convert medium.csv', 3, '2 s'],
    ['Stock 100,000 different rows', 'stock large.csv --seed a', 1, '20 s, 500 MB'],
    ['The same, as JSON', 'stock large.csv --seed a --format json', 1, '20 s, 500 MB'],
    ['Convert 100,000 rows', 'convert large.csv', 1, '20 s, 500 MB'],
  ];
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return jobs.map(([job, words, runs, target]) => ({ job, figure: measure(folder, words, runs), target }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
