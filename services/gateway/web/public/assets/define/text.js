import { formatNumber, plural, translated } from '../core/language.js';

export const text = translated(
  {
    rules: [
      'Find today’s word in six guesses. You start with its definition.',
      'Each wrong guess or pass opens the next clue: Equivalents, First letter, In a sentence, Number of letters, Etymology.',
      'Unknown words and repeats cost nothing.',
      'Win early, and every guess you saved becomes a bonus attempt.',
    ],
    clues: 'Clues',
    kinds: {
      definition: 'Definition',
      equivalents: 'Equivalents',
      first_letter: 'First letter',
      in_a_sentence: 'In a sentence',
      number_of_letters: 'Number of letters',
      etymology: 'Etymology',
    },
    states: {
      closed: 'closed',
      open: 'open',
      wrong: 'wrong',
      close: 'close',
      passed: 'passed',
      correct: 'correct',
      bonus: 'bonus attempt',
    },
    blank: 'blank',
    yourGuess: 'Your guess',
    guess: 'Guess',
    pass: 'Pass for the next clue',
    lastPass: 'Give up',
    /** @param {number} left */
    guessesLeft: (left) => `${plural(left, 'guess', 'guesses')} left`,
    wrong: 'Not it. A new clue is open.',
    close: 'Close! A new clue is open.',
    /** @param {number} guesses */
    won: (guesses) => `Solved in ${plural(guesses, 'guess', 'guesses')}`,
    lost: 'Not this time. The word was',
    allClues: 'All six clues',
    archive: 'Past puzzles',

    unlocked: '🎉 Bonus Round Unlocked!',
    /** @param {number} attempts @param {string} word */
    bonusIntro: (attempts, word) =>
      `You have ${plural(attempts, 'bonus attempt')}. Name words that sit next to “${word}” in the dictionary: the nearer in alphabetical order, the more points.`,
    start: 'Start Bonus Round',
    skipToResults: 'Skip to Results',
    bonusRound: 'Bonus round',
    /** @param {number} attempt @param {number} of */
    attempt: (attempt, of) => `Attempt ${attempt} of ${of}`,
    roundOver: 'Bonus round complete',
    aim: 'Guess a word close in the dictionary to',
    neighbour: 'A nearby word',
    tiers: { perfect: 'Gold', good: 'Silver', average: 'Bronze', miss: 'Miss' },
    /** @param {number} distance */
    within: (distance) => `within ${distance}`,
    /** @param {Api.BonusResult} result */
    distance: ({ distance, direction }) =>
      distance ? `${plural(distance, 'entry', 'entries')} ${direction}` : `just ${direction}`,
    /** @param {number} points */
    total: (points) => `Total: ${plural(points, 'point')}`,
    hint: 'Hint (half points)',
    /** @param {string} start */
    hintGiven: (start) => `A gold word starts with “${start}”.`,
    halved: 'This attempt scores half.',
    skip: 'Skip',
    finish: 'Finish',
    neighbours: 'Its neighbours in the dictionary',
    found: 'you found this',
  },
  {
    rules: [
      'Tìm từ tiếng Anh của hôm nay trong sáu lần đoán. Bạn bắt đầu với định nghĩa của nó.',
      'Mỗi lần đoán sai hoặc bỏ lượt sẽ mở manh mối kế tiếp: từ đồng nghĩa, chữ cái đầu, câu ví dụ, số chữ cái, từ nguyên.',
      'Từ không có trong từ điển và từ lặp lại không làm mất lượt.',
      'Thắng sớm thì mỗi lượt còn dư thành một lượt thưởng.',
    ],
    clues: 'Manh mối',
    kinds: {
      definition: 'Định nghĩa',
      equivalents: 'Từ đồng nghĩa',
      first_letter: 'Chữ cái đầu',
      in_a_sentence: 'Câu ví dụ',
      number_of_letters: 'Số chữ cái',
      etymology: 'Từ nguyên',
    },
    states: {
      closed: 'chưa mở',
      open: 'đang mở',
      wrong: 'sai',
      close: 'gần đúng',
      passed: 'bỏ lượt',
      correct: 'đúng',
      bonus: 'lượt thưởng',
    },
    blank: 'chỗ trống',
    yourGuess: 'Từ bạn đoán',
    guess: 'Đoán',
    pass: 'Bỏ lượt, mở manh mối',
    lastPass: 'Bỏ cuộc',
    guessesLeft: (left) => `Còn ${left} lượt`,
    wrong: 'Chưa đúng. Đã mở manh mối mới.',
    close: 'Gần đúng rồi! Đã mở manh mối mới.',
    won: (guesses) => `Đoán đúng sau ${guesses} lượt`,
    lost: 'Tiếc quá. Đáp án là',
    allClues: 'Cả sáu manh mối',
    archive: 'Câu đố cũ',

    unlocked: '🎉 Đã mở vòng thưởng!',
    bonusIntro: (attempts, word) =>
      `Bạn có ${attempts} lượt thưởng. Hãy tìm những từ đứng cạnh “${word}” trong từ điển: càng gần theo thứ tự chữ cái, càng nhiều điểm.`,
    start: 'Chơi vòng thưởng',
    skipToResults: 'Xem kết quả luôn',
    bonusRound: 'Vòng thưởng',
    attempt: (attempt, of) => `Lượt ${attempt} trên ${of}`,
    roundOver: 'Đã xong vòng thưởng',
    aim: 'Đoán một từ trong từ điển đứng gần',
    neighbour: 'Một từ đứng gần',
    tiers: { perfect: 'Vàng', good: 'Bạc', average: 'Đồng', miss: 'Trượt' },
    within: (distance) => `cách ≤ ${distance}`,
    distance: ({ distance, direction }) => {
      const side = direction === 'before' ? 'trước' : 'sau';
      return distance ? `đứng ${side} ${formatNumber(distance)} mục` : `ngay ${side}`;
    },
    total: (points) => `Tổng: ${points} điểm`,
    hint: 'Gợi ý (nửa điểm)',
    hintGiven: (start) => `Một từ vàng bắt đầu bằng “${start}”.`,
    halved: 'Lượt này được nửa điểm.',
    skip: 'Bỏ qua',
    finish: 'Hoàn tất',
    neighbours: 'Các từ lân cận trong từ điển',
    found: 'bạn đã tìm ra',
  },
);
