import { isRenderProcess } from './pictures/render-apart.ts';

// Loaded on demand, so that the build keeps the service out of the file that a process which renders a picture runs.
if (!isRenderProcess) {
  const { runService } = await import('@filmhold/service-kit/run-service');
  const { uploadService } = await import('./service.ts');
  await runService(uploadService);
}
