import type { LoggedDice } from '../dice/dice.js';
import type { Grade } from './name-table.js';
import type { Names, View } from './names.js';

/** A referee's stones with no grade serve for every grade. */
export function gradeView(...grades: Grade[]): View {
  return {
    key: grades.join(),
    weigh: ({ grade }) => (grade === undefined || grades.includes(grade as Grade) ? 1 : 0),
  };
}

/** Draws a name, and logs it. */
export function drawName(dice: LoggedDice, die: string, names: Names, table: string, view?: View): string {
  const { name } = names.draw(dice, die, table, view);
  dice.note(die, { rule: 'name', name });
  return name;
}
