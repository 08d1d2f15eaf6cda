import { runProcess } from '@filmhold/service-kit/process';
import { startGateway } from './gateway.ts';

await runProcess(() => startGateway(process.env));
