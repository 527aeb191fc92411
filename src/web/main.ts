import { start } from './shell/start.js';
import { serveJobs } from './worker/serve.js';

// The page and its workers run this same script.
if (typeof document === 'undefined') serveJobs();
else start();
