import { blurred, type Canvas, glow, HEIGHT, mix, oval, placed, rect, shape, times, WIDTH } from './canvas.ts';

const COAT_AND_LEGS =
  'M-3-86L-3-83Q-12-82-13-74L-16-48L-13-45L-11-58L-13-30L-9-30L-8-2L-11 0L-3 0L0-30L4 0L12 0L9-2L9-30L14-31L11-58L13-45L16-48L13-74Q12-82 3-83L3-86Z';

/** Someone standing with their feet at (x, y). */
export function figure(x: number, y: number, height: number, fill: string): string {
  return placed(x, y, height / 100, oval(0, -92, 5.6, 7.2, fill) + shape(COAT_AND_LEGS, fill));
}

export function sky({ between, light, high }: Canvas, horizonY: number, sunX: number, sunY: number): string {
  const cloud = (index: number): string =>
    oval(
      between(0, WIDTH),
      between(40, horizonY - 70),
      between(120, 420),
      between(5, 24),
      index % 2 ? light : high,
      between(0.12, 0.34),
    );
  const sun = glow(sunX, sunY, 620) + blurred(3, oval(sunX, sunY, 42, 42, light));
  return rect(0, 0, WIDTH, horizonY, 'url(#sky)') + sun + blurred(14, times(22, cloud));
}

export function water({ between, light, shadow }: Canvas, top: number, sunX: number): string {
  const ripple = (index: number): string => {
    const near = between(0, 1) ** 1.8;
    const y = top + 2 + near * (HEIGHT - top);
    if (index % 2) return oval(between(0, WIDTH), y, 30 + near * between(40, 170), 0.6 + near * 3, shadow, 0.22);
    const x = sunX + between(-1, 1) * between(0, 1) * (70 + near * 380);
    return oval(x, y, 5 + between(4, 55) * (0.4 + near), 0.6 + near * 1.8, light, between(0.2, 0.8) * (1 - near * 0.7));
  };
  return rect(0, top, WIDTH, HEIGHT - top, 'url(#water)') + times(800, ripple);
}

/** A rolling line of land around `level`, with its height at any x. */
export function ridge(
  { between }: Canvas,
  level: number,
  swing: number,
  fill: string,
): { svg: string; at: (x: number) => number } {
  const waves = [330, 140, 47].map((length) => ({ length, phase: between(0, 7) }));
  const at = (x: number): number =>
    waves.reduce((y, { length, phase }) => y + Math.sin(x / length + phase) * swing * (length / 330) ** 1.3, level);
  return { at, svg: shape(`M0 ${HEIGHT}${times(161, (step) => `L${step * 10} ${at(step * 10)}`)}V${HEIGHT}Z`, fill) };
}

export function grass({ between, shadow }: Canvas, groundAt: (x: number) => number, tallest: number): string {
  return times(700, () => {
    const [x, height, lean] = [between(0, WIDTH), between(0.2, 1) * between(0.4, 1) * tallest, between(-0.1, 0.6)];
    return shape(
      `M${x} ${groundAt(x) + 6}q0 ${-height * 0.6} ${height * lean} ${-height}q${-height * lean * 0.8} ${height * 0.4} ${3 - height * lean} ${height}Z`,
      shadow,
    );
  });
}

export function birds({ between, shadow }: Canvas, x: number, y: number): string {
  const bird = shape('M-10-3Q-4-6 0 0Q4-7 11-5Q4-4 0 2Q-4-3-10-3Z', shadow, 0.75);
  return times(9, () => placed(x + between(-190, 190), y + between(-70, 70), between(0.6, 1.5), bird));
}

export function turbine({ between }: Canvas, x: number, y: number, height: number, fill: string): string {
  const turn = between(0, 120);
  const blade = (index: number): string =>
    `<g transform="translate(0 -100) rotate(${turn + index * 120})">${shape('M-1 0L-2.6-11L0-56L1.2 0Z', fill)}</g>`;
  return placed(x, y, height / 100, shape('M-2.2 4L-1-100H1L2.2 4Z', fill) + times(3, blade));
}

export function tree(canvas: Canvas, x: number, y: number, length: number, angle = 0, depth = 9): string {
  if (depth === 0) return '';
  const { between, shadow } = canvas;
  const [endX, endY] = [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
  const branch = (side: number): string =>
    tree(canvas, endX, endY, length * between(0.64, 0.86), angle * 0.9 + side * between(0.15, 0.65) + 0.04, depth - 1);
  return `<path d="M${x} ${y}L${endX} ${endY}" stroke="${shadow}" stroke-width="${0.6 + depth ** 2.2 / 7}" stroke-linecap="round"/>${branch(-1)}${branch(1)}`;
}

/** A row of gabled houses on the line `ground`, some windows lit. */
export function houses({ between, shadow, middle, horizon, light }: Canvas, ground: number): string {
  return times(13, (index) => {
    const [x, floors] = [index * 128 - 30, Math.floor(between(3, 6))];
    const top = ground - floors * 52 - 16;
    const wall = mix(shadow, index % 2 ? middle : horizon, between(0.06, 0.3));
    const roof =
      index % 3
        ? `M${x} ${top + 1}l64-${between(50, 85)}L${x + 128} ${top + 1}Z`
        : `M${x} ${top + 1}l18-42h22v-20h14v20h56l18 42Z`;
    const pane = (at: number): string => {
      const isLit = between(0, 1) > 0.6;
      return rect(
        x + 19 + (at % 3) * 36,
        top + 18 + Math.floor(at / 3) * 52,
        18,
        29,
        isLit ? light : shadow,
        between(0.45, 1),
      );
    };
    return rect(x, top, 128, ground - top, wall) + shape(roof, mix(wall, shadow, 0.5)) + times(floors * 3, pane);
  });
}
