import { yamlText } from './import/formats/yaml.js';
import type { RuleOptions } from './treasure/rules.js';
import { rulesText } from './treasure/rules-text.js';

export type { InputFile } from './import/input-file.js';
export { readRules } from './import/read-rules.js';
export { readSource } from './import/read-source.js';
export { readTable } from './import/read-table.js';
export type { Row, Source } from './import/source/source.js';
export { writeSource } from './import/write-source.js';

/** The rules in force as a house-rules file in YAML, with comments. */
export function printRules(options: RuleOptions = {}): string {
  return rulesText(options, yamlText);
}
