import { runProcess } from '@filmhold/service-kit/process';
import { startShell } from './start-shell.ts';

await runProcess(() => startShell(import.meta.dirname));
