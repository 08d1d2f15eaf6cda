import { blurred, glow, HEIGHT, mix, oval, placed, rect, type Scene, shape, times, WIDTH } from './canvas.ts';
import { figure } from './props.ts';

const PROFILE =
  'M-190 330Q-180 215-72 178Q-44 150-56 98Q-112 50-108-30Q-160-36-158-84Q-150-132-92-112Q-50-160 22-146Q86-130 92-62Q97-40 92-22Q100 4 116 28Q114 40 96 43L101 60L92 68L98 77L89 90Q96 120 70 124Q44 122 32 130Q22 165 52 200Q130 250 140 330Z';

const stage: Scene = ({ between, shadow, high, horizon }) => {
  const centre = between(650, 950);
  const lamp = (index: number): number => 200 + index * 300;
  const beam = (index: number): string =>
    shape(`M${lamp(index)} 70L${centre + (index - 2) * between(60, 260) - 150} 800h300Z`, 'url(#beam)', 0.7);
  const listener = (index: number): string => figure(index * 72 + between(-20, 20), between(1330, 1390), 580, shadow);
  return [
    rect(0, 0, WIDTH, 720, 'url(#sky)', 0.7),
    blurred(
      14,
      times(14, (index) => oval(between(0, WIDTH), between(380, 700), 260, 50, index % 2 ? horizon : high, 0.25)) +
        times(5, beam),
    ),
    glow(centre, 520, 480),
    times(5, (index) => glow(lamp(index), 70, 130)),
    rect(0, 700, WIDTH, 200, mix(shadow, horizon, 0.22)),
    figure(centre, 712, 340, shadow) + figure(centre - 330, 704, 280, shadow) + figure(centre + 350, 704, 290, shadow),
    blurred(3, times(24, listener)),
  ];
};

const room: Scene = ({ between, shadow, middle, horizon, light }) => {
  const x = between(480, 880);
  const wall = mix(shadow, middle, 0.24);
  const bars =
    rect(x + 172, 120, 16, 440, wall) + times(2, (index) => rect(x, 250 + index * 150, 360, index ? 6 : 14, wall));
  const curtain = (side: number): string =>
    times(6, (fold) => rect(x - 80 + side * 420 + fold * 16, 90, 20, 560, horizon, between(0.08, 0.3)));
  const chair = shape('M0 0V-230H10V-205H14V-110H112V0H102V-96H10V0Z', shadow);
  return [
    rect(0, 0, WIDTH, 700, wall) + rect(0, 688, WIDTH, 12, shadow, 0.5),
    glow(x + 180, 340, 760, 0.6),
    rect(x, 120, 360, 440, 'url(#sky)') + rect(x, 120, 360, 440, light, 0.45) + glow(x + 250, 430, 170) + bars,
    rect(x - 24, 560, 408, 14, mix(wall, light, 0.3)),
    blurred(
      3,
      times(2, curtain) +
        times(2, (pane) =>
          shape(`M${x + pane * 190 - 30} 715h170L${x + pane * 350 - 20} ${HEIGHT}h-320Z`, 'url(#beam)'),
        ),
    ),
    times(90, () => oval(x + between(-200, 460), between(200, 760), 1.5, 1.5, light, between(0.1, 0.6))),
    figure(x + 105, 770, 520, shadow),
    placed(x + 520, 790, 1.1, chair),
    rect(x - 390, 230, 150, 190, shadow, 0.7) + rect(x - 376, 244, 122, 162, middle, 0.3),
  ];
};

const closeUp: Scene = ({ between, shadow, middle, horizon, light }) => {
  const x = between(480, 700);
  const lamp = (index: number): string => {
    const radius = between(22, 78);
    return oval(
      between(0, WIDTH),
      470 + between(-1, 1) * between(0, 430),
      radius,
      radius,
      [light, horizon, middle][index % 3] ?? light,
      between(0.12, 0.55),
    );
  };
  return [
    rect(0, 0, WIDTH, HEIGHT, 'url(#sky)', 0.6),
    glow(x + 420, 440, 760, 0.8),
    blurred(14, times(40, lamp)),
    blurred(3, times(46, lamp) + placed(x + 7, 398, 1.6, shape(PROFILE, light, 0.9))),
    placed(x, 400, 1.6, shape(PROFILE, shadow)),
  ];
};

export const indoorScenes = { stage, room, closeUp };
