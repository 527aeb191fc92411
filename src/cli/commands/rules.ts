import { yamlText } from '../../import/formats/yaml.js';
import { writtenRules } from '../../treasure/rules.js';
import { rulesText } from '../../treasure/rules-text.js';
import { ruleOptions } from '../io/line-options.js';
import { deliver, formatOfName } from '../io/output.js';
import type { OutputFlags, RuleFlags } from '../program/options.js';

export async function run(flags: OutputFlags<'yaml' | 'json'> & RuleFlags): Promise<void> {
  const options = await ruleOptions(flags);
  const isJson = (flags.format ?? formatOfName(flags.out, ['json'])) === 'json';
  const text = isJson ? `${JSON.stringify(writtenRules(options), null, 2)}\n` : rulesText(options, yamlText);
  await deliver(text, flags);
}
