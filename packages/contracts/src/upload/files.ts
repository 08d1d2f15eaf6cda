export type FileKind = 'image' | 'resume';

const pathOf: Record<FileKind, string> = { image: '/api/images/', resume: '/api/resumes/' };

/** A picture can be asked for in these widths, with `?w=`. Without that, it is at most 4,000 px a side. */
export const imageWidths = [480, 960, 1600] as const;

/** Link previews ask for this size. */
export const sharePictureSize = { width: 1200, height: 630 } as const;

/** A preload helps only when it names the same `srcset` as the `<img>`, so both get it from here. */
export function imageSrcSet(id: string): string {
  return imageWidths.map((width) => `${pathOf.image}${id}?w=${width} ${width}w`).join(', ');
}

export function fileUrl(publicUrl: string, kind: FileKind, id: string): string {
  return new URL(pathOf[kind] + id, publicUrl).href;
}

/** The id in an upload's URL or path. The origin is ignored, so URLs outlive a change of the site's address. */
export function fileIdIn(url: string, kind: FileKind): string | undefined {
  return new RegExp(`^(?:https?://[^/]+)?${pathOf[kind]}([0-9a-f]{24})(?:[?#].*)?$`).exec(url)?.[1];
}

export const maxImagePixels = 110_000_000;
