import { plural, translated } from '../core/language.js';

export const text = translated(
  {
    title: 'Today’s word games',
    daily: 'New every day',
    anyTime: 'Play any time',
    blurbs: {
      define: 'One word, six clues. Solve it early for a bonus round.',
      challenge: 'Steer a snake to the apples with twelve words.',
      duel: 'Two snakes, one board. Take on the AI or a friend.',
      doantu: 'Find a secret Vietnamese word by its meaning.',
      semantle: 'Find a secret English word by its meaning.',
    },
    play: 'Play',
    resume: 'Continue',
    results: 'See results',
    submit: 'Submit your score',
    playBonus: 'Play the bonus round',
    notStarted: 'Not played yet',
    /** @param {number} clue */
    atClue: (clue) => `Clue ${clue} of 6`,
    /** @param {number} guesses */
    solvedIn: (guesses) => `Solved in ${guesses}`,
    notSolved: 'Not solved',
    /** @param {number} words @param {number} score */
    underway: (words, score) => `${plural(words, 'word')} · ${plural(score, 'point')}`,
    /** @param {number} score @param {number} [rank] */
    scored: (score, rank) => plural(score, 'point') + (rank ? ` · #${rank}` : ''),
    /** @param {number} days */
    streak: (days) => `${days}-day streak`,
    /** @param {number} duels */
    yourTurn: (duels) => `Your turn in ${plural(duels, 'duel')}`,
    /** @param {number} guesses */
    guessesSoFar: (guesses) => `${plural(guesses, 'guess', 'guesses')} so far`,
    /** @param {number} rounds */
    solved: (rounds) => `${rounds} solved`,
    telegram: 'Play in Telegram',
  },
  {
    title: 'Trò chơi chữ hôm nay',
    daily: 'Mới mỗi ngày',
    anyTime: 'Chơi bất cứ lúc nào',
    blurbs: {
      define: 'Một từ tiếng Anh, sáu manh mối. Giải sớm để vào vòng thưởng.',
      challenge: 'Lái rắn đi ăn táo bằng mười hai từ.',
      duel: 'Hai con rắn, một bàn chơi. Đấu với máy hoặc bạn bè.',
      doantu: 'Lần theo nghĩa để tìm từ tiếng Việt bí mật.',
      semantle: 'Lần theo nghĩa để tìm từ tiếng Anh bí mật.',
    },
    play: 'Chơi',
    resume: 'Chơi tiếp',
    results: 'Xem kết quả',
    submit: 'Gửi điểm',
    playBonus: 'Chơi vòng thưởng',
    notStarted: 'Chưa chơi',
    atClue: (clue) => `Manh mối ${clue} trên 6`,
    solvedIn: (guesses) => `Đúng sau ${guesses} lượt`,
    notSolved: 'Chưa giải được',
    underway: (words, score) => `${words} từ · ${score} điểm`,
    scored: (score, rank) => `${score} điểm${rank ? ` · hạng ${rank}` : ''}`,
    streak: (days) => `Chuỗi ${days} ngày`,
    yourTurn: (duels) => `Đến lượt bạn ở ${duels} trận`,
    guessesSoFar: (guesses) => `Đã đoán ${guesses} lần`,
    solved: (rounds) => `Đã giải ${rounds}`,
    telegram: 'Chơi trên Telegram',
  },
);
