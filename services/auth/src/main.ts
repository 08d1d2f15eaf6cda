import { runService } from '@filmhold/service-kit/run-service';
import { authService } from './service.ts';

await runService(authService);
