import type { Clause, ClauseForm } from '../notation/clauses.js';
import { NAME_FORM } from '../notation/common-clauses.js';
import { cutHead } from '../notation/head.js';
import { CODE_NOTATION } from '../systems/codes/notation.js';
import { COINUCOPIA_NOTATION } from '../systems/coinucopia/notation.js';
import { AFTER_TYPE_FORMS, LETTER_NOTATION } from '../systems/letters/notation.js';
import { refuseAmountAsName, refuseSlipInName } from './name-slips.js';

const EVERY_NOTATION = [CODE_NOTATION, COINUCOPIA_NOTATION, LETTER_NOTATION];

/** The clauses of all systems at once, for what must be read before a line's system is known. */
export const ALL_FORMS: readonly ClauseForm[] = [
  ...new Set([...EVERY_NOTATION.flatMap(({ forms }) => forms), NAME_FORM]),
];
export const OPENING_FORMS: readonly ClauseForm[] = ALL_FORMS.filter(
  (form) => form !== NAME_FORM && !AFTER_TYPE_FORMS.includes(form),
);

/** Every keyword, with an example of its use. */
export const EXAMPLES: Readonly<Record<string, string>> = Object.assign(
  {},
  ...EVERY_NOTATION.map(({ examples }) => examples),
);

export function headOf(text: string): { clauses: Clause[]; end: number } {
  const head = cutHead(text, OPENING_FORMS, ALL_FORMS);
  refuseAmountAsName(head.clauses);
  refuseSlipInName(head.clauses, EXAMPLES);
  return head;
}
