import { plural, translated } from '../core/language.js';

export const text = translated(
  {
    rules: [
      'Type a word: each letter moves the snake one cell. U, D, L and R first turn it up, down, left and right. The edges wrap around.',
      'Apples score most, above all several in one word. Rare letters are worth more.',
      'Hitting a rock or a snake ends the word and costs one of your three lives. The board shows the path before you play.',
    ],
    yourWord: 'A word of 3 to 12 letters',
    play: 'Play',
    words: 'Words played',
    score: 'Score',
    lives: 'Lives',
    /** @param {number} lives */
    livesLeft: (lives) => plural(lives, 'life', 'lives'),
    headings: { up: 'up', down: 'down', left: 'left', right: 'right' },
    /** @param {number} row @param {number} column */
    cell: (row, column) => `row ${row} column ${column}`,
    /** @param {string} head @param {string} heading */
    head: (head, heading) => `The snake’s head is at ${head}, heading ${heading}`,
    parts: { body: 'Body', apples: 'Apples', rocks: 'Rocks', opponent: 'Opponent' },
    /** @param {number} count */
    apples: (count) => plural(count, 'apple'),
    /** @param {string} cell */
    endsAt: (cell) => `ends at ${cell}`,
    clearPath: 'Clear path',
    /** @param {number} position @param {string} letter */
    crashesAt: (position, letter) => `Crashes at letter ${position}, ${letter}`,
    crashed: 'crashed',
    /** @param {number} points */
    points: (points) => plural(points, 'point'),
  },
  {
    rules: [
      'Gõ một từ: mỗi chữ cái đưa rắn đi một ô. U, D, L và R bẻ lái lên, xuống, trái, phải trước khi đi. Ra khỏi mép thì vòng sang mép bên kia.',
      'Táo cho nhiều điểm nhất, nhất là khi ăn nhiều quả trong một từ. Chữ cái hiếm được nhiều điểm hơn.',
      'Đâm vào đá hoặc thân rắn thì từ dừng lại và bạn mất một trong ba mạng. Đường đi hiện sẵn trên bàn trước khi bạn chơi.',
    ],
    yourWord: 'Một từ có 3 đến 12 chữ cái',
    play: 'Đi',
    words: 'Các từ đã chơi',
    score: 'Điểm',
    lives: 'Mạng',
    livesLeft: (lives) => `${lives} mạng`,
    headings: { up: 'lên', down: 'xuống', left: 'sang trái', right: 'sang phải' },
    cell: (row, column) => `hàng ${row} cột ${column}`,
    head: (head, heading) => `Đầu rắn ở ${head}, hướng ${heading}`,
    parts: { body: 'Thân', apples: 'Táo', rocks: 'Đá', opponent: 'Đối thủ' },
    apples: (count) => `${count} quả táo`,
    endsAt: (cell) => `dừng ở ${cell}`,
    clearPath: 'Đường thông',
    crashesAt: (position, letter) => `Đâm ở chữ thứ ${position}, ${letter}`,
    crashed: 'bị đâm',
    points: (points) => `${points} điểm`,
  },
);
