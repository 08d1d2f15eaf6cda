/** The part of libheif-js that is used. The package has no types for its JavaScript layer. */
declare module 'libheif-js/wasm-bundle.js' {
  export interface HeifImage {
    handle: unknown;
    get_width(): number;
    get_height(): number;
    is_primary(): boolean;
    has_alpha_channel(): boolean;
  }

  interface Decoded {
    channels?: { data: Uint8Array; width: number; height: number; stride: number }[];
  }

  const libheif: {
    HeifDecoder: new () => { decode(file: Uint8Array): HeifImage[] };
    heif_js_decode_image2(handle: unknown, colourspace: unknown, chroma: unknown): Decoded | undefined;
    heif_colorspace_RGB: unknown;
    heif_chroma_interleaved_RGB: unknown;
    heif_chroma_interleaved_RGBA: unknown;
  };
  export default libheif;
}
