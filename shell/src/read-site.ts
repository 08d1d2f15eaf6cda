import { SITE_BLOCK_ID } from '@filmhold/web-kit/shell-signals.ts';
import type { Site } from './site.ts';

export function readSite(): Site {
  return JSON.parse(document.getElementById(SITE_BLOCK_ID)?.textContent ?? '') as Site;
}
