import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { prepare, roll } from '../dist/lib/index.js';
import { medianMs } from './measure.js';

const EXAMPLE = '5+1 HD monster, gp D, gem C x10, magic';
const OTHER_LINES = ['10 wood trolls, CDF 4, lair 8', 'type A', 'type H + U'];
const LARGE_LINES = ['20 HD, gp M x100, gem C x5000, magic', '10000 trolls, CDF 9, lair 1000', 'type H x100'];

const die = (notation) => new DiceRoll(notation);
const facesOf = (notation) => die(notation).rolls[0].rolls.map(({ value }) => value);

/** The example code's steps by notation. It rolls only the dice that are needed, and names nothing. */
function peerHoard() {
  const target = 6;
  const hoard = {};
  const pips = die('1d20').total;
  if (pips <= target) {
    const pool = facesOf('5d6');
    hoard.gp = 4 * pips * 500;
    hoard.sp = pool.filter((face) => face === 1).length * pips * 500;
    hoard.pp = pool.filter((face) => face === 6).length * pips * 500;
  }
  for (const kind of ['gems', 'jewelry']) {
    const found = die('1d20').total;
    if (found <= target) hoard[kind] = 40 * found;
  }
  const special = die('1d20').total;
  if (special <= 3) {
    hoard.maps = facesOf(`${special}d6`).filter((face) => face >= 5).length;
    hoard.magic = special - hoard.maps;
    hoard.duds = 3 - special;
  }
  return hoard;
}

function perSecond(rollOne, count) {
  let seed = 0;
  const ms = medianMs(() => {
    for (let index = 0; index < count; index++) rollOne(`bench-${seed++}`);
  });
  return (count / ms) * 1000;
}

const rate = (figure) => `${Number(figure.toPrecision(3)).toLocaleString('en-US')} a second`;

function preparedRate(line, count) {
  const prepared = prepare(line);
  return perSecond((seed) => prepared.roll({ seed }), count);
}

export async function run() {
  const peer = perSecond(peerHoard, 10_000);
  const ours = preparedRate(EXAMPLE, 100_000);
  return [
    { job: 'The example code by rpg-dice-roller', figure: rate(peer) },
    {
      job: 'The example code, prepared once',
      figure: `${rate(ours)}, ${(ours / peer).toFixed(1)} times the peer`,
      target: '5 times',
    },
    {
      job: 'The example code, read anew each time',
      figure: rate(perSecond((seed) => roll(EXAMPLE, { seed }), 5000)),
    },
    ...OTHER_LINES.map((line) => ({ job: `\`${line}\``, figure: rate(preparedRate(line, 2000)) })),
    ...LARGE_LINES.map((line) => ({
      job: `\`${line}\``,
      figure: `${(1000 / preparedRate(line, 5)).toFixed(2)} ms`,
    })),
  ];
}
