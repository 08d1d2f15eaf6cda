import { reasonOf } from '@filmhold/service-kit/doctor/finding';
import { exitWhenIdle } from '@filmhold/service-kit/process/exit-when-idle';
import { backUpToBucket } from './back-up-to-bucket.ts';

export async function runBackupJob(): Promise<void> {
  try {
    console.log(await backUpToBucket(process.env));
    exitWhenIdle(0);
  } catch (error) {
    console.error(`The backup failed: ${reasonOf(error)}`);
    exitWhenIdle(1);
  }
}
