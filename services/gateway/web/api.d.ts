/** The replies of the REST API, as far as the client reads them. `/openapi.json` has the whole. */
declare namespace Api {
  interface Player {
    id: string;
  }
  interface Session {
    playerId: string;
    token: string;
  }
  interface Profile {
    name: string;
    telegramId?: number;
    hasRecoveryCode: boolean;
  }
  interface Info {
    today: string;
    now: number;
    nextAt: number;
    languages: string[];
    player?: Player;
    telegramBot?: string;
    publicUrl?: string;
  }

  type GameStatus = 'playing' | 'won' | 'lost';
  type ClueKind = 'definition' | 'equivalents' | 'first_letter' | 'in_a_sentence' | 'number_of_letters' | 'etymology';
  type Tier = 'perfect' | 'good' | 'average' | 'miss';
  interface Clue {
    kind: ClueKind;
    text: string;
  }
  interface CountedGuess {
    word: string;
    correct: boolean;
    close: boolean;
    passed: boolean;
  }
  interface BonusResult {
    guessedWord: string;
    distance: number;
    tier: Tier;
    points: number;
    direction: 'before' | 'after';
  }
  interface BonusRound {
    attempts: number;
    completed: number;
    results: BonusResult[];
    totalPoints: number;
    target: string;
    over: boolean;
    hint?: string;
    hintAttempt?: number;
    neighbors: { word: string; offset: number }[];
  }
  interface Game {
    wordId: string;
    date: string;
    status: GameStatus;
    clues: Clue[];
    guesses: CountedGuess[];
    answer?: string;
    bonusRound?: BonusRound;
    nextAt: number;
    ranked: boolean;
    leaderboardId: string;
    shareText?: string;
  }
  interface Day {
    date: string;
    status?: GameStatus;
    guesses: number;
  }

  type Heading = 'up' | 'down' | 'left' | 'right';
  interface Board {
    snake: number[];
    heading: Heading;
    apples: number[];
    rocks: number[];
    opponent: number[];
  }
  interface Play {
    word: string;
    points: number;
    apples: number;
    steps: number;
    crashed: boolean;
  }
  interface Entry {
    score: number;
    rank?: number;
    initials: string;
    wordHistory: string[];
  }
  interface Challenge {
    challengeId: string;
    language: string;
    date: string;
    leaderboardId: string;
    nextAt: number;
    closesAt: number;
    rarities: Record<string, number>;
    entry?: Entry;
  }
  interface Replay {
    score: number;
    lives: number;
    over: boolean;
    board: Board;
    plays: Play[];
    boards: Board[];
    shareText: string;
  }
  interface Recap {
    replay: Replay;
    bestPlays: Play[];
  }

  type Level = 'easy' | 'normal' | 'hard';
  interface Side {
    name: string;
    score: number;
    lives: number;
    resigned: boolean;
  }
  interface Turn {
    mine: boolean;
    play?: Play;
    board: Board;
  }
  interface Duel {
    duelId: string;
    language: string;
    status: 'waiting' | 'playing' | 'won' | 'lost' | 'drawn' | 'cancelled';
    level?: Level;
    me: Side;
    opponent: Side;
    board: Board;
    turns: Turn[];
    turn: number;
    myTurn: boolean;
    deadline?: number;
    inviteCode?: string;
    rematchId?: string;
    shareText?: string;
  }

  interface ScoredWord {
    canonical: string;
    similarity: number;
    warmth: number;
    rank?: number;
    number: number;
    hint: boolean;
  }
  interface Round {
    guessCount: number;
    hintCount: number;
    guesses: ScoredWord[];
  }
  interface Ending {
    target: string;
    guessCount: number;
    nearest: ScoredWord[];
    shareText: string;
  }
  interface Move {
    outcome: 'scored' | 'solved' | 'already_guessed' | 'not_in_vocabulary' | 'round_dropped';
    guess?: ScoredWord;
    hint?: ScoredWord;
    round: Round;
    ending?: Ending;
  }
  interface RoundStats {
    played: number;
    solved: number;
    totalGuesses: number;
    bestGuessCount: number | null;
  }

  interface Row {
    rank: number;
    name: string;
    score: number;
    isMe: boolean;
    entryId?: string;
    guesses?: number;
    bonusPoints?: number;
  }
  interface Page {
    entries: Row[];
    total: number;
    nextCursor?: string;
  }
  interface League {
    leagueId: string;
    name: string;
    code: string;
    members: number;
  }

  interface Streak {
    current: number;
    longest: number;
  }
  interface Stats {
    define: {
      played: number;
      won: number;
      distribution: number[];
      bonusPoints: number;
      perfectRun: number;
      badges: number[];
    };
    record: { defineStreak: Streak; challengeStreak: Streak; challengesPlayed: number; bestChallengeScore: number };
    doantu: RoundStats;
    semantle: RoundStats;
  }
}

/** What the router gives a page. */
interface Visit {
  params: URLSearchParams;
  /** Aborted when the player leaves the page. */
  signal: AbortSignal;
  /** Resolves once the page is in the document. */
  shown: Promise<void>;
}

interface Window {
  /** Set by Telegram's own apps in a Mini App. */
  TelegramWebviewProxy?: { postEvent(name: string, data: string): void };
}
