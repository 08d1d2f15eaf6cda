import { isRenderProcess } from './pictures/render-in-subprocess.ts';

// Imported dynamically, so that the subprocess which renders a picture does not load the whole service.
if (!isRenderProcess) {
  const { runService } = await import('@filmhold/service-kit/run-service');
  const { uploadService } = await import('./service.ts');
  await runService(uploadService);
}
