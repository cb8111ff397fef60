// The English messages, whose shape every other catalogue must have.

/** @param {number} value */
const formatNumber = (value) => value.toLocaleString('en');

/**
 * Such as "1 guess" or "2 guesses".
 * @param {number} count
 * @param {string} one
 */
const plural = (count, one, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

export const messages = {
  common: {
    leaderboards: 'Leaderboards',
    profile: 'Profile',
    gamesMenu: 'Games',
    skipToContent: 'Skip to content',
    home: 'Back to the games',
    useDark: 'Switch to the dark theme',
    useLight: 'Switch to the light theme',
    loading: 'Loading…',
    failed: 'That did not load',
    retry: 'Retry',
    close: 'Close',
    dismiss: 'Dismiss',
    cancel: 'Cancel',
    howToPlay: 'How to play',
    letsPlay: 'Let’s play',
    share: 'Share',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'Copy this text',
    wordLanguage: 'Language of the words',
    nextPuzzles: 'Next puzzles in',
    newPuzzle: 'Play today’s puzzle',
    unranked: 'Past day · unranked',
    /** @param {string} deadline */
    newDay: (deadline) => `A new day has begun. This game still counts until ${deadline}.`,
    dayClosed: 'This day has closed. You can play on, but it is unranked.',
    turnedToNewDay: 'A new day has begun, and this is its puzzle.',
    signedOut: 'You were signed out on this device, so the page has started afresh.',
    /** @param {string} name */
    nowPlayingAs: (name) =>
      `This browser now plays as ${name}, so the page has started afresh. Nothing was ` +
      'changed for them.',
    shortcuts: 'Shortcuts',
    back: 'Back to the game',
    readRules: 'New here? Read the rules',
    asGuest: 'You are playing as a guest.',
    signIn: 'Sign in',
    namePrefix: 'Player',
    /** @param {string} words */
    sending: (words) => (words ? `Sending: ${words}` : 'Sending…'),
    /** @param {string} words */
    notSent: (words) => (words ? `Not sent yet: ${words}` : 'Not sent yet'),
    /**
     * @param {string[]} words
     * @param {string} answer
     */
    aboutWords: (words, answer) => `“${words.join('”, “')}”: ${answer}`,
    banned: 'A moderator has banned you. Your games are kept, and come back if the ban is lifted.',
  },

  /** By the server's `error` and `reason` together, else by its `reason`, else by its `error`. */
  failures: {
    offline: 'No connection. Nothing is lost.',
    unavailable: 'The server cannot answer just now. Nothing is lost.',
    unexpected: 'Something went wrong.',
    not_loaded: 'That did not load. Reload the page and try again.',
    refused: 'The server did not accept that. Reload the page and try again.',
    stale_move:
      'The game had already moved on, so that was not played. The page is now up to date.',
    history_conflict:
      'This game had gone on elsewhere, so that did not count. The page is now up to date.',
    rate_limited: 'That was too fast. Wait a moment.',
    unauthenticated: 'You are not signed in. Check that cookies are allowed.',
    telegram_launch: 'Telegram’s sign-in is no longer valid. Close the app and open it again.',
    host_token: 'That sign-in has expired or is not valid. You can play on, or sign in again.',
    banned: 'This player is banned from the server.',
    forbidden: 'That is not open to this player.',
    invalid_guess: 'Use letters only.',
    invalid_name: 'That name cannot be used. Try another.',
    invalid_name_length: 'A name has 1 to 32 visible characters.',
    invalid_name_reserved: 'That name is reserved for this site and its staff. Choose another.',
    name_locked: 'A moderator chose this name, and only a moderator can change it.',
    invalid_initials: 'Initials are one to three letters or digits.',
    control: 'Control characters cannot be used.',
    offensive: 'That could offend other players. Choose something else.',
    invalid_word_unknown: 'The game does not know that word, so nobody could find it.',
    invalid_groups:
      'Each group needs a title and four words of up to 20 letters, and no word may come twice.',
    invalid_word_length: 'A word needs 4 to 8 letters.',
    invalid_word_offensive: 'That word could offend other players. Choose another.',
    invalid_word_dead_end: 'No word can follow that one. Choose another.',
    invalid_word_known: 'That word counts already. Play it again.',
    unknown_opening: 'Start from a word of two syllables that the game knows, such as “học sinh”.',
    not_stuck: 'The chain has just moved on, so it cannot be skipped yet.',
    word_gone: 'The word model has changed and no longer knows this day’s word. No streak suffers.',
    too_many_rooms: 'You are in too many rooms. Each closes a week after its last move.',
    unknown_room: 'This room has closed.',
    word_not_found: 'That word is not in the dictionary.',
    not_a_word: 'That word is not in the dictionary.',
    not_in_vocabulary: 'The game does not know that word.',
    too_short: 'A word needs at least 3 letters.',
    too_long: 'A word has at most 12 letters.',
    already_used: 'That word was already played.',
    already_guessed: 'You already tried that word.',
    same_word: 'That is the word itself. Try one of its neighbours.',
    no_hint: 'There is no hint left to give.',
    no_round: 'This round has already ended.',
    game_over: 'This game has ended.',
    wrong_attempt:
      'That attempt was already used, so this word was not played. Send it again if you like.',
    no_attempts_left: 'The bonus round has ended.',
    not_eligible: 'That is no longer possible in this game.',
    wrong_turn: 'That turn was already over, so the word was not played.',
    not_your_turn: 'It is not your turn.',
    challenge_closed: 'This day has closed, so it takes no more scores.',
    challenge_open: 'Other players’ words are shown once the day has closed.',
    no_entry: 'You are not on this board yet.',
    limit_reached: 'That is full: its limit has been reached.',
    unknown_code: 'That code is wrong, or no longer valid.',
    code_unconfirmed:
      'No new code arrived, and your earlier one may have stopped working. Try again.',
    unknown_day: 'There is no puzzle for that day.',
    unknown_challenge: 'There is no challenge for that day.',
    unknown_duel: 'That duel does not exist, or is not yours.',
    unknown_language: 'This server does not have that language.',
    unknown_leaderboard: 'There is no such leaderboard.',
  },

  invitation: {
    code: 'Invitation code',
    link: 'Invitation link',
    join: 'Join',
    from: 'From',
    accept: 'Accept',
    dead: 'This invitation is no longer good',
    deadIntro: 'It was used or withdrawn, or the link is incomplete. Ask for a new one.',
    carryOn: 'Carry on without it',
  },

  home: {
    title: 'Today’s word games',
    routine: 'Your day',
    daily: 'Also new every day',
    anyTime: 'Play any time',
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
    /**
     * @param {number} words
     * @param {number} score
     */
    underway: (words, score) => `${plural(words, 'word')} · ${plural(score, 'point')}`,
    /** @param {number} days */
    streak: (days) => `${days}-day streak`,
    /** @param {number} duels */
    yourTurn: (duels) => `Your turn in ${plural(duels, 'duel')}`,
    /** @param {string} name */
    rematchFrom: (name) => `${name} offers a rematch`,
    /** @param {number} guesses */
    guessesSoFar: (guesses) => `${plural(guesses, 'guess', 'guesses')} so far`,
    /** @param {number} rounds */
    solved: (rounds) => `${rounds} solved`,
    telegram: 'Play in Telegram',
    /** @type {(done: number, games: number) => string} */
    progress: (done, games) => `${done} of ${games} played`,
    allDone: 'That is all for today!',
    /** @param {number} left */
    upNext: (left) => (left > 1 ? `Up next · ${left} left today` : 'Last one for today'),
    shareDay: 'Share your day',
    /** @type {(siteName: string, day: number, done: number, games: number) => string} */
    dayShare: (siteName, day, done, games) =>
      `${siteName} #${day}: I played ${done} of today’s ${plural(games, 'word game')}`,
  },

  week: {
    title: 'This week’s race',
    /** @param {string} league */
    titleIn: (league) => `This week in ${league}`,
    open: 'No points yet. The race is open!',
    rule: 'When a day closes, each daily game earns you 10 to 100 points by your place in it.',
    counting: 'Last week’s champion is named once Sunday’s games are counted.',
    champion: 'Last week’s champion',
    youWon: 'You are last week’s champion!',
  },

  define: {
    name: 'Define',
    description: 'One word, six clues. Solve it early for a bonus round.',
    rules: [
      'Find today’s word in six guesses. You start with its definition.',
      'Each wrong guess or pass opens the next clue: Equivalents, First letter, In a ' +
        'sentence, Number of letters, Etymology.',
      'A guess is marked close (≈) when it is a form of the word, or one letter away from it.',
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
      near: 'near in meaning',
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
    close: 'Close! That is a form of the word, or one letter away from it.',
    /** @param {number} guesses */
    won: (guesses) => `Solved in ${plural(guesses, 'guess', 'guesses')}`,
    lost: 'Not this time. The word was',
    allClues: 'All six clues',

    unlocked: '🎉 Bonus Round Unlocked!',
    /**
     * @param {number} attempts
     * @param {string} word
     */
    bonusIntro: (attempts, word) =>
      `You have ${plural(attempts, 'bonus attempt')}. Name words that sit next to ` +
      `“${word}” in the dictionary: the nearer in alphabetical order, the more points.`,
    start: 'Start Bonus Round',
    skipToResults: 'Skip to Results',
    bonusRound: 'Bonus round',
    /**
     * @param {number} attempt
     * @param {number} of
     */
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
    /** @param {number} points */
    unrankedPoints: (points) => `${points} unranked`,
    bonusUnranked: 'This day has closed, so new bonus points are unranked.',
    hint: 'Hint (half points)',
    /** @param {string} start */
    hintGiven: (start) => `A gold word starts with “${start}”.`,
    halved: 'This attempt scores half.',
    skip: 'Skip the rest',
    /** @param {number} attempts */
    skipQuestion: (attempts) => ({
      title: 'End the bonus round?',
      warning: `You give up ${plural(attempts, 'unused attempt')}, and cannot come back.`,
      action: 'End the round',
    }),
    finish: 'Finish',
    neighbours: 'Its neighbours in the dictionary',
    found: 'you found this',
    near: 'Not it, but near in meaning. A new clue is open.',
  },

  puzzles: {
    make: 'Make a puzzle for a friend',
    /** @param {string} game */
    makeTitle: (game) => `Your own ${game}`,
    create: 'Make the puzzle',
    made: 'Your puzzles',
    /** @param {string} game */
    yours: (game) => `Your ${game} puzzle`,
    send: 'Send its link',
    sendIntro: 'Anybody with the link can play. It lasts until 90 days after it was last played.',
    /** @param {string} game */
    dare: (game) => `I made a ${game} puzzle. Can you solve it?`,
    tryIt: 'Try it yourself',
    friends: 'How your friends did',
    noFriends: 'Nobody has played it yet.',
    /** @param {string} name */
    by: (name) => `By ${name} · unranked`,
    unranked: 'An extra puzzle · unranked',
    gone: 'This puzzle is gone',
    goneIntro: 'It has expired or was removed, or the link is incomplete.',
  },

  letters: {
    name: 'Letters',
    description: 'Find the word in six guesses. Every letter tells you something.',
    rules: [
      'Find the word in six guesses. Each must be a real word, and its letters are marked as above.',
      'In hard mode, every guess must use all that you have learnt.',
    ],
    vietnameseRule: 'A Vietnamese word has two syllables. Type it without accents or the space.',
    marks: { hit: 'right place', near: 'elsewhere in the word', miss: 'not in the word' },
    grid: 'Your guesses',
    emptyRow: 'Empty row',
    keyboard: 'Keyboard',
    enter: 'Enter',
    erase: 'Erase',
    hardMode: 'Hard mode',
    /** @param {number} length */
    yourGuess: (length) => `Your guess, of ${length} letters`,
    /** @param {number} length */
    tooShort: (length) => `The word has ${length} letters.`,
    /**
     * @param {string} letter
     * @param {number} [position]
     * @param {number} [times]
     */
    breach: (letter, position, times = 1) =>
      position
        ? `Hard mode: letter ${position} must be ${letter}.`
        : `Hard mode: use ${letter}${times > 1 ? ` ${times} times` : ''}.`,
    /** @param {number} guesses */
    won: (guesses) => `Solved in ${guesses} of 6`,
    review: 'Guess by guess',
    found: 'Found it',
    /** @param {number} words */
    left: (words) => `${plural(words, 'word')} left`,
    /**
     * @param {string} word
     * @param {number} left
     */
    better: (word, left) => `“${word}” would have left ${formatNumber(left)}`,
    secretWord: 'The secret word',
    makeIntro: 'Choose a real word of 4 to 8 letters. Your friends get six guesses.',
  },

  groups: {
    name: 'Groups',
    description: 'Sixteen words, four groups. Mind the ones that seem to fit twice.',
    rules: [
      'Pick four words that have something in common, and submit them.',
      'Some words seem to fit two groups, but there is only one way to sort all sixteen.',
      'Groups go from plain (●) to wordplay (●●●●). The fourth mistake ends the game.',
    ],
    example: { title: 'Days', words: ['Monday', 'Tuesday', 'Friday', 'Sunday'], level: 1 },
    found: 'Groups',
    left: 'Words',
    /** @param {number} level */
    level: (level) => `Level ${level} of 4`,
    submit: 'Submit',
    shuffle: 'Shuffle',
    clear: 'Clear',
    pickFour: 'Pick four words first.',
    outcomes: {
      wrong: 'That is not a group.',
      one_away: 'One away!',
      already_guessed: 'You already tried those four.',
    },
    /** @param {number} left */
    mistakesLeft: (left) => `Mistakes left: ${left}`,
    /** @param {number} mistakes */
    won: (mistakes) => (mistakes ? `Solved with ${plural(mistakes, 'mistake')}` : 'No mistakes'),
    cheers: ['Flawless!', 'Sharp!', 'Well sorted', 'Just in time'],
    /** @param {number} groups */
    lost: (groups) => `You found ${groups} of 4`,
    tomorrow: 'Next time',
    makeIntro: 'Write four groups of four words, from the plainest to the trickiest.',
    /** @param {number} group */
    titleOf: (group) => `Title of group ${group}`,
    /** @param {number} group */
    wordsOf: (group) => `Words of group ${group}, with commas`,
  },

  snake: {
    /** @param {string[]} letters */
    steeringRule: ([up, down, left, right]) =>
      `Type a word: each letter moves the snake one cell. ${up}, ${down}, ${left} and ${right} ` +
      'first turn it up, down, left and right. The edges wrap around.',
    rules: [
      'Apples score most, above all several in one word. Rare letters are worth more.',
      'Hitting a rock or a snake ends the word and costs one of your three lives. The ' +
        'board shows the path before you play.',
    ],
    /** By the language of the words. */
    spellingRules: {
      vi:
        'Vietnamese words need their accents, and words of two syllables count. A letter ' +
        'steers as its plain form: đ as D, ư as U. Above, “mưa rào” turns up at ư and right ' +
        'at r.',
    },
    yourWord: 'A word of 3 to 12 letters',
    play: 'Play',
    words: 'Words played',
    score: 'Score',
    lives: 'Lives',
    /** @param {number} lives */
    livesLeft: (lives) => plural(lives, 'life', 'lives'),
    headings: { up: 'up', down: 'down', left: 'left', right: 'right' },
    /**
     * @param {number} row
     * @param {number} column
     */
    cell: (row, column) => `row ${row} column ${column}`,
    /**
     * @param {string} head
     * @param {string} heading
     */
    head: (head, heading) => `The snake’s head is at ${head}, heading ${heading}`,
    parts: { body: 'Body', apples: 'Apples', rocks: 'Rocks', opponent: 'Opponent' },
    /** @param {number} count */
    apples: (count) => plural(count, 'apple'),
    /** @param {string} cell */
    endsAt: (cell) => `ends at ${cell}`,
    clearPath: 'Clear path',
    tooShort: 'At least 3 letters',
    tooLong: 'At most 12 letters',
    /**
     * @param {number} position
     * @param {string} letter
     */
    crashesAt: (position, letter) => `Crashes at letter ${position}, ${letter}`,
    crashed: 'crashed',
    /** @param {number} points */
    points: (points) => plural(points, 'point'),
  },

  challenge: {
    name: 'Daily Challenge',
    description: 'Steer a snake to the apples with twelve words.',
    goal:
      'Everyone gets the same board and twelve words. Put your score on the leaderboard ' +
      'before the day closes.',
    word: 'Word',
    letterValues: 'Letter values',
    stop: 'End the game here',
    stopQuestion: {
      title: 'End the game?',
      warning: 'You keep your score, but cannot play your other words.',
      action: 'End the game',
    },
    finished: 'Challenge complete!',
    outOfLives: 'Out of lives',
    revisited: 'You have played this challenge',
    /**
     * @param {number} score
     * @param {number} words
     */
    scored: (score, words) => `${plural(score, 'point')} from ${plural(words, 'word')}.`,
    /**
     * @param {string} initials
     * @param {number} rank
     */
    ranked: (initials, rank) => `${initials} is ranked #${rank}.`,
    unsent: 'Not on the leaderboard yet.',
    closed: 'This day has closed, so the score is unranked.',
    firstStands: 'You already had an entry for this day, and the first one stands.',
    invitation: 'Enter your initials for the leaderboard',
    initials: 'Initials',
    /** @param {string} deadline */
    initialsRule: (deadline) => `One to three letters or digits, by ${deadline}.`,
    submit: 'Submit',
    skip: 'Skip',
    submitLater: 'Submit your score',
    /** @param {string} deadline */
    deadline: (deadline) => `Submit it by ${deadline}.`,
    finish: 'Finish the game',
    rank: 'Rank',
    apples: 'Apples',
    practice: 'Practise against the AI',
    replay: 'Watch the replay',
    /**
     * @param {number} score
     * @param {string} day
     * @param {string} deadline
     */
    pending: (score, day, deadline) =>
      `Your ${plural(score, 'point')} (${day}) can go on the leaderboard until ${deadline}.`,
    par: 'Par',
    parRule: 'Par is what a sensible computer player scores on it.',
    /** From far under par to far over it. */
    titles: ['Hatchling', 'Grass snake', 'Python', 'King cobra', 'Dragon'],
    /** @type {(percent: number, par: number) => string} */
    ofPar: (percent, par) => `${percent}% of par, which is ${formatNumber(par)}`,
    picture: 'As a picture',
    savePicture: 'Save the picture',
    yesterdaysBest: 'Yesterday’s best words',
    daysBest: 'That day’s best words',
    /** @type {(turn: number, play: Api.Play, name?: string) => string} */
    playedInstead: (turn, { word, points }, name = 'you') =>
      `On turn ${turn}, ${name} played “${word}” for ${points}`,
  },

  duel: {
    name: 'Duel',
    description: 'Two snakes, one board. Take on the AI or a friend.',
    subtitle: 'Two snakes, one board',
    goal:
      'You take turns, eight words each, and no word may be played twice. The higher score ' +
      'wins; losing your last life loses.',
    againstAi: 'Against the AI',
    aiIntro: 'No clock. It sees only what you see.',
    level: 'Level',
    levels: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
    start: 'Start the duel',
    againstFriend: 'Against a friend',
    friendIntro: 'Send a link and play live. A late turn costs a life.',
    turnTime: 'Time for a turn',
    turnTimes: { 30: '30 s', 90: '90 s', 300: '5 min', 86400: '1 day' },
    /** @param {number} seconds */
    seconds: (seconds) => `${seconds} s`,
    invite: 'Invite a friend',
    haveCode: 'Were you invited?',
    recent: 'Your duels',
    invited: 'You are invited to a duel',
    invitedIntro: 'The duel starts when you accept. A late turn costs a life.',
    ownInvitation: 'This is your own invitation',
    alreadySeated: 'You are already in this duel',
    alreadySeatedIntro: 'The invitation has been used.',
    open: 'Open the duel',
    waiting: 'Waiting for your friend',
    waitingIntro: 'Send the link to a friend. The duel starts when they accept.',
    waitingRematch: 'Waiting for your opponent to accept the rematch',
    shareLink: 'Share the link',
    withdraw: 'Withdraw',
    you: 'You',
    ai: 'AI',
    friend: 'Friend',
    yourTurn: 'Your turn',
    /**
     * @param {number} word
     * @param {number} of
     */
    word: (word, of) => `Word ${word} of ${of}`,
    clockWaits: 'The clock waits',
    missed: 'Out of time',
    resign: 'Resign',
    resignQuestion: {
      title: 'Resign?',
      warning: 'Your opponent wins this duel.',
      action: 'Resign',
    },
    statuses: {
      waiting: 'Waiting',
      playing: 'Their turn',
      won: 'You won',
      lost: 'You lost',
      drawn: 'A draw',
      cancelled: 'Withdrawn',
    },
    calledOff: 'This duel was called off before it began.',
    youResigned: 'You resigned.',
    theyResigned: 'Your opponent resigned.',
    youCrashedOut: 'You ran out of lives.',
    theyCrashedOut: 'Your opponent ran out of lives.',
    rematch: 'Rematch',
    rematchOffered: 'Rematch offered',
    acceptRematch: 'Accept the rematch',
    decline: 'Decline',
    seeOffer: 'See your rematch offer',
    goToRematch: 'Go to the rematch',
    newDuel: 'New duel',
    declined: 'Declined',
  },

  /** Semantle shares these, apart from its own. */
  doantu: {
    name: 'Đoán từ',
    description: 'Endless Vietnamese words, alone or with friends.',
    subtitle: 'Find the Vietnamese word by meaning',
    dailyName: 'Daily Đoán từ',
    dailyDescription: 'One Vietnamese word for everybody. Find it by its meaning.',
    yourGuess: 'A Vietnamese word',
    rules: [
      'There is a secret word. Guess any word, as often as you like.',
      'Each guess gets its position among all common words, by meaning and not by spelling. #1 ' +
        'is the nearest, and #15,000 is far off.',
      'Its warmth, from 0 to 100, says how alike the two meanings are.',
    ],
    modeRules: {
      daily:
        'Everybody has the same word today. Fewer hints rank higher, and then fewer guesses. ' +
        'Solve it each day for a streak.',
      endless: 'A hint gives you a nearer word, but the round then counts for no leaderboard.',
      room: 'Everybody in a room shares one round, and sees every guess. Rooms are unranked.',
    },
    modesMenu: 'Ways to play',
    modes: { daily: 'Daily', endless: 'Endless', room: 'With friends' },
    diacritics: 'Diacritics matter, and a word may have several syllables: cá, cà phê, con chó.',
    guess: 'Guess',
    /**
     * @param {number} guesses
     * @param {number} hints
     */
    tally: (guesses, hints) =>
      plural(guesses, 'guess', 'guesses') + (hints ? ` · ${plural(hints, 'hint')}` : ''),
    hint: 'Hint',
    hintQuestion: { title: 'Take a hint?', action: 'Take a hint' },
    hintWarning: 'The boards count only rounds solved without a hint, so this one will not count.',
    giveUp: 'Give up',
    giveUpQuestion: { title: 'Give up?', action: 'Give up' },
    giveUpWarning: 'You will see the word, and the round ends.',
    opening: 'Start with something broad, and follow the words that come nearer.',
    starters: 'Words to start with',
    latest: 'Latest',
    guesses: 'Your guesses',
    warmth: 'Warmth',
    position: 'Position',
    sameMeaning: 'The same thing by another name',
    didYouMean: 'Did you mean',
    /** @param {number} count */
    showRest: (count) => `Show ${count} more`,
    dropped:
      'The word model has changed and no longer knows the secret word, so a new round has ' +
      'begun. Your stats are untouched.',
    endedElsewhere: 'Your round ended in another tab or on another device. This is a newer one.',
    /** @param {number} guesses */
    solved: (guesses) => `Found in ${plural(guesses, 'guess', 'guesses')}`,
    gaveUp: 'The word was',
    again: 'Play again',
    nearest: 'The nearest words',
    /** @param {number} count */
    showNearest: (count) => `Show all ${formatNumber(count)}`,
    guessed: 'Guessed',
    path: 'Your path',
    /**
     * @param {number} moves
     * @param {number} gains
     */
    pathSummary: (moves, gains) =>
      `A chart of the positions of ${plural(moves, 'move')}, of which ${gains} came nearer than ` +
      'all before. The list below names them.',
    legend: { guess: 'Guess', best: 'Nearest so far' },
    milestones: 'Each step nearer',
    stats: 'Statistics',
    played: 'Played',
    solvedCount: 'Solved',
    best: 'Fewest guesses',
    average: 'Guesses a round',
  },

  semantle: {
    name: 'Semantle',
    description: 'Endless English words, alone or with friends.',
    subtitle: 'Find the English word by meaning',
    dailyName: 'Daily Semantle',
    dailyDescription: 'One English word for everybody. Find it by its meaning.',
    yourGuess: 'An English word',
  },

  daily: {
    /** @param {string} author */
    writtenBy: (author) => `By ${author}`,
    /** @param {string} site */
    readMore: (site) => `Read more at ${site}`,
    /** @param {number} count */
    solvers: (count) => (count ? `Solved by ${plural(count, 'player')}` : 'No solvers so far'),
    underway: 'In progress',
    hintWarning:
      'You will rank behind everybody who solves it without one. The week’s and month’s boards count only days solved without a hint. Your streak is safe.',
    pastHintWarning: 'You get a nearer word, and your result will show the hint.',
    giveUpWarning: 'You will see the word. There is no second try, and your streak ends.',
    archive: 'Past days',
    keepGuessing: 'Keep guessing',
    keepGuessingIntro: 'See how near another word is. It is not counted.',
    uncounted: 'Uncounted guesses',
    over: 'Your round is over',
    gone: 'This day cannot be played',
    playEndless: 'Play an endless round',
    gameUnranked: 'Unranked: it was played after its day had closed.',
    finishYesterday: 'Finish yesterday’s game',
    /**
     * @param {string} game
     * @param {string} deadline
     */
    unfinished: (game, deadline) =>
      `Yesterday’s ${game} is unfinished. It counts until ${deadline}.`,
    fromArchive: 'This is a past day.',
    backToToday: 'Go to today',
  },

  room: {
    subtitle: 'One word, hunted together',
    random: 'A random word',
    randomIntro: 'Send your friends a link, and guess together, live.',
    createRandom: 'Make a room',
    chosen: 'A word of your own',
    chosenIntro: 'Your friends hunt for it, and you watch.',
    secretWord: 'The secret word',
    create: 'Use this word',
    lastRoom: 'Back to your last room',
    newRoom: 'Make a new room',
    dead: 'This room has closed',
    deadIntro: 'A room closes a week after its last move. Or the link may be incomplete.',
    drawn: 'Nobody here knows the word.',
    chosenBy: 'A word chosen by',
    youChose: 'You watch. Your word is',
    invite: 'Invite',
    invitation: 'Invite friends',
    invitationIntro: 'Anybody with this link can play. Their first guess joins the room.',
    players: 'Players',
    maker: 'Host',
    choseTheWord: 'Chose the word',
    formerPlayer: 'A former player',
    /** @param {string} name */
    madeUpName: (name) => `Your friends see you as “${name}”. Choose a name of your own.`,
    /** @param {string} name */
    chosenName: (name) => `Your friends now see you as “${name}”.`,
    guesses: 'The room’s guesses',
    noGuesses: 'No guesses yet. Invite your friends, and watch them come in.',
    alreadyGuessed: 'Somebody already tried that word.',
    hintWarning: 'Everybody in the room will see it, under your name.',
    giveUpWarning: 'Everybody will see the word, and the round ends for all.',
    foundBy: 'Found by',
    path: 'The room’s path',
    allGuesses: 'Who guessed what',
    startNext: 'Start the next round',
    nextHasBegun: 'The next round has begun.',
    joinNext: 'Join the next round',
  },

  noitu: {
    name: 'Nối từ',
    description: 'The Vietnamese word chain, with friends or against the computer.',
    subtitle: 'The Vietnamese word chain',
    rules: [
      'Play a Vietnamese word of two syllables that starts with the last syllable before it, ' +
        'tone included. Typing its second syllable is enough.',
      'No word comes twice in a round, and nobody follows their own. A refused word costs nothing.',
      'From the tenth word on, a word that nothing can follow wins the round.',
      'With friends, a word scores 1 and a win 10. Against the computer you have three lives: ' +
        'a skip or a lost round costs one.',
    ],
    example: 'An example',
    againstComputer: 'Against the computer',
    computerIntro: 'Leave it without a word before you lose your three lives.',
    levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
    start: 'Start the game',
    withFriends: 'With friends',
    friendsIntro: 'Send a link and play live. A word scores 1 on the weekly board, and a win 10.',
    ownOpening: 'Start from a word of your own',
    opening: 'Opening word',
    lastGame: 'Back to your last game',
    weeklyBoard: 'This week’s leaderboard',
    invitationIntro: 'Anybody with this link can play, and whoever is quickest adds the next word.',
    chain: 'The chain',
    you: 'You',
    computer: 'Computer',
    /** @param {number} words */
    earlier: (words) => `and ${plural(words, 'earlier word')}`,
    /**
     * @param {number} round
     * @param {number} words
     */
    tally: (round, words) => `Round ${round} · ${plural(words, 'word')}`,
    yourTurn: 'Your turn',
    othersTurn: 'Waiting for a friend',
    watching: 'You are watching',
    /** @param {number} words */
    winsIn: (words) => `After ${plural(words, 'more word')}, a dead end wins.`,
    winsNow: 'A dead end now wins the round.',
    secondSyllable: 'second syllable',
    /** @param {string} syllable */
    wordFrom: (syllable) => `A word that starts with “${syllable}”, or its second syllable`,
    play: 'Play',
    twoSyllables: 'A word has two syllables, such as “học sinh”.',
    refusals: {
      overtaken: 'somebody was quicker. It costs you nothing.',
      /** @param {string} syllable */
      wrongStart: (syllable) => `it had to start with “${syllable}”, tone included.`,
      unknown: 'the game does not know this word.',
      used: 'already played in this round.',
      ownWord: 'you cannot follow your own word.',
      /** @param {number} first */
      earlyDeadEnd: (first) => `a dead end, and those count only from word ${first}. Try another.`,
    },
    propose: 'Propose this word',
    /** @param {string} word */
    proposed: (word) => `Thank you. The editors will look at “${word}”.`,
    skip: 'Skip',
    skipTitle: 'Skip this round?',
    skipWarning: 'The round ends for everybody, with no winner, and a new one begins.',
    /** @type {(lives: number) => string} */
    skipCost: (lives) =>
      lives > 1
        ? 'It costs a life, and a new round begins.'
        : 'It costs your last life, and ends the game.',
    /** @param {number} seconds */
    skipIn: (seconds) =>
      `You can skip if nobody finds a word in the next ${plural(seconds, 'second')}.`,
    lastRound: 'The last round',
    /**
     * @param {string} word
     * @param {number} words
     */
    skipped: (word, words) => `Skipped at “${word}”, after ${plural(words, 'word')}.`,
    /**
     * @param {string} word
     * @param {number} words
     */
    youWon: (word, words) => `You won with “${word}”, in a chain of ${plural(words, 'word')}!`,
    /**
     * @param {string} name
     * @param {string} word
     * @param {number} words
     */
    wonBy: (name, word, words) =>
      `${name} won with “${word}”, in a chain of ${plural(words, 'word')}!`,
    /** @param {string} word */
    computerWon: (word) => `Nothing follows the computer’s “${word}”. That costs a life.`,
    couldFollow: 'These would have followed:',
    gameWon: 'You beat the computer!',
    gameLost: 'Out of lives',
    changeLevel: 'Change level',
    /** @type {(siteName: string, level: string) => string} */
    boast: (siteName, level) =>
      `${siteName} Nối từ\n🔗 I left the computer without a word (${level})`,
  },

  spread: {
    title: 'How everybody did',
    guesses: 'Players by guesses',
    mistakes: 'Players by mistakes',
    score: 'Players by score',
    unsolved: 'Unsolved',
    /**
     * @param {number} players
     * @param {number} [rank]
     */
    standing: (players, rank) =>
      `${plural(players, 'player')} finished.${rank ? ` You are #${formatNumber(rank)}.` : ''}`,
    first: 'You are the first to finish.',
    leading: 'Nobody has done better.',
    /** @param {number} percent */
    ahead: (percent) => `You matched or beat ${percent}% of players.`,
    /** @type {(rank: number, players: number) => string} */
    place: (rank, players) => `Place ${formatNumber(rank)} of ${formatNumber(players)}.`,
  },

  signInQuestion: {
    /** @param {string} name */
    title: (name) => (name ? `Sign in as “${name}”?` : 'Sign in with this link?'),
    guest:
      'Your games here will move to that account for good. Cancel if somebody else gave you this link.',
    /** @param {string} name */
    member: (name) => `You are signed in as “${name}”. Cancel if somebody else gave you this link.`,
  },

  withheld: {
    checking: 'Your result is being checked. It joins the leaderboard once a moderator passes it.',
    secondTry: 'Your account erased a player today, so today’s games are unranked.',
    checkingRound:
      'A round that you solved today is being checked. It counts once a moderator passes it.',
    guest: 'Guests play unranked here.',
    /** @param {string} siteName */
    signIn: (siteName) =>
      `Sign in to ${siteName} to join the leaderboard. Your games come with you.`,
    linkTelegram: 'Link your Telegram account to join the leaderboard.',
    struck: 'A moderator took this result off the leaderboards, so it earns no points.',
  },

  leaderboards: {
    leaderboard: 'Leaderboard',
    game: 'Game',
    period: 'Period',
    periods: { day: 'Day', week: 'Week', month: 'Month', all: 'All time' },
    current: { day: 'Today', week: 'This week', month: 'This month' },
    earlier: 'Earlier',
    later: 'Later',
    players: 'Players',
    everyone: 'Everyone',
    rows: 'Rows',
    top: 'Top',
    aroundMe: 'Around me',
    rank: 'Rank',
    player: 'Player',
    score: 'Score',
    guesses: 'Guesses',
    hints: 'Hints',
    mistakes: 'Mistakes',
    bonusPoints: 'Bonus',
    pointsForWins: 'Points for wins',
    winPoints: {
      define:
        'A win earns 6,000 points on the first guess, down to 1,000 on the sixth, plus its bonus points.',
      'letters.*': 'A win earns 6 points on the first guess, down to 1 on the sixth.',
      'groups.*': 'A win earns 4 points, less 1 for each mistake.',
    },
    you: 'you',
    live: 'Live',
    /** @param {number} total */
    total: (total) => plural(total, 'player'),
    empty: 'Nobody is on this board yet.',
    pointsLater: 'Today’s points are added when the day closes.',
    more: 'Show more',
    gap: 'Some rows are left out',
    none: 'This site has no leaderboards.',
    orders: { high: 'The highest score ranks first.', low: 'The lowest score ranks first.' },
    combinations: {
      sum: 'A player’s results are added up.',
      best: 'A player’s best result counts.',
    },
    seeAll: 'See the whole board',
    /** @param {string} name */
    madeUpName: (name) => `Boards that show names call you “${name}”. Choose a name of your own.`,
    /** @param {string} name */
    chosenName: (name) => `Boards now call you “${name}”.`,
    replay: 'Replay',
    /** @param {string} name */
    replayOf: (name) => `Replay of ${name}`,
    replaysLater: 'Replays open once the day has closed.',
    previousWord: 'Previous word',
    nextWord: 'Next word',
    play: 'Play',
    pause: 'Pause',
    start: 'The opening board',
    /**
     * @param {string} word
     * @param {number} points
     */
    best: (word, points) => `Best possible: ${word}, +${points}`,

    leagues: 'Leagues',
    leaguesIntro: 'A league ranks only you and your friends, on every board.',
    /** @param {number} count */
    members: (count) => plural(count, 'member'),
    leagueName: 'New league',
    create: 'Create',
    invite: 'Invite',
    leave: 'Leave',
    leaveWarning: 'You need its invitation to come back. A league ends with its last member.',
    league: 'League',
    founder: 'Started by',
    memberList: 'Members',
    unnamedMember: 'A member',
    invited: 'An invitation to a league',
    invitedIntro: 'Its members will see your name and scores.',
    alreadyMember: 'You are already a member.',
    full: 'This league is full, so it cannot be joined.',
    openLeague: 'Open the league',
  },

  /** Optional for a contest: one that is not here shows the server's title, and plain scores. */
  contests: {
    'daily.points': { title: 'Points', score: 'Points' },
    challenge: { title: 'Challenge' },
    define: { title: 'Define' },
    bonus: { title: 'Bonus' },
    'doantu-daily': { title: 'Daily Đoán từ', score: 'Days solved without a hint' },
    'semantle-daily': { title: 'Daily Semantle', score: 'Days solved without a hint' },
    doantu: { title: 'Đoán từ', score: 'Rounds solved without a hint' },
    semantle: { title: 'Semantle', score: 'Rounds solved without a hint' },
  },

  profile: {
    name: 'Your name',
    nameIntro: 'Shown on leaderboards, in duels and in rooms.',
    save: 'Save',
    saved: 'Saved.',
    played: 'Played',
    winRate: 'Won',
    streak: 'Streak',
    longest: 'Best streak',
    bestScore: 'Best score',
    distribution: 'Wins by number of guesses',
    /** @param {number} guesses */
    winsIn: (guesses) => `Wins in ${guesses}:`,
    badges: 'Badges',
    /**
     * @param {number} run
     * @param {number} points
     */
    badgesIntro: (run, points) =>
      `For gold bonus attempts in a row. Your run is ${run}, and your bonus points total ` +
      `${points}.`,
    /** @param {number} run */
    inARow: (run) => `${run} in a row`,
    earned: 'earned',
    locked: 'not earned yet',
    shareStats: 'Share stats',
    shareSite: 'Invite a friend',
    noResults: 'No results yet',
    archiveIntro: 'Past days can be played, unranked.',
    archiveEmpty: 'There are no past days yet.',
    statuses: { won: 'Define solved', lost: 'Define not solved', playing: 'Define unfinished' },
    older: 'Show older days',

    recovery: 'Keep your progress',
    recoveryIntro:
      'There is no password. A recovery code brings your stats and streaks to another ' +
      'device, or back after this browser is cleared.',
    makeCode: 'Make a recovery code',
    replaceCode: 'Replace my recovery code',
    replaceQuestion: {
      title: 'Replace your code?',
      warning: 'Your earlier code stops working.',
      action: 'Replace',
    },
    codeWarning: 'Keep it private and safe: it signs in as you, and is shown only once.',
    haveCode: 'Recovery code',
    restore: 'Restore',
    restoreQuestion: {
      title: 'Switch to that player?',
      warning:
        'The current player’s name, games and leagues are left behind, and can only be ' +
        'reached by their own recovery code.',
      action: 'Switch',
    },
    /** @param {string} name */
    restored: (name) => `You now play as ${name}.`,
    signOutOthers: 'Sign out other devices',
    signOutOthersQuestion: {
      title: 'Sign out other devices?',
      warning:
        'Every other browser is signed out, and your recovery code stops working. You stay ' +
        'signed in here.',
      action: 'Sign them out',
    },
    othersSignedOut:
      'Other devices are signed out. Make a new recovery code to keep your progress safe.',
    telegramIntro: 'Link your Telegram account to share one player between the bot and the web.',
    linked: 'Your Telegram account is linked.',
    link: 'Link Telegram',
    /** @param {string} bot */
    linkHow: (bot) => `Send this to @${bot} within ten minutes, or open the link.`,
    openTelegram: 'Open Telegram',
    discordIntro: 'Link your Discord account to share one player between the bot and the web.',
    discordLinked: 'Your Discord account is linked.',
    linkDiscord: 'Link Discord',
    /** @param {string} bot */
    discordHow: (bot) =>
      `Within ten minutes, choose the /link command of ${bot} and give it this code.`,
    data: 'Your data',
    download: 'Download',
    copyData: 'Telegram cannot save a file from here, so copy the text instead.',
    signOut: 'Sign out',
    /** @param {string} name */
    signOutWarning: (name) =>
      `Without a recovery code or a linked account, you cannot come back to “${name}”.`,
    /** @param {string} name */
    memberSignOutWarning: (name) => `Sign in again to come back to “${name}”.`,
    erase: 'Delete my player',
    /** @param {string} name */
    eraseWarning: (name) => `The games, scores and streaks of “${name}” are erased for good.`,
  },
};
