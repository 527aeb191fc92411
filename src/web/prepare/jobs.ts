import { fit } from '../../planning/fit/fit.js';
import { lineOptionsOf, type PlainOptions } from '../options.js';
import { convertJob, readJob, stockJob } from './stock/stock-jobs.js';

export interface FitRequest {
  readonly hitDice: string;
  readonly average: string | undefined;
  readonly like: string | undefined;
  readonly options: PlainOptions;
}

export const PREPARE_JOBS = {
  read: readJob,
  stock: stockJob,
  convert: convertJob,
  fit: ({ options, ...target }: FitRequest) => fit({ ...lineOptionsOf(options), ...target }),
};
