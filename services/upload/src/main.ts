import { runService } from '@filmhold/service-kit/run-service';
import { isRenderProcess } from './pictures/render-apart.ts';
import { uploadService } from './service.ts';

// The build is one file, so a process that renders a picture loads this module too.
if (!isRenderProcess) await runService(uploadService);
