import { type Plan, stepPlan, timesPlan } from '../plan.js';
import type { Code, CoinTerms, PieceRoll, PieceTerms } from './code.js';
import type { CodeRules } from './rules.js';
import { piecesFor, rollContainers, rollItems, rollPips } from './steps.js';

/** Worked out for one coin to a container and then multiplied, so that many lines can share the work. */
function coinPlan(
  { line, target }: Code,
  { coin, perContainer, multiplier }: CoinTerms,
  rules: CodeRules,
): Plan {
  const { coinValues, coinLadder } = rules;
  const baseValue = coinValues[coin];
  const lowerValue = coinValues[coinLadder[coin].lower];
  const higherValue = coinValues[coinLadder[coin].higher];
  const oneEach = stepPlan((dice) => {
    const { base, lower, higher } = rollContainers(dice, line.hitDice, multiplier, rules);
    return { coins: base * baseValue + lower * lowerValue + higher * higherValue };
  }, `code ${target} ${line.hitDice.dice} ${coin} ${multiplier}`);
  return timesPlan(oneEach, perContainer);
}

function piecePlan({ target }: Code, { die, pieces }: PieceRoll, rules: CodeRules): Plan {
  const [first, second] = pieces as [PieceTerms, PieceTerms?];
  if (second) {
    return stepPlan(
      (dice) => {
        const pips = rollPips(dice, die, target, rules);
        const valueFor = ({ multiplier, baseValue }: PieceTerms): number =>
          piecesFor(pips, multiplier, rules) * baseValue;
        return { gems: valueFor(first), jewelry: valueFor(second) };
      },
      `code ${target} ${JSON.stringify(pieces)}`,
    );
  }
  const count = stepPlan((dice) => {
    const number = piecesFor(rollPips(dice, die, target, rules), first.multiplier, rules);
    return first.kind === 'gems' ? { gems: number } : { jewelry: number };
  }, `code ${target} ${first.kind} ${first.multiplier}`);
  return timesPlan(count, first.baseValue);
}

export function codePlans(code: Code, rules: CodeRules): Plan[] {
  const { hitDice, magic } = code.line;
  return [
    ...code.coins.map((terms) => coinPlan(code, terms, rules)),
    ...code.pieceRolls.map((roll) => piecePlan(code, roll, rules)),
    ...(magic ? [stepPlan((dice) => rollItems(dice, hitDice, rules), `code items ${hitDice.dice}`)] : []),
  ];
}
