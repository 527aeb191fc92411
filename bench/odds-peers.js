// The example code, `gp D, gem C x10`, written for each peer in the quickest way that we found. Values are in gp.
import { isMainThread, parentPort, workerData } from 'node:worker_threads';
import { PMF } from '@yipe/dice';
import { Die } from 'dice-pool-calc';
import { average } from 'dice-pool-calc/stats';

/** What each face of a Hit Die's d6 adds for each pip: a sack of silver, nothing, or a sack of platinum. */
const OTHER_COINS = [50, 0, 0, 0, 0, 2500];
const COINS_PER_PIP = 2000;
const GEMS_PER_PIP = 4000;

function yipe({ dice, target, hoards }) {
  // It remembers sums between calls, and we time the work itself on both sides.
  PMF.clearCache();
  const evenly = (cases) => PMF.mix(cases.map((pmf) => [pmf, 1 / cases.length]));
  const onD20 = (forPips) =>
    evenly(Array.from({ length: 20 }, (_, face) => (face < target ? forPips(face + 1) : PMF.delta(0))));
  const pool = evenly(OTHER_COINS.map((value) => PMF.delta(value))).power(dice);
  const coins = onD20((pips) => pool.mapDamage((other) => pips * (COINS_PER_PIP + other)));
  const gems = onD20((pips) => PMF.delta(pips * GEMS_PER_PIP));
  const hoard = gems.convolve(gems).convolve(coins);
  return (hoards > 1 ? hoard.power(hoards) : hoard).mean();
}

function dicePoolCalc({ dice, target, hoards }) {
  const plus = (first, second) => first + second;
  const pips = Die.d(20).interpret((roll) => (roll <= target ? roll : 0));
  const pool = Die.pool((sum, face) => sum + OTHER_COINS[face - 1], 0, Die.nd(dice, 6));
  const coins = Die.pair((count, other) => count * (COINS_PER_PIP + other), pips, pool);
  const gems = pips.interpret((count) => count * GEMS_PER_PIP);
  const hoard = Die.pair(plus, Die.pair(plus, gems, gems), coins);
  return average(hoards > 1 ? Die.pool(plus, 0, Array(hoards).fill(hoard)) : hoard);
}

/** Each builds the whole distribution and returns its mean. */
export const PEERS = { '@yipe/dice': yipe, 'dice-pool-calc': dicePoolCalc };

if (!isMainThread && workerData?.peer) {
  const start = performance.now();
  const mean = PEERS[workerData.peer](workerData.job);
  parentPort.postMessage({ ms: performance.now() - start, mean });
}
