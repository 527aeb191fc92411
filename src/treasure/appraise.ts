import type { DieRecord } from '../dice/dice.js';
import { SeededDice } from '../dice/seeded-dice.js';
import { changed, type Hoard, type Origin } from '../hoard/hoard.js';
import { groupLikeLots } from '../hoard/lot.js';
import { APPRAISAL_DIE, appraiseLot } from '../systems/codes/appraisal.js';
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

  // Pooled loot is appraised by the seeds that it came from, so pooling changes no value.
  const diceByOrigin = new Map<Origin, SeededDice>();
  function diceOf(origin: Origin): SeededDice {
    const { seed, set, rerolls } = origin;
    const fresh = new Map([[APPRAISAL_DIE, (rerolls.gems ?? 0) + (rerolls.jewelry ?? 0)]]);
    const used = [...diceByOrigin.values()].reduce((sum, { log }) => sum + (log[0]?.faces.length ?? 0), 0);
    const left = given[APPRAISAL_DIE]?.slice(used);
    const made = new SeededDice(seed, left ? { [APPRAISAL_DIE]: left } : set, fresh);
    diceByOrigin.set(origin, made);
    return made;
  }
  const lots = hoard.lots.flatMap((lot) => {
    if (!lot.unappraised) return lot;
    const origin = hoard.origins?.[lot.origin ?? 0] ?? hoard;
    return appraiseLot(diceByOrigin.get(origin) ?? diceOf(origin), lot, rules);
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
