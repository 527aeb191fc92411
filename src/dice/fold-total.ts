import type { Cases } from './combine.js';
import { type Distribution, fromCells, ZERO } from './distribution.js';
import type { RandomTotal, Term } from './random-total.js';
import { roundStep, sumOf } from './whole-numbers.js';

/** One walk over a total serves both to estimate the work and to do it. */
export interface Arithmetic<Value> {
  /**
   * Exact sums take one small term at a time, since their cost is the product of the two sizes.
   * On a grid every sum costs the same, and adding like with like rounds each value least often.
   */
  readonly order: 'in turn' | 'in pairs';
  known(distribution: Distribution, factor: number): Value;
  add(first: Value, second: Value): Value;
  mix(cases: Cases<Value>): Value;
  size(value: Value): number;
  span(value: Value): number;
}

/** Past this many different terms, the steadiest are taken together as one bell curve. */
const MOST_TERMS = 1000;
const TERMS_BESIDE_BELL = 200;
const BELL_CELLS = 2000;
const BELL_REACH = 6;

function bellCurve(terms: readonly Term[]): Distribution {
  const mean = sumOf(terms, ([total, copies]) => total.mean * copies);
  const deviation = Math.sqrt(sumOf(terms, ([total, copies]) => total.variance * copies)) || 1e-3;
  const reach = Math.min(mean, BELL_REACH * deviation);
  const step = roundStep((2 * reach) / BELL_CELLS);
  const half = Math.floor(reach / step);
  const heights = Float64Array.from({ length: 2 * half + 1 }, (_, cell) =>
    Math.exp(-((((cell - half) * step) / deviation) ** 2) / 2),
  );
  const area = sumOf(heights, (height) => height);
  const chances = heights.map((height) => height / area);
  return fromCells(chances, Math.round(mean) - half * step, step, step);
}

export function foldTotal<Value>(root: RandomTotal, arithmetic: Arithmetic<Value>): Value {
  const { order, add, mix, size, span } = arithmetic;
  const zero = arithmetic.known(ZERO, 1);
  const plus = (first: Value, second: Value): Value => {
    if (first === zero) return second;
    return second === zero ? first : add(first, second);
  };

  function plusCopies(start: Value, each: Value, copies: number): Value {
    let result = start;
    if (order === 'in turn' && size(each) > 1) {
      for (let copy = 0; copy < copies; copy++) result = plus(result, each);
      return result;
    }
    for (let left = copies, power = each; left > 0; left = Math.floor(left / 2)) {
      if (left % 2 === 1) result = plus(result, power);
      if (left > 1) power = plus(power, power);
    }
    return result;
  }

  /** Crowded terms go first, while the running sum is still narrow. */
  function sumInTurn(terms: readonly Term[]): Value {
    const crowding = (value: Value): number => size(value) / (span(value) || Infinity);
    return terms
      .map(([total, copies]) => ({ value: fold(total), copies }))
      .sort((first, second) => crowding(second.value) - crowding(first.value))
      .reduce((sum, { value, copies }) => plusCopies(sum, value, copies), zero);
  }

  /** Always adds the two narrowest. */
  function sumInPairs(terms: readonly Term[]): Value {
    const spread = ([total, copies]: Term): number => total.variance * copies;
    const ranked = terms.toSorted((first, second) => spread(second) - spread(first));
    const steadiest = ranked.length > MOST_TERMS ? ranked.splice(TERMS_BESIDE_BELL) : [];
    const queue = ranked.map(([total, copies]) => plusCopies(zero, fold(total), copies));
    if (steadiest.length > 0) queue.push(arithmetic.known(bellCurve(steadiest), 1));
    queue.sort((first, second) => span(second) - span(first));
    while (queue.length > 1) {
      const sum = plus(queue.pop() as Value, queue.pop() as Value);
      queue.splice(queue.findLastIndex((value) => span(value) >= span(sum)) + 1, 0, sum);
    }
    return queue[0] ?? zero;
  }

  /** Horner's rule, from the highest count down: either stop here, or go on to the next count. */
  function repeat({ values, chances }: Distribution, each: Value): Value {
    const batches = new Map<number, Value>();
    let further = zero;
    let furtherChance = 0;
    for (let index = values.length - 1; index >= 0; index--) {
      const stopChance = chances[index] as number;
      const reached = stopChance + furtherChance;
      const gap = (values[index] as number) - (values[index - 1] ?? 0);
      const cases: Cases<Value> = [
        [stopChance / reached, zero],
        [furtherChance / reached, further],
      ];
      const onward = furtherChance === 0 ? zero : mix(cases);
      if (order === 'in turn') further = plusCopies(onward, each, gap);
      else {
        if (!batches.has(gap)) batches.set(gap, plusCopies(zero, each, gap));
        further = plus(onward, batches.get(gap) as Value);
      }
      furtherChance = reached;
    }
    return further;
  }

  function fold({ shape }: RandomTotal): Value {
    switch (shape.kind) {
      case 'known':
        return arithmetic.known(shape.distribution, shape.factor);
      case 'sum':
        return order === 'in turn' ? sumInTurn(shape.terms) : sumInPairs(shape.terms);
      case 'repeated':
        return repeat(shape.count, fold(shape.each));
      case 'mixed':
        return mix(shape.cases.map(([chance, total]) => [chance, fold(total)]));
    }
  }

  return fold(root);
}
