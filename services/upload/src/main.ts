import { isRenderProcess } from './pictures/render-apart.ts';

// The build is one file, so a process that renders a picture loads this module too. It has no memory to spare.
if (!isRenderProcess) {
  const { runService } = await import('@filmhold/service-kit/run-service');
  const { uploadService } = await import('./service.ts');
  await runService(uploadService);
}
