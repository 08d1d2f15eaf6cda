import { runService } from '@filmhold/service-kit/run-service';
import { messagingService } from './service.ts';

await runService(messagingService);
