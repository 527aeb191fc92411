import type { ComponentChildren } from 'preact';
import { Problem } from '../ui/problem.js';
import type { Job } from '../worker/use-job.js';

export function JobStatus({ job, doing }: { job: Job<unknown>; doing: string }): ComponentChildren {
  return job.busy ? <progress aria-label={doing} value={job.progress} /> : <Problem error={job.error} />;
}
