import { add, EXACT, mix, type Precision, trimmed } from './combine.js';
import {
  chanceBelow,
  type Distribution,
  expectation,
  least,
  most,
  quantile,
  scaled,
} from './distribution.js';
import { countGridSteps, isExactAffordable } from './estimate.js';
import { foldTotal } from './fold-total.js';
import type { RandomTotal } from './random-total.js';

/** The cells of all a grid's steps together. Many steps make a smooth curve, which needs fewer each. */
const CELL_BUDGET = 2 ** 22;
const FEWEST_CELLS = 2 ** 11;
const MOST_CELLS = 2 ** 16;
/** A grid can move a value by a few steps. From this many steps up, that is under 0.5%. */
const SHARP_FROM = 500;
const ZOOM_MARGIN = 16;
/** Without it, a cumulative chance of exactly a half can fall just short. */
const EXACT_TOLERANCE = 1e-12;
const GRID_TOLERANCE = 1e-10;

function distributionOf(total: RandomTotal, precision: Precision): Distribution {
  return foldTotal<Distribution>(total, {
    order: precision === EXACT ? 'in turn' : 'in pairs',
    known: (distribution, factor) =>
      trimmed(factor === 1 ? distribution : scaled(distribution, factor), precision),
    add: (first, second) => add(first, second, precision),
    mix: (cases) => mix(cases, precision),
    size: (distribution) => distribution.values.length,
    span: (distribution) => most(distribution) - least(distribution),
  });
}

export function gridCellsFor(total: RandomTotal): number {
  const share = 2 ** Math.floor(Math.log2(CELL_BUDGET / (countGridSteps(total) + 1)));
  return Math.min(MOST_CELLS, Math.max(FEWEST_CELLS, share));
}

/** The distribution of a total: exact where that is affordable, and otherwise on a grid. */
export class Solution {
  readonly exact: boolean;
  readonly distribution: Distribution;
  readonly total: RandomTotal;
  private readonly cells: number;
  private readonly zooms: { cap: number; distribution: Distribution }[] = [];

  /** Giving `cells` forces a grid of that size. */
  constructor(total: RandomTotal, cells?: number) {
    this.total = total;
    this.exact = cells === undefined && isExactAffordable(total);
    this.cells = this.exact ? Infinity : (cells ?? gridCellsFor(total));
    this.distribution = distributionOf(total, this.exact ? EXACT : { cells: this.cells, cap: Infinity });
  }

  /** The step between neighbouring totals: that of the grid, if values were moved to one. */
  get spacing(): number {
    return Math.max(1, this.distribution.blur, this.distribution.lattice);
  }

  /** Each total with its chance. A grid's are kept within the true range, and its chance of zero is the true one. */
  outcomes(): Map<number, number> {
    const { min, max, chanceOfZero } = this.total;
    const { values, chances, blur } = this.distribution;
    const outcomes = new Map<number, number>();
    values.forEach((cell, index) => {
      let value = Math.min(max, Math.max(min, cell));
      let chance = chances[index] as number;
      if (value === 0 && blur > 0) {
        outcomes.set(0, chanceOfZero);
        chance -= chanceOfZero;
        value = Math.ceil(this.distribution.lattice / 2);
      }
      if (chance > 0) outcomes.set(value, (outcomes.get(value) ?? 0) + chance);
    });
    return outcomes;
  }

  /** The least total whose cumulative chance reaches the share. */
  quantile(share: number): number {
    const { min, max, chanceOfZero } = this.total;
    if (chanceOfZero >= share - EXACT_TOLERANCE) return min;
    const reach = share - (this.exact ? EXACT_TOLERANCE : GRID_TOLERANCE);
    let view = this.distribution;
    let value = quantile(view, reach) ?? max;
    for (let closer = this.zoom(view, value); closer; closer = this.zoom(view, value)) {
      view = closer;
      value = quantile(view, reach) ?? value;
    }
    return Math.min(max, Math.max(min, value));
  }

  chanceBelow(value: number): number {
    const { min, max, chanceOfZero } = this.total;
    if (value <= min) return 0;
    if (value > max) return 1;
    let view = this.distribution;
    for (let closer = this.zoom(view, value); closer; closer = this.zoom(view, value)) view = closer;
    return Math.min(1, Math.max(chanceOfZero, chanceBelow(view, value)));
  }

  /** An exact tail is summed by itself, since the rarest totals would be lost in 1 less the rest. */
  chanceOfAtLeast(value: number): number {
    if (!this.exact || value <= this.total.min) return 1 - this.chanceBelow(value);
    return expectation(this.distribution, (total) => (total >= value ? 1 : 0));
  }

  /** A grid over a long tail is too coarse for small totals, so they get a grid of their own. */
  private zoom(view: Distribution, value: number): Distribution | undefined {
    if (view.blur === 0 || value >= view.blur * SHARP_FROM) return undefined;
    const cap = value + ZOOM_MARGIN * view.blur;
    const isCloser = (distribution: Distribution): boolean => distribution.blur < view.blur;
    const earlier = this.zooms.findLast((zoom) => zoom.cap >= cap && isCloser(zoom.distribution));
    if (earlier) return earlier.distribution;
    const distribution = distributionOf(this.total, { cells: this.cells, cap });
    this.zooms.push({ cap, distribution });
    return isCloser(distribution) ? distribution : undefined;
  }
}
