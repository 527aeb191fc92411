import { attempt, InputError } from '../dice/input-error.js';
import type { SystemName } from '../hoard/hoard.js';
import { cutIntoClauses } from '../notation/clauses.js';
import { HIT_DICE_FORMS } from '../notation/common-clauses.js';
import { printDice } from '../notation/dice-expression.js';
import { type Head, readHead } from '../notation/head.js';
import { printHitDice } from '../notation/hit-dice.js';
import { CODE_NOTATION, type CodeLine } from '../systems/codes/notation.js';
import { codeRecipe } from '../systems/codes/recipe.js';
import { COINUCOPIA_NOTATION, type CoinucopiaLine } from '../systems/coinucopia/notation.js';
import { coinucopiaRecipe } from '../systems/coinucopia/recipe.js';
import { LETTER_NOTATION, type LetterLine } from '../systems/letters/notation.js';
import { letterRecipe } from '../systems/letters/recipe.js';
import type { Notation, Recipe } from '../systems/system.js';
import { headOf } from './grammar.js';
import type { Rules } from './rules.js';

export type Line = CodeLine | CoinucopiaLine | LetterLine;

export const NOTATIONS: Readonly<Record<SystemName, Notation<Line>>> = {
  letters: LETTER_NOTATION,
  codes: CODE_NOTATION,
  coinucopia: COINUCOPIA_NOTATION,
};

export function recipeOf(line: Line, rules: Rules): Recipe {
  if (line.system === 'codes') return codeRecipe(line, rules);
  return line.system === 'letters' ? letterRecipe(line, rules) : coinucopiaRecipe(line, rules);
}

function headText({ creatures, hitDice }: Head, name: string | undefined): string {
  const dice = hitDice && printHitDice(hitDice);
  const words = creatures ? [printDice(creatures), name, dice && `(${dice})`] : [dice, name];
  return words.filter(Boolean).join(' ');
}

/** A name is quoted only if it would not be read back without. */
function printHead(head: Head): string {
  const { name } = head;
  const plain = headText(head, name);
  if (name === undefined) return plain;
  const back = attempt(() => {
    const { clauses, end } = headOf(plain);
    const [hitDice] = cutIntoClauses(plain, end, HIT_DICE_FORMS).readings;
    return hitDice ? readHead([...clauses, ...hitDice]) : {};
  });
  const isSame = !(back instanceof InputError) && back.name === name && headText(back, name) === plain;
  return isSame ? plain : headText(head, `"${name.replaceAll('"', '""')}"`);
}

/** The line in its standard form, which reads back as the same line. */
export function printLine(line: Line): string {
  return [printHead(line), ...NOTATIONS[line.system].print(line)].filter(Boolean).join(', ');
}
