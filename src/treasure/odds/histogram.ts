import type { Solution } from '../../dice/solve.js';
import { roundStep } from '../../dice/whole-numbers.js';

/** The totals over `from`, up to and including `to`, in coppers. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
  /** Wider than the bins of even width, so its bar is not to be compared with theirs. */
  readonly wide?: true;
}

export interface Histogram {
  /** The chance of nothing, which is in no bin. */
  readonly zero: number;
  readonly bins: readonly Bin[];
}

const MOST_EVEN_BINS = 16;
const MOST_WIDE_BINS = 14;
/** Shares of the totals that are not zero: even bins cover the body, and wide ones the tail. */
const BODY_FROM = 0.002;
const BODY_TO = 0.95;
const TAIL_TO = 0.998;

/** Round figures that rise as 1, 2, 5, 10 do, strictly between the two. */
function wideEdges(from: number, to: number): number[] {
  const edges: number[] = [];
  for (let edge = roundStep(from * 1.2 + 0.5); edge < to; edge = roundStep(edge * 1.2)) edges.push(edge);
  const stride = Math.ceil(edges.length / MOST_WIDE_BINS);
  return edges.filter((_, index) => index % stride === 0);
}

export function histogramOf(solution: Solution, grains: number): Histogram {
  const { min, max, chanceOfZero: zero } = solution.total;
  if (max === 0) return { zero, bins: [] };
  const top = max / grains;
  const reaching = (share: number): number => solution.quantile(zero + (1 - zero) * share) / grains;
  const [low, middle, high] = [reaching(BODY_FROM), reaching(0.5), reaching(BODY_TO)];
  const width = roundStep(Math.max(high - low, min === max ? 0 : solution.spacing / grains) / MOST_EVEN_BINS);
  const edgeUnder = (value: number): number => Math.max(0, Math.ceil(value / width) - 1) * width;

  const edges = [edgeUnder(min / grains)];
  // Where half of all finds would share the first bin, even bins show nothing: all the bins widen.
  const isEven = middle > width || width === 1;
  if (isEven) {
    const start = Math.max(edgeUnder(low), (edges[0] as number) + width);
    for (let edge = start; edge < Math.min(top, high + width); edge += width) edges.push(edge);
  }
  const tailFrom = Math.max(edges.at(-1) as number, isEven ? 0 : reaching(0.05) / 1.5);
  edges.push(...wideEdges(tailFrom, reaching(TAIL_TO)), top);

  const bins: Bin[] = [];
  let below = zero;
  for (let index = 1; index < edges.length; index++) {
    const [from, to] = [edges[index - 1] as number, edges[index] as number];
    const upTo = to === top ? 1 : Math.max(below, solution.chanceBelow(to * grains + 1));
    bins.push({ from, to, chance: upTo - below, ...((!isEven || to - from > width) && { wide: true }) });
    below = upTo;
  }
  return { zero, bins };
}
