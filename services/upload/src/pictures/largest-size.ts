import type { ResizeOptions } from 'sharp';

export const LARGEST_SIZE: ResizeOptions = { width: 4000, height: 4000, fit: 'inside', withoutEnlargement: true };
