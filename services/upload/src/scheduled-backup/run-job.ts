import { reasonOf } from '@filmhold/service-kit/doctor/finding';
import { backUpToBucket } from './back-up-to-bucket.ts';

export async function runBackupJob(): Promise<never> {
  try {
    console.log(await backUpToBucket(process.env));
    return process.exit(0);
  } catch (error) {
    console.error(`The backup failed: ${reasonOf(error)}`);
    return process.exit(1);
  }
}
