import { InputError } from '../dice/input-error.js';
import { type Clause, type ClauseForm, spanText } from '../notation/clauses.js';
import { NAME_FORM } from '../notation/common-clauses.js';
import { cutHead } from '../notation/head.js';
import { nearest } from '../notation/suggest.js';
import { CODE_NOTATION } from '../systems/codes/notation.js';
import { COINUCOPIA_NOTATION } from '../systems/coinucopia/notation.js';
import { AFTER_TYPE_FORMS, LETTER_NOTATION } from '../systems/letters/notation.js';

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

const LOOKS_LIKE_A_VALUE = /^(?:[IVXLCDM]+|[x×]?\d[\d,]*)$/;
const LONGER_KEYWORDS = Object.keys(EXAMPLES).filter((keyword) => keyword.length > 2);

/** Without this, "5 HD ogre gme C" would be an ogre with an odd name and no gems. */
function refuseSlipInName(clauses: readonly Clause[]): void {
  const words = clauses.filter(({ id }) => id === 'word').map(({ span }) => span);
  words.forEach((word, index) => {
    const next = words[index + 1];
    if (!next || !LOOKS_LIKE_A_VALUE.test(spanText(next))) return;
    const [keyword] = nearest(spanText(word), LONGER_KEYWORDS);
    if (keyword === undefined) return;
    const span = { ...word, end: next.end };
    throw new InputError(
      `Cannot read "${spanText(span)}".`,
      `Did you mean "${EXAMPLES[keyword]}"? If it is part of the name, put the name in quotation marks.`,
      span,
    );
  });
}

export function headOf(text: string): { clauses: Clause[]; end: number } {
  const head = cutHead(text, OPENING_FORMS, ALL_FORMS);
  refuseSlipInName(head.clauses);
  return head;
}
