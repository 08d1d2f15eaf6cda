import { isRenderProcess } from './pictures/render-in-subprocess.ts';

// Imported dynamically, so that the subprocess which renders a picture does not load the whole service.
if (!isRenderProcess) {
  const { runService } = await import('@filmhold/service-kit/run-service');
  const { uploadService } = await import('./service.ts');
  // The scheduled backup shares this image, which has the S3 client, but none of the service's settings.
  if (process.argv[2] === 'back-up-site') await (await import('./scheduled-backup/run-job.ts')).runBackupJob();
  else await runService(uploadService);
}
