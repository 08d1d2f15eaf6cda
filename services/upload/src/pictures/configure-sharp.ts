import sharp from 'sharp';

const LOADERS = ['Jpeg', 'Png', 'Webp', 'Heif', 'Nsgif', 'Tiff'];

/** The cache holds on to whole decoded pictures. It is the process's, and each thread that loads sharp turns it on. */
export function turnOffCache(): void {
  sharp.cache(false);
}

export function configureSharp(): void {
  turnOffCache();
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: LOADERS.map((name) => `VipsForeignLoad${name}`) });
}
