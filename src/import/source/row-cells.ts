import { spellSerial } from '../../notation/dates.js';
import { quoted, tidy } from '../cell-text.js';
import { ROLES } from './columns.js';
import type { Positions, Row } from './source.js';

const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/0]{3,7}[!?]|#+)$/;

/** Fills in a row's roles from its cells. */
export function fillRow(row: Row, cells: readonly string[], positions: Positions): Row {
  let isEmpty = true;
  for (const role of ROLES) {
    const position = positions[role];
    const cell = position === undefined ? '' : tidy(cells[position] ?? '');
    if (cell === '') continue;
    isEmpty = false;
    // Data tools write 4 as 4.0.
    const figure = role === 'hitDice' || role === 'number' ? cell.replace(/^(\d+)[.,]0$/, '$1') : cell;
    row[role] = role === 'number' ? spellSerial(figure) : figure;
    if (!SPREADSHEET_ERROR.test(cell)) continue;
    row[role === 'hitDice' ? 'hitDiceProblem' : 'problem'] ??=
      `A cell holds the spreadsheet error ${quoted(cell)}. Mend it and save the file again.`;
  }
  if (isEmpty) row.note = 'Nothing in the columns that are read.';
  return row;
}
