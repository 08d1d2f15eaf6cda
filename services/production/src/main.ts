import { runService } from '@filmhold/service-kit/run-service';
import { productionService } from './service.ts';

await runService(productionService);
