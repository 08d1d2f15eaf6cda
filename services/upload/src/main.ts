import { isMainThread } from 'node:worker_threads';
import { runService } from '@filmhold/service-kit/run-service';
import { uploadService } from './service.ts';

// The build is one file, so the thread that decodes HEIC loads this module too.
if (isMainThread) await runService(uploadService);
