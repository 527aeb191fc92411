import type { ComponentChildren } from 'preact';
import { EDITION_NAMES, EDITIONS } from '../../../systems/letters/editions.js';
import { LETTER_RULES } from '../../../systems/letters/rules.js';
import { notify } from '../../actions.js';
import { useRuleOptions } from '../../options.js';
import { SelectField } from '../../ui/fields.js';
import { applyRules } from './apply.js';

export function EditionField(): ComponentChildren {
  const { rules, edition } = useRuleOptions();
  const choose = (name: string): void => {
    const fault = applyRules({ rules, edition: name }, 'The edition has changed.');
    if (fault) notify(fault.summary);
  };
  return (
    <SelectField
      label="Edition"
      value={String(edition ?? rules?.edition ?? LETTER_RULES.edition.standard)}
      choices={EDITION_NAMES.map((name) => [name, EDITIONS[name].title] as const)}
      onChange={choose}
    />
  );
}
