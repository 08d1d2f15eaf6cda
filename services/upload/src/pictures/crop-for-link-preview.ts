import { sharePictureSize } from '@filmhold/contracts/upload/files';
import type { Sharp } from 'sharp';

const RATIO = sharePictureSize.width / sharePictureSize.height;
/** Faces and titles sit above the middle of an upright picture. The site's cards crop the same way. */
const SHARE_CUT_FROM_TOP = 0.3;
const INK = '#1c1713';

export function cropForLinkPreview(picture: Sharp, whole: { width: number; height: number }): Sharp {
  const width = Math.min(whole.width, Math.ceil(whole.height * RATIO));
  const height = Math.min(whole.height, Math.ceil(whole.width / RATIO));
  const left = Math.floor((whole.width - width) / 2);
  const top = Math.floor((whole.height - height) * SHARE_CUT_FROM_TOP);
  return picture
    .extract({ left, top, width, height })
    .resize({ ...sharePictureSize })
    .flatten({ background: INK })
    .jpeg({ quality: 85 });
}
