import { runService } from '@filmhold/service-kit/run-service';
import { mailService } from './service.ts';

await runService(mailService);
