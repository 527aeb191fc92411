import type { ComponentChildren } from 'preact';
import { FORMATS } from '../../export/format.js';
import { formatHoard } from '../../export/hoard.js';
import type { Hoard } from '../../hoard/hoard.js';
import type { PlayersCopy } from '../../hoard/players-copy.js';
import { copyLink } from '../keep/links.js';
import { ExportBar } from '../ui/export-bar.js';
import { Icon } from '../ui/icon.js';
import { titleOf } from './title.js';

export function ShareBar({ saved }: { saved: Hoard | PlayersCopy }): ComponentChildren {
  const name = 'players' in saved ? 'treasure' : `${titleOf(saved)} ${saved.seed}`;
  return (
    <ExportBar name={name} formats={FORMATS} write={(format) => formatHoard(saved, { format, all: true })}>
      <button type="button" onClick={() => copyLink(saved)}>
        <Icon name="link" />
        {'players' in saved ? "Players' link" : "Referee's link"}
      </button>
      <button type="button" onClick={() => print()}>
        <Icon name="print" />
        Print
      </button>
    </ExportBar>
  );
}
