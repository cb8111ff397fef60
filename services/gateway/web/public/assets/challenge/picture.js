// A finished game as a picture. It has each word's points, and neither the words nor the board.

import { h } from '../core/dom.js';
import { formatNumber, messages } from '../core/language.js';
import { publicLink } from '../core/session.js';
import { reportShare } from '../core/play-events.js';
import { site } from '../core/site.js';
import { openDialog } from '../ui/dialog.js';
import { button } from '../ui/widgets.js';
import { detailOf } from './detail.js';
import { againstPar } from './par.js';

const SIDE = 1080;
const MARGIN = 90;
const CHART = { bottom: 900, height: 220, step: 75, barWidth: 55 };
const COLOURS = {
  ground: '#14563a',
  ink: '#ffffff',
  gold: '#f5c242',
  bar: '#8fdcb2',
  crash: '#ff9d8a',
};

/**
 * Shows it first, since some apps let a picture leave only by a long press.
 * @param {Api.Challenge} challenge
 * @param {Api.Replay} game
 */
export async function openPicture(challenge, game) {
  const words = messages.challenge;
  const canvas = paint(challenge, game);
  const address = canvas.toDataURL();
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  const name = `challenge-${challenge.number}.png`;
  const files = blob ? [new File([blob], name, { type: blob.type })] : [];
  const { title, summary } = againstPar(game.score, challenge.par);
  const alt = `${messages.snake.points(game.score)}. ${title}. ${summary}`;
  // Closing the share sheet rejects.
  const share = () =>
    navigator.share({ files }).then(
      () => reportShare(detailOf(challenge, game)),
      () => {},
    );
  openDialog(
    words.picture,
    h('img', { class: 'result-picture', src: address, alt, width: SIDE, height: SIDE }),
    h(
      'div',
      { class: 'actions' },
      navigator.canShare?.({ files }) && button(messages.common.share, share, 'primary'),
      h('a', { class: 'button', href: address, download: name }, words.savePicture),
    ),
  );
}

/**
 * @param {Api.Challenge} challenge
 * @param {Api.Replay} game
 */
function paint({ number, par }, { score, plays }) {
  const canvas = h('canvas', { width: SIDE, height: SIDE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  /** @type {(text: string, y: number, size: number, colour?: string) => void} */
  const write = (text, y, size, colour = COLOURS.ink) => {
    pen.font = `700 ${size}px system-ui, sans-serif`;
    pen.fillStyle = colour;
    pen.fillText(text, SIDE / 2, y, SIDE - 2 * MARGIN);
  };
  pen.fillStyle = COLOURS.ground;
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.textAlign = 'center';
  const { title, summary } = againstPar(score, par);
  write(`${site.name} · ${messages.challenge.name} #${number}`, 130, 48);
  write(formatNumber(score), 380, 220);
  write(title, 510, 88, COLOURS.gold);
  write(summary, 590, 44);
  write(publicLink('/challenge').replace(/^https?:\/\//, ''), 1000, 36, COLOURS.bar);

  const most = Math.max(...plays.map(({ points }) => points), 1);
  const left = (SIDE - (plays.length - 1) * CHART.step - CHART.barWidth) / 2;
  plays.forEach(({ points, crashed }, index) => {
    const height = Math.max((CHART.height * points) / most, 8);
    pen.fillStyle = crashed ? COLOURS.crash : COLOURS.bar;
    pen.fillRect(left + index * CHART.step, CHART.bottom - height, CHART.barWidth, height);
  });
  return canvas;
}
