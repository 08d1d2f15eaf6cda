import { blurred, glow, HEIGHT, mix, oval, placed, rect, type Scene, shape, times, WIDTH } from './canvas.ts';
import { birds, figure, grass, houses, ridge, sky, tree, turbine, water } from './props.ts';

const FERRY = 'M-120 0L-138-30H-92V-52H-62V-70H8L12-96H34L38-70H62V-52H96V-30H146L118 0Z';
const CUTTER =
  'M-100 0L-116-34L-92-32V-88H-76V-170H-73V-88H-42V-30H40V-230H44V-70L110-150L112-148L44-64V-34Q95-40 128-58L98 0Z';
const DINGHY = 'M-70 0L-88-18H0V-28H-84Q-30-130 0-270H4V-236Q62-130 92-30L4-36V-18H100L74 0Z';
const LIGHTHOUSE = 'M-30 20L-18-230H-29V-240H-16V-272L0-292L16-272V-240H29V-230H18L30-40H92L116-14V20Z';

function sea(vessel: string, portholes: number): Scene {
  return (canvas) => {
    const { between, shadow, light } = canvas;
    const [sunX, x, level] = [between(950, 1250), between(380, 680), between(520, 660)];
    const lights = times(portholes, (index) => rect(-84 + index * 13.5, -46, 7, 6, light, 0.9));
    return [
      sky(canvas, level, sunX, level - between(60, 220)),
      water(canvas, level, sunX),
      blurred(3, oval(x, level + 40, 170, 16, shadow, 0.5)),
      placed(x, level + 32, 1.4, shape(vessel, shadow) + lights),
      birds(canvas, x + 260, 280),
    ];
  };
}

const dunes: Scene = (canvas) => {
  const { between, shadow, middle } = canvas;
  const [sunX, x] = [between(300, 600), between(1000, 1250)];
  const [far, near] = [ridge(canvas, 660, 46, mix(shadow, middle, 0.2)), ridge(canvas, 790, 44, shadow)];
  return [
    sky(canvas, 540, sunX, between(330, 480)),
    water(canvas, 540, sunX),
    placed(x, far.at(x), 1.3, shape(LIGHTHOUSE, mix(shadow, middle, 0.2)) + glow(0, -256, 110)),
    far.svg,
    near.svg,
    figure(sunX + 130, near.at(sunX + 130) + 4, 250, shadow),
    grass(canvas, near.at, 110),
  ];
};

function farmland(landmark: 'tree' | 'turbines'): Scene {
  return (canvas) => {
    const { between, shadow, horizon, middle } = canvas;
    const x = between(480, 1120);
    const hill = (index: number): string => {
      const fill = mix(mix(horizon, middle, 0.6), shadow, 0.14 + index * 0.17);
      const { svg, at } = ridge(canvas, 520 + index * 58, 22 + index * 7, fill);
      const mill = (place: number): string => turbine(canvas, place, at(place), 90 + index * 85, fill);
      const mills =
        landmark === 'turbines' && index < 3
          ? times(4 - index, (nth) => mill((nth + between(0.2, 0.8)) * (WIDTH / (4 - index))))
          : '';
      return mills + svg + rect(0, 500 + index * 58, WIDTH, 170, 'url(#fog)', 0.55);
    };
    const near = ridge(canvas, 780, 34, shadow);
    return [
      sky(canvas, 620, WIDTH - x, between(300, 440)),
      times(4, hill),
      near.svg,
      landmark === 'tree' ? tree(canvas, x, near.at(x) + 8, 135) + birds(canvas, WIDTH - x, 250) : '',
      figure(x + 190, near.at(x + 190) + 3, 130, shadow),
      grass(canvas, near.at, 44),
    ];
  };
}

const forest: Scene = (canvas) => {
  const { between, shadow, middle, horizon } = canvas;
  const clearing = between(600, 1000);
  const stand = (depth: number): string => {
    const fill = mix(mix(horizon, middle, 0.5), shadow, 0.12 + depth * 0.29);
    const trunk = (): string => {
      const [x, width] = [between(-40, WIDTH), (6 + depth ** 2 * 6) * between(0.7, 1.5)];
      if (Math.abs(x - clearing) < depth * 75) return '';
      return shape(`M${x} ${HEIGHT}L${x + between(-35, 35)} 0h${width * 0.7}L${x + width * 1.3} ${HEIGHT}Z`, fill);
    };
    return (
      times(44 - depth * 11, trunk) +
      ridge(canvas, 640 + depth * 62, 16, fill).svg +
      rect(0, 430 + depth * 70, WIDTH, 330, 'url(#fog)', 0.6 - depth * 0.17)
    );
  };
  const ray = (): string =>
    shape(`M${clearing - 260} -80L${clearing + between(-400, 800)} ${HEIGHT}h${between(30, 110)}Z`, 'url(#beam)', 0.4);
  return [
    rect(0, 0, WIDTH, 700, 'url(#sky)'),
    glow(clearing, 420, 760),
    blurred(3, stand(0)),
    stand(1),
    blurred(14, times(7, ray)),
    stand(2),
    figure(clearing, 782, 190, shadow),
    blurred(3, stand(3)),
  ];
};

const harbour: Scene = (canvas) => {
  const { between, shadow, light } = canvas;
  const [row, x] = [houses(canvas, 620), between(300, 1300)];
  const spire = shape(
    'M-34 0V-330L-24-345V-390L-12-410L0-540L12-410L24-390V-345L34-330V0Z',
    mix(shadow, canvas.middle, 0.35),
  );
  return [
    sky(canvas, 620, WIDTH - x, between(190, 290)),
    placed(x, 620, 1, spire),
    row,
    water(canvas, 620, WIDTH - x),
    blurred(3, `<g transform="translate(0 1116) scale(1 -0.8)" opacity="0.45">${row}</g>`),
    times(6, (index) => glow(110 + index * 280, 572, 90) + oval(110 + index * 280, 572, 5, 5, light)),
    rect(0, 614, WIDTH, 16, shadow),
  ];
};

const road: Scene = (canvas) => {
  const { between, shadow, middle, light } = canvas;
  const end = between(650, 950);
  const pole = (index: number): string =>
    placed(
      end + 900 / (index + 1.2),
      540 + 300 / (index + 1.2),
      1 / (index + 1.2),
      shape('M-8 0V-690H-80V-702H-7V-760H7V-702H80V-690H8V0Z', shadow),
    );
  const stripe = (index: number): string =>
    placed(end, 540, 0.62 ** index, shape('M-11 360L-8 280H8L11 360Z', light, 0.6));
  const car =
    shape('M-62 0V-44L-52-52L-42-82H42L52-52L62-44V0H42V-12H-42V0Z', shadow) +
    times(2, (side) => glow(side * 84 - 42, -38, 95) + oval(side * 84 - 42, -38, 9, 7, light));
  return [
    sky(canvas, 560, end - 330, between(400, 490)),
    ridge(canvas, 532, 8, mix(shadow, middle, 0.3)).svg,
    rect(0, 542, WIDTH, 360, mix(shadow, middle, 0.1)),
    shape(`M${end - 6} 540h12L${end + 620} ${HEIGHT}H${end - 620}Z`, 'url(#water)'),
    times(8, stripe),
    times(9, pole),
    placed(end - 105, 668, 1.1, car),
  ];
};

export const outdoorScenes = {
  ferry: sea(FERRY, 13),
  cutter: sea(CUTTER, 0),
  dinghy: sea(DINGHY, 0),
  dunes,
  fields: farmland('tree'),
  turbines: farmland('turbines'),
  forest,
  harbour,
  road,
};
