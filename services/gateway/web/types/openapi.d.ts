// Generated from docs/openapi.json by `npm run generate`. Do not edit.

export type AiLevel = 'easy' | 'normal' | 'hard';
export type BonusVerdict =
  | (DefineGame & {
      valid: boolean;
    })
  | {
      error: string;
      message: string;
      valid: boolean;
    };
/**
 * Where a word lies in the dictionary, seen from the target.
 */
export type DefineGameDirection = 'before' | 'after';
/**
 * How near a bonus attempt came: within 10, 20 or 30 ranks, or further.
 */
export type DefineGameTier = 'perfect' | 'good' | 'average' | 'miss';
export type ChallengeWithEntry = ReplayValidator & {
  entry?: Leaderboard | null;
};
/**
 * Where a snake is going.
 */
export type CommonHeading = 'up' | 'down' | 'left' | 'right';
/**
 * The clues, in the order that they open.
 */
export type DefineGameClueKind =
  | 'definition'
  | 'equivalents'
  | 'first_letter'
  | 'in_a_sentence'
  | 'number_of_letters'
  | 'etymology';
/**
 * How far a game has come.
 */
export type DefineGameGameStatus = 'playing' | 'won' | 'lost';
/**
 * The AI plays the best of 5, 25 or 500 common words.
 */
export type DuelGameLevel = 'easy' | 'normal' | 'hard';
/**
 * How a duel stands for the player who asks.
 */
export type DuelGameDuelStatus = 'waiting' | 'playing' | 'won' | 'lost' | 'drawn' | 'cancelled';
/**
 * What became of a guess. Only the first two count as one.
 */
export type DefineGameOutcome = 'correct' | 'wrong' | 'word_not_found' | 'already_guessed';
/**
 * What became of a guess or a hint.
 */
export type DoantuGameOutcome =
  'scored' | 'solved' | 'already_guessed' | 'not_in_vocabulary' | 'round_dropped';

export interface Schemas {
  AiLevel: AiLevel;
  BonusGuess: BonusGuess;
  BonusRoundId: BonusRoundId;
  BonusVerdict: BonusVerdict;
  ChallengeWithEntry: ChallengeWithEntry;
  Code: Code;
  DefineGuess: DefineGuess;
  DefinePass: DefinePass;
  DuelMove: DuelMove;
  Export: Export;
  Failure: Failure;
  Health: Health;
  History: History;
  Info: Info;
  Invitation: Invitation;
  MiniAppLaunch: MiniAppLaunch;
  MoveId: MoveId;
  Name: Name;
  NewDuel: NewDuel;
  NewPlayer: NewPlayer;
  Stats: Stats;
  Submission: Submission;
  WordGuess: WordGuess;
  'common.Board': Common;
  'common.Heading': CommonHeading;
  'common.Play': Common1;
  'common.Player': Common2;
  'define_game.BonusResult': DefineGame;
  'define_game.BonusRound': DefineGame2;
  'define_game.Clue': DefineGame4;
  'define_game.ClueKind': DefineGameClueKind;
  'define_game.CountedGuess': DefineGame5;
  'define_game.Day': DefineGame7;
  'define_game.Direction': DefineGameDirection;
  'define_game.Game': DefineGame1;
  'define_game.GameStatus': DefineGameGameStatus;
  'define_game.GetStatsResponse': DefineGame6;
  'define_game.GuessResponse': DefineGame8;
  'define_game.ListDaysResponse': DefineGame9;
  'define_game.Neighbor': DefineGame3;
  'define_game.Outcome': DefineGameOutcome;
  'define_game.Tier': DefineGameTier;
  'doantu_game.Ending': DoantuGame2;
  'doantu_game.GetStatsResponse': DoantuGame1;
  'doantu_game.GuessResponse': DoantuGame3;
  'doantu_game.ListGuessesResponse': DoantuGame5;
  'doantu_game.Outcome': DoantuGameOutcome;
  'doantu_game.Round': DoantuGame4;
  'doantu_game.ScoredWord': DoantuGame;
  'doantu_game.TakeHintResponse': DoantuGame6;
  'duel_game.Duel': DuelGame;
  'duel_game.DuelStatus': DuelGameDuelStatus;
  'duel_game.Level': DuelGameLevel;
  'duel_game.ListDuelsResponse': DuelGame3;
  'duel_game.Side': DuelGame1;
  'duel_game.Turn': DuelGame2;
  'leaderboard.ChallengeEntry': Leaderboard;
  'leaderboard.GetRecapResponse': Leaderboard5;
  'leaderboard.GetRecordResponse': Leaderboard3;
  'leaderboard.League': Leaderboard1;
  'leaderboard.ListLeaguesResponse': Leaderboard6;
  'leaderboard.Page': Leaderboard7;
  'leaderboard.Row': Leaderboard8;
  'leaderboard.StoredResult': Leaderboard2;
  'leaderboard.Streak': Leaderboard4;
  'leaderboard.SubmitChallengeResponse': Leaderboard9;
  'players.IssueCodeResponse': Players1;
  'players.Profile': Players;
  'players.Session': Players2;
  'replay_validator.Challenge': ReplayValidator;
  'replay_validator.ReplayResponse': ReplayValidator1;
}
export interface BonusGuess {
  /**
   * From 1. The same number and guess again get the same reply, and score nothing more.
   */
  attemptNumber: number;
  /**
   * Letters of any script. A digit, or a symbol among them, gets `invalid_guess`.
   */
  guess: string;
  /**
   * Must be the signed-in player.
   */
  playerId: string;
  wordId: string;
}
export interface BonusRoundId {
  wordId: string;
}
export interface DefineGame {
  direction: DefineGameDirection;
  distance: number;
  guessLexRank: number;
  guessedWord: string;
  points: number;
  targetLexRank: number;
  tier: DefineGameTier;
}
export interface ReplayValidator {
  board: Common;
  challengeId: string;
  /**
   * When submissions end.
   */
  closesAt: number;
  date: string;
  language: string;
  leaderboardId: string;
  /**
   * When the next challenge starts.
   */
  nextAt: number;
  /**
   * The language pack that this day is pinned to.
   */
  packHash: string;
  /**
   * By base letter. Any other letter has rarity 5.
   */
  rarities: {
    [k: string]: number;
  };
  rulesVersion: number;
  /**
   * Seeds the queue of rocks and apples.
   */
  seed: string;
}
/**
 * A 9 x 9 board as one player sees it. A cell is 9 x row + column, with row 0 at the top.
 */
export interface Common {
  apples: number[];
  heading: CommonHeading;
  /**
   * The other snake of a duel, head first.
   */
  opponent: number[];
  rocks: number[];
  /**
   * Head first.
   */
  snake: number[];
}
export interface Leaderboard {
  initials: string;
  /**
   * Absent once an operator has removed the entry.
   */
  rank?: number;
  score: number;
  submittedAt: number;
  wordHistory: string[];
}
export interface Code {
  /**
   * Letter case, dashes and spaces do not matter.
   */
  code: string;
}
export interface DefineGuess {
  /**
   * Letters of any script. A digit, or a symbol among them, gets `invalid_guess`.
   */
  guess: string;
  wordId: string;
}
export interface DefinePass {
  /**
   * Up to 64 letters, digits, dots, dashes and underscores. A pass sent again with the same id counts once.
   */
  requestId?: string | null;
  wordId: string;
}
export interface DuelMove {
  /**
   * The duel's `turn` as you saw it.
   */
  turn: number;
  word: string;
}
export interface Export {
  defineGames: DefineGame1[];
  doantuGuesses: DoantuGame[];
  duels: DuelGame[];
  leagues: Leaderboard1[];
  profile: Players;
  results: Leaderboard2[];
  semantleGuesses: DoantuGame[];
  stats: Stats;
}
export interface DefineGame1 {
  /**
   * Once the game has ended.
   */
  answer?: string;
  bonusRound?: DefineGame2;
  /**
   * After this, moves count for no board, streak or badge.
   */
  closesAt: number;
  /**
   * The open ones.
   */
  clues: DefineGame4[];
  date: string;
  guesses: DefineGame5[];
  leaderboardId: string;
  /**
   * When the next puzzle starts.
   */
  nextAt: number;
  /**
   * Whether the game counts, or still can.
   */
  ranked: boolean;
  /**
   * A summary that names no word, once the game has ended.
   */
  shareText?: string;
  status: DefineGameGameStatus;
  /**
   * Names one day's puzzle, and says nothing of its word.
   */
  wordId: string;
}
export interface DefineGame2 {
  /**
   * Earned.
   */
  attempts: number;
  /**
   * Used.
   */
  completed: number;
  /**
   * How a gold word starts, once the hint is taken.
   */
  hint?: string;
  /**
   * The attempt whose points the hint halves.
   */
  hintAttempt?: number;
  /**
   * The entries within ten ranks, once the round is over.
   */
  neighbors: DefineGame3[];
  /**
   * All attempts are used, or the rest were skipped.
   */
  over: boolean;
  results: DefineGame[];
  /**
   * The entry that distances are measured from.
   */
  target: string;
  totalPoints: number;
}
export interface DefineGame3 {
  /**
   * Ranks from the target: negative before it.
   */
  offset: number;
  word: string;
}
export interface DefineGame4 {
  kind: DefineGameClueKind;
  text: string;
}
export interface DefineGame5 {
  /**
   * An inflection of the answer, or one edit from it.
   */
  close: boolean;
  correct: boolean;
  passed: boolean;
  /**
   * Empty for a pass.
   */
  word: string;
}
export interface DoantuGame {
  /**
   * The vocabulary's spelling.
   */
  canonical: string;
  hint: boolean;
  /**
   * Its place in the round, from 1. It is 0 for a word that was not played.
   */
  number: number;
  /**
   * Among the target's 1,000 nearest common words, 1 being the nearest.
   */
  rank?: number;
  /**
   * The cosine.
   */
  similarity: number;
  /**
   * From 0 to 100.
   */
  warmth: number;
  /**
   * As it was typed, normalised.
   */
  word: string;
}
/**
 * Seen from the seat of the player who asks.
 */
export interface DuelGame {
  board: Common;
  createdAt: number;
  /**
   * When the next turn is lost. Duels against the AI have none.
   */
  deadline?: number;
  duelId: string;
  /**
   * While a friend can still join.
   */
  inviteCode?: string;
  language: string;
  level?: DuelGameLevel;
  me: DuelGame1;
  myTurn: boolean;
  opponent: DuelGame1;
  /**
   * Once either side has offered a rematch.
   */
  rematchId?: string;
  /**
   * A summary that names no word, once the duel has ended.
   */
  shareText?: string;
  status: DuelGameDuelStatus;
  /**
   * The number of the next turn, from 1 to 16.
   */
  turn: number;
  turns: DuelGame2[];
}
export interface DuelGame1 {
  lives: number;
  /**
   * Empty for the AI and for a free seat.
   */
  name: string;
  resigned: boolean;
  score: number;
}
export interface DuelGame2 {
  board: Common;
  mine: boolean;
  play?: Common1;
}
/**
 * What one word did.
 */
export interface Common1 {
  /**
   * Apples eaten.
   */
  apples: number;
  crashed: boolean;
  points: number;
  /**
   * Letters that moved the snake: all of them unless it crashed.
   */
  steps: number;
  /**
   * In the dictionary's spelling.
   */
  word: string;
}
export interface Leaderboard1 {
  /**
   * The invitation.
   */
  code: string;
  leagueId: string;
  members: number;
  name: string;
}
export interface Players {
  banned: boolean;
  createdAt: number;
  hasRecoveryCode: boolean;
  name: string;
  playerId: string;
  telegramId?: number;
}
export interface Leaderboard2 {
  at: number;
  date: string;
  /**
   * "define", "challenge.<language>", "doantu" or "semantle".
   */
  game: string;
  initials: string;
  score: number;
  wordHistory: string[];
}
export interface Stats {
  define: DefineGame6;
  doantu: DoantuGame1;
  record: Leaderboard3;
  semantle: DoantuGame1;
}
export interface DefineGame6 {
  /**
   * The earned ones of 3, 5, 10 and 25 perfect attempts in a row.
   */
  badges: number[];
  bonusPoints: number;
  /**
   * Wins in one guess, in two, and so on to six.
   */
  distribution: number[];
  /**
   * Perfect attempts in a row, up to the latest.
   */
  perfectRun: number;
  played: number;
  won: number;
}
export interface DoantuGame1 {
  /**
   * Of the solves without hints.
   */
  bestGuessCount: number | null;
  hints: number;
  lastResultAt: number | null;
  /**
   * Rounds solved or given up.
   */
  played: number;
  solved: number;
  totalGuesses: number;
}
export interface Leaderboard3 {
  bestChallengeScore: number;
  challengeStreak: Leaderboard4;
  challengesPlayed: number;
  defineStreak: Leaderboard4;
  totalChallengeScore: number;
}
export interface Leaderboard4 {
  current: number;
  longest: number;
}
export interface Failure {
  /**
   * A stable name, such as `invalid_guess`.
   */
  error: string;
  /**
   * With `invalid_submission`: which word is illegal, from 0.
   */
  index?: number;
  message: string;
  /**
   * With `invalid_submission` and `illegal_word`: why it is.
   */
  reason?: string;
  /**
   * False when a bonus guess is refused.
   */
  valid?: boolean;
}
export interface Health {
  /**
   * Whether each service answers and can reach its stores.
   */
  services?: {
    [k: string]: boolean;
  };
  status: string;
}
export interface History {
  challengeId: string;
  language: string;
  /**
   * Also return the board after each word, and a text to share.
   */
  withBoards?: boolean | null;
  wordHistory: string[];
}
export interface Info {
  /**
   * Of the Daily Challenge and duels.
   */
  languages: string[];
  nextAt: number;
  /**
   * The server's clock, for countdowns.
   */
  now: number;
  player?: Common2 | null;
  /**
   * What invitation links start with.
   */
  publicUrl?: string | null;
  /**
   * The bot's username.
   */
  telegramBot?: string | null;
  timeZone: string;
  today: string;
}
/**
 * A signed-in player, as the players service describes them.
 */
export interface Common2 {
  id: string;
  name: string;
  /**
   * Set once the player has a Telegram account.
   */
  telegramId?: number;
}
export interface Invitation {
  inviteCode: string;
}
export interface MiniAppLaunch {
  /**
   * As Telegram gave it to the page.
   */
  initData: string;
}
export interface MoveId {
  /**
   * As for a guess.
   */
  requestId?: string | null;
}
export interface Name {
  /**
   * Up to 32 characters of any script. A blank or offensive one gets `invalid_name`.
   */
  name: string;
}
export interface NewDuel {
  /**
   * `en` when left out.
   */
  language?: string | null;
  level?: AiLevel | null;
  /**
   * Between players; 90 when left out.
   */
  turnSeconds?: number | null;
}
export interface NewPlayer {
  /**
   * Up to 32 characters of any script. One is made up when it is left out.
   */
  name?: string | null;
}
export interface Submission {
  challengeId: string;
  /**
   * Recorded for the operator when it is wrong, and otherwise ignored.
   */
  clientScore?: number | null;
  /**
   * One to three letters or digits of any script. Anything else gets `invalid_initials`.
   */
  initials: string;
  language: string;
  wordHistory: string[];
}
export interface WordGuess {
  /**
   * Up to 64 letters, digits, dots, dashes and underscores. A move sent again with the same id counts once.
   */
  requestId?: string | null;
  /**
   * Letters of any script. A digit, or a symbol among them, gets `invalid_guess`.
   */
  word: string;
}
export interface DefineGame7 {
  date: string;
  guesses: number;
  status?: DefineGameGameStatus;
}
export interface DefineGame8 {
  game: DefineGame1;
  outcome: DefineGameOutcome;
}
export interface DefineGame9 {
  days: DefineGame7[];
}
/**
 * What a round shows once it is over.
 */
export interface DoantuGame2 {
  guessCount: number;
  /**
   * The 20 nearest words, when the model can list them.
   */
  nearest: DoantuGame[];
  /**
   * A summary that names no word.
   */
  shareText: string;
  target: string;
}
export interface DoantuGame3 {
  ending?: DoantuGame2;
  guess?: DoantuGame;
  outcome: DoantuGameOutcome;
  round: DoantuGame4;
}
export interface DoantuGame4 {
  /**
   * Without hints.
   */
  guessCount: number;
  /**
   * The 100 warmest and the latest, warmest first.
   */
  guesses: DoantuGame[];
  hintCount: number;
  solved: boolean;
  startedAt: number;
}
export interface DoantuGame5 {
  guesses: DoantuGame[];
  /**
   * With hints.
   */
  total: number;
}
export interface DoantuGame6 {
  hint?: DoantuGame;
  outcome: DoantuGameOutcome;
  round: DoantuGame4;
}
export interface DuelGame3 {
  duels: DuelGame[];
}
export interface Leaderboard5 {
  /**
   * For each turn, the best word that was available. Empty until the day closes.
   */
  bestPlays: Common1[];
  entry: Leaderboard;
  leaderboardId: string;
  /**
   * When the next challenge starts.
   */
  nextAt: number;
  replay: ReplayValidator1;
  /**
   * Entries on that board.
   */
  total: number;
}
export interface ReplayValidator1 {
  board: Common;
  /**
   * The first board and then one after each word, if asked for.
   */
  boards: Common[];
  lives: number;
  over: boolean;
  plays: Common1[];
  score: number;
  /**
   * A summary that names no word, if boards were asked for.
   */
  shareText: string;
}
export interface Leaderboard6 {
  leagues: Leaderboard1[];
}
export interface Leaderboard7 {
  entries: Leaderboard8[];
  /**
   * With "today" and "week" resolved.
   */
  leaderboardId: string;
  nextCursor?: string;
  /**
   * Entries on the whole board.
   */
  total: number;
}
export interface Leaderboard8 {
  /**
   * On a Define board.
   */
  bonusPoints?: number;
  /**
   * On a day's challenge board: names the entry for a recap.
   */
  entryId?: string;
  /**
   * On a Define board.
   */
  guesses?: number;
  isMe: boolean;
  /**
   * The initials on a day's challenge board, and the player's name elsewhere.
   */
  name: string;
  /**
   * Equal scores share a rank.
   */
  rank: number;
  /**
   * On a Define board, 1,000 x (7 - guesses) + bonus points.
   */
  score: number;
}
export interface Leaderboard9 {
  leaderboardId: string;
  rank: number;
  score: number;
}
export interface Players1 {
  code: string;
  expiresAt?: number;
}
export interface Players2 {
  name: string;
  playerId: string;
  /**
   * For `Authorization: Bearer`.
   */
  token: string;
}
