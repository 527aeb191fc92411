import type { DieRecord } from '../dice/dice.js';
import { InputError } from '../dice/input-error.js';
import { SeededDice } from '../dice/seeded-dice.js';
import { sumOf } from '../dice/whole-numbers.js';
import { changed, type Hoard, type Origin } from '../hoard/hoard.js';
import { groupLikeLots } from '../hoard/lot.js';
import { formatNumber } from '../notation/numbers.js';
import { APPRAISAL_DIE, appraiseLot } from '../systems/codes/appraisal.js';
import { MOST_PIECES } from '../systems/codes/code.js';
import { checkGiven, type DiceOptions, warnOfUnused } from './given-dice.js';
import { rulesInForce } from './rules.js';

function joined(records: readonly DieRecord[]): DieRecord[] {
  const [first] = records;
  if (!first) return [];
  const faces = ([] as number[]).concat(...records.map((record) => record.faces));
  return [{ ...first, faces, readings: records.flatMap(({ readings }) => readings) }];
}

/** Gives treasure-code gems and jewelry their true values. A second appraisal changes nothing. */
export function appraise(hoard: Hoard, { dice = {}, warn }: DiceOptions = {}): Hoard {
  const rules = rulesInForce({ rules: hoard.rules });
  const part = { dice: { [APPRAISAL_DIE]: rules.appraisalTable.sides }, changes: [] };
  const given = checkGiven(dice, { [APPRAISAL_DIE]: part });

  const pieces = sumOf(hoard.lots, (lot) => (lot.unappraised ? lot.quantity : 0));
  if (pieces > MOST_PIECES) {
    throw new InputError(
      `That is ${formatNumber(pieces)} pieces to appraise; the limit is ${formatNumber(MOST_PIECES)}.`,
      'Appraise each hoard before pooling them.',
    );
  }

  // Pooled loot is appraised by the seeds that it came from, so pooling changes no value.
  const diceByOrigin = new Map<Origin, SeededDice>();
  let appraised = 0;
  function diceOf(origin: Origin): SeededDice {
    const { seed, set, rerolls } = origin;
    const fresh = new Map([[APPRAISAL_DIE, (rerolls.gems ?? 0) + (rerolls.jewelry ?? 0)]]);
    const left = given[APPRAISAL_DIE]?.slice(appraised);
    const made = new SeededDice(seed, left?.length ? { [APPRAISAL_DIE]: left } : set, fresh);
    diceByOrigin.set(origin, made);
    return made;
  }
  const lots = hoard.lots.flatMap((lot) => {
    if (!lot.unappraised) return lot;
    const origin = hoard.origins?.[lot.origin ?? 0] ?? hoard;
    const sorted = appraiseLot(diceByOrigin.get(origin) ?? diceOf(origin), lot, rules);
    appraised += lot.quantity;
    return sorted;
  });

  const rolled = [...diceByOrigin.values()].flatMap(({ log }) => log);
  warnOfUnused(given, joined(rolled), warn);
  if (rolled.length === 0) return hoard;
  const isAppraisal = ({ name }: DieRecord): boolean => name === APPRAISAL_DIE;
  return changed(hoard, 'appraised', {
    lots: groupLikeLots(lots),
    set: { ...hoard.set, ...given },
    dice: [
      ...hoard.dice.filter((record) => !isAppraisal(record)),
      ...joined([...hoard.dice.filter(isAppraisal), ...rolled]),
    ],
  });
}
