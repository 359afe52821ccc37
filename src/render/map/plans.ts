import type { Cell } from '../../engine/board/cells.js';
import type { Plan } from '../../engine/contract/scene.js';
import { lowest, sum } from '../../engine/lists.js';
import { disc, outline, path, plate, squareAt } from '../pen.js';
import { write } from '../text.js';
import { cycle, INK } from '../theme.js';
import type { Panel, Point } from './panel.js';
import { drawRoute, drawTracer, drawTrails } from './traces.js';

const COLOURS = ['#ffffff', '#7fdcff', '#ffe066', '#e2b8ff', '#9df0d0'];
const BADGE = 36;

function drawSights(panel: Panel, cell: Cell, colour: string, index: number): void {
  const { x, y } = panel.place(cell);
  const radius = 19 + index * 2;
  panel.tile(
    `sights ${index}`,
    x,
    y,
    (pen) => {
      for (const look of [
        { line: INK, weight: 4 },
        { line: colour, weight: 2 },
      ]) {
        disc(pen, 16, 16, radius, look);
        for (const way of [-1, 1]) {
          path(pen, [16 + way * (radius - 2), 16, 16 + way * (radius + 4), 16], look);
          path(pen, [16, 16 + way * (radius - 2), 16, 16 + way * (radius + 4)], look);
        }
      }
    },
    0.6,
  );
}

/** Each plan's way, target and last cell, in its own colour. The first is drawn on top. */
export function drawPlanRoutes(panel: Panel, plans: readonly Plan[]): void {
  for (const [index, { at, traces }] of [...plans.entries()].reverse()) {
    const colour = cycle(COLOURS, index);
    const { x, y } = panel.place(at);
    if (panel.shows(at)) outline(panel.drawing, colour, panel.area(x, y), 3);
    for (const trace of traces) {
      if (trace.kind === 'move') {
        drawRoute(panel, trace.path, {
          colour,
          weight: 2.6,
          casing: true,
          aside: cycle([0, 0.13, -0.13, 0.26], index),
        });
      } else if (trace.kind !== 'shot' && trace.kind !== 'blow') drawTrails(panel, [trace]);
      else if (panel.isOnFloor(trace.to)) {
        if (panel.isOnFloor(trace.from)) drawTracer(panel, trace.from, trace.to, colour, false);
        drawSights(panel, trace.to, colour, index);
      }
    }
  }
}

/** A letter stands on its cell or, if a figure or a letter is there, at the clearest place beside it, with a pointer. */
export function drawPlanLetters(panel: Panel, plans: readonly Plan[]): void {
  const { box, size, drawing } = panel;
  const figures = panel.scene.tokens.filter(({ cell }) => panel.shows(cell)).map(({ cell }) => panel.centre(cell));
  const letters: Point[] = [];
  const homeOf = ({ at, traces }: Plan) => {
    // A plan that ends on another floor is lettered where it leaves this one.
    const way = traces.flatMap((trace) => (trace.kind === 'move' ? trace.path : []));
    return panel.centre([...way, at].findLast((cell) => panel.shows(cell)) ?? at);
  };
  const homes = plans.map(homeOf);
  const crowding = (spot: Point, others: readonly Point[], room: number) =>
    sum(others.map(({ x, y }) => Math.max(0, room - Math.hypot(x - spot.x, y - spot.y))));
  const inset = (value: number, low: number, span: number) =>
    Math.min(Math.max(value, low + BADGE / 2), low + span - BADGE / 2);

  for (const [index, plan] of plans.entries()) {
    const home = homeOf(plan);
    const reach = size / 2 + BADGE / 2 + 4;
    const around = [7, 1, 5, 3, 0, 6, 2, 4].map((eighth) => ({
      x: home.x + Math.sin((eighth * Math.PI) / 4) * reach,
      y: home.y - Math.cos((eighth * Math.PI) / 4) * reach,
    }));
    const spots = [home, ...around].map(({ x, y }) => ({
      x: inset(x, box.x, box.width),
      y: inset(y, box.y, box.height),
    }));
    const others = homes.filter(({ x, y }) => x !== home.x || y !== home.y);
    const cost = (spot: Point) =>
      crowding(spot, letters, BADGE - 4) * 20 + crowding(spot, [...figures, ...others], Math.min(size, BADGE + 4) - 1);
    const spot = lowest(spots, cost) ?? home;
    letters.push(spot);

    const fill = cycle(COLOURS, index);
    if (Math.hypot(spot.x - home.x, spot.y - home.y) > size / 2) {
      const heading = Math.round((Math.atan2(home.y - spot.y, home.x - spot.x) / Math.PI) * 8);
      drawing.shape(`pointer ${fill} ${heading}`, squareAt(spot.x, spot.y, 64), (pen) => {
        pen.translate(32, 32);
        pen.rotate((heading * Math.PI) / 8);
        path(pen, [10, -11, 30, 0, 10, 11], { fill, line: INK, weight: 2.5 });
      });
    }
    plate(drawing, squareAt(spot.x, spot.y, BADGE), BADGE, { fill, line: INK, weight: 3 });
    write(drawing, plan.letter, spot.x, spot.y, { size: 28, colour: INK, align: 'centre' });
  }
}
