import { userDeletedEvent } from '@filmhold/contracts/auth/events/user-deleted';
import { guestErasedEvent } from '@filmhold/contracts/production/events/guest-erased';
import { pictureHandedOverEvent } from '@filmhold/contracts/production/events/picture-handed-over';
import { productionDeletedEvent } from '@filmhold/contracts/production/events/production-deleted';
import { productionForUpload } from '@filmhold/contracts/production/internal-calls/for-upload';
import { uploadContract } from '@filmhold/contracts/upload/contract';
import type { ServiceContract } from '@filmhold/service-kit/contract';

export const contract = {
  ...uploadContract,
  asks: productionForUpload,
  consumes: { ...userDeletedEvent, ...guestErasedEvent, ...productionDeletedEvent, ...pictureHandedOverEvent },
} satisfies ServiceContract<'upload'>;
