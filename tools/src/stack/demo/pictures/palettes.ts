/** The colours of one lighting, from the top of the sky down to the deepest shadow. */
export interface Palette {
  high: string;
  middle: string;
  horizon: string;
  light: string;
  shadow: string;
}

export const palettes = {
  dusk: { high: '#1b2150', middle: '#9a4a6b', horizon: '#f79d5c', light: '#ffe2ad', shadow: '#120d22' },
  golden: { high: '#4f7f8c', middle: '#e3b173', horizon: '#ffd98c', light: '#fff6d8', shadow: '#26170c' },
  mist: { high: '#6c8790', middle: '#b2c3c0', horizon: '#eee9d8', light: '#fffdf2', shadow: '#13262a' },
  night: { high: '#040a1c', middle: '#0f2f52', horizon: '#3a7b96', light: '#ffd98e', shadow: '#02060f' },
  neon: { high: '#12052e', middle: '#6b1672', horizon: '#ff4f7b', light: '#6ff0ff', shadow: '#08021a' },
  ember: { high: '#24070a', middle: '#9c2414', horizon: '#f5821f', light: '#ffe3a1', shadow: '#120404' },
  moss: { high: '#0d2620', middle: '#3f6f4c', horizon: '#c9d58a', light: '#fbf7c9', shadow: '#05110d' },
  dawn: { high: '#5a76ad', middle: '#dba6b4', horizon: '#ffdcc0', light: '#fff8ec', shadow: '#1f2340' },
  silver: { high: '#1d1f22', middle: '#6d7175', horizon: '#d4d4d0', light: '#ffffff', shadow: '#09090a' },
} as const satisfies Record<string, Palette>;
