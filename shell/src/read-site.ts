import { type Site, SITE_BLOCK_ID } from './site.ts';

export function readSite(): Site {
  return JSON.parse(document.getElementById(SITE_BLOCK_ID)?.textContent ?? '') as Site;
}
