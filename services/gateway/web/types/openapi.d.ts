// Generated from docs/openapi.json by `npm run generate`. Do not edit.

export type AiLevel = 'easy' | 'normal' | 'hard';
export type BonusVerdict =
  | (DefineGameBonusResult & {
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
export type ChallengeWithEntry = ReplayValidatorChallenge & {
  entry?: LeaderboardChallengeEntry | null;
};
/**
 * Where a snake is going.
 */
export type CommonHeading = 'up' | 'down' | 'left' | 'right';
export type DailyRoundWithEnding = DoantuGameDailyRound & {
  ending?: DoantuGameEnding;
};
/**
 * How far a daily round or a room has come.
 */
export type DoantuGameStatus = 'playing' | 'solved' | 'gave_up';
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
 * Where an offer of a rematch stands, for the player who asks.
 */
export type DuelGameRematchOffer = 'mine' | 'theirs' | 'playing';
/**
 * How a duel stands for the player who asks.
 */
export type DuelGameDuelStatus = 'waiting' | 'playing' | 'won' | 'lost' | 'drawn' | 'cancelled';
export type RoomWithEnding = DoantuGameRoom & {
  ending?: DoantuGameEnding;
};
/**
 * What became of a guess. Only the first two count as one.
 */
export type DefineGameOutcome = 'correct' | 'wrong' | 'word_not_found' | 'already_guessed';
/**
 * What became of a guess or a hint.
 */
export type DoantuGameOutcome =
  'scored' | 'solved' | 'already_guessed' | 'not_in_vocabulary' | 'round_dropped';
/**
 * How a player's results in one period make their score.
 */
export type LeaderboardCombine = 'sum' | 'best';
/**
 * Which scores come first.
 */
export type LeaderboardOrder = 'high' | 'low';
/**
 * What a board covers.
 */
export type LeaderboardPeriod = 'day' | 'week' | 'month' | 'all';

export interface Schemas {
  AiLevel: AiLevel;
  BonusGuess: BonusGuess;
  BonusRoundId: BonusRoundId;
  BonusVerdict: BonusVerdict;
  ChallengeWithEntry: ChallengeWithEntry;
  Code: Code;
  DailyGuess: DailyGuess;
  DailyMove: DailyMove;
  DailyRoundWithEnding: DailyRoundWithEnding;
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
  NewRoom: NewRoom;
  RoomWithEnding: RoomWithEnding;
  SignOutOthers: SignOutOthers;
  Stats: Stats;
  Submission: Submission;
  WordGuess: WordGuess;
  'common.Band': CommonBand;
  'common.Board': CommonBoard;
  'common.Heading': CommonHeading;
  'common.Play': CommonPlay;
  'common.Player': CommonPlayer;
  'common.Spread': CommonSpread;
  'define_game.BonusResult': DefineGameBonusResult;
  'define_game.BonusRound': DefineGameBonusRound;
  'define_game.Clue': DefineGameClue;
  'define_game.ClueKind': DefineGameClueKind;
  'define_game.CountedGuess': DefineGameCountedGuess;
  'define_game.Day': DefineGameDay;
  'define_game.Direction': DefineGameDirection;
  'define_game.Game': DefineGameGame;
  'define_game.GameStatus': DefineGameGameStatus;
  'define_game.GetStatsResponse': DefineGameGetStatsResponse;
  'define_game.GuessResponse': DefineGameGuessResponse;
  'define_game.ListDaysResponse': DefineGameListDaysResponse;
  'define_game.Neighbor': DefineGameNeighbor;
  'define_game.Outcome': DefineGameOutcome;
  'define_game.Tier': DefineGameTier;
  'doantu_game.CreateRoomResponse': DoantuGameCreateRoomResponse;
  'doantu_game.DailyResult': DoantuGameDailyResult;
  'doantu_game.DailyRound': DoantuGameDailyRound;
  'doantu_game.Ending': DoantuGameEnding;
  'doantu_game.GetDailyStatsResponse': DoantuGameGetDailyStatsResponse;
  'doantu_game.GetLatestRoundResponse': DoantuGameGetLatestRoundResponse;
  'doantu_game.GetStatsResponse': DoantuGameGetStatsResponse;
  'doantu_game.GuessDailyResponse': DoantuGameGuessDailyResponse;
  'doantu_game.GuessInRoomResponse': DoantuGameGuessInRoomResponse;
  'doantu_game.GuessResponse': DoantuGameGuessResponse;
  'doantu_game.ListGuessesResponse': DoantuGameListGuessesResponse;
  'doantu_game.Outcome': DoantuGameOutcome;
  'doantu_game.PlayedRound': DoantuGamePlayedRound;
  'doantu_game.Room': DoantuGameRoom;
  'doantu_game.RoomPlayer': DoantuGameRoomPlayer;
  'doantu_game.Round': DoantuGameRound;
  'doantu_game.ScoredWord': DoantuGameScoredWord;
  'doantu_game.Status': DoantuGameStatus;
  'doantu_game.Step': DoantuGameStep;
  'doantu_game.TakeDailyHintResponse': DoantuGameTakeDailyHintResponse;
  'doantu_game.TakeHintResponse': DoantuGameTakeHintResponse;
  'doantu_game.TakeRoomHintResponse': DoantuGameTakeRoomHintResponse;
  'duel_game.Duel': DuelGameDuel;
  'duel_game.DuelStatus': DuelGameDuelStatus;
  'duel_game.GetInvitationResponse': DuelGameGetInvitationResponse;
  'duel_game.Level': DuelGameLevel;
  'duel_game.ListDuelsResponse': DuelGameListDuelsResponse;
  'duel_game.RematchOffer': DuelGameRematchOffer;
  'duel_game.Side': DuelGameSide;
  'duel_game.Turn': DuelGameTurn;
  'leaderboard.ChallengeEntry': LeaderboardChallengeEntry;
  'leaderboard.Combine': LeaderboardCombine;
  'leaderboard.Contest': LeaderboardContest;
  'leaderboard.GetLeagueInvitationResponse': LeaderboardGetLeagueInvitationResponse;
  'leaderboard.GetRecapResponse': LeaderboardGetRecapResponse;
  'leaderboard.GetRecordResponse': LeaderboardGetRecordResponse;
  'leaderboard.League': LeaderboardLeague;
  'leaderboard.ListContestsResponse': LeaderboardListContestsResponse;
  'leaderboard.ListLeagueMembersResponse': LeaderboardListLeagueMembersResponse;
  'leaderboard.ListLeaguesResponse': LeaderboardListLeaguesResponse;
  'leaderboard.Member': LeaderboardMember;
  'leaderboard.Order': LeaderboardOrder;
  'leaderboard.Page': LeaderboardPage;
  'leaderboard.Period': LeaderboardPeriod;
  'leaderboard.Row': LeaderboardRow;
  'leaderboard.StoredResult': LeaderboardStoredResult;
  'leaderboard.Streak': LeaderboardStreak;
  'leaderboard.SubmitChallengeResponse': LeaderboardSubmitChallengeResponse;
  'players.IssueCodeResponse': PlayersIssueCodeResponse;
  'players.Profile': PlayersProfile;
  'players.Session': PlayersSession;
  'replay_validator.Challenge': ReplayValidatorChallenge;
  'replay_validator.ReplayResponse': ReplayValidatorReplayResponse;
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
export interface DefineGameBonusResult {
  direction: DefineGameDirection;
  distance: number;
  guessLexRank: number;
  guessedWord: string;
  points: number;
  targetLexRank: number;
  tier: DefineGameTier;
}
export interface ReplayValidatorChallenge {
  board: CommonBoard;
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
export interface CommonBoard {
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
  /**
   * Where U, D, L and R do not steer: the letters that turn the snake up, down, left and right.
   */
  steering?: string;
}
export interface LeaderboardChallengeEntry {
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
export interface DailyGuess {
  /**
   * Today when left out.
   */
  date?: string | null;
  /**
   * As for a guess in an endless round.
   */
  requestId?: string | null;
  /**
   * The round that the move is meant for. If it is another day's, you get `stale_move`.
   */
  roundId?: string | null;
  /**
   * Letters of any script. A digit, or a symbol among them, gets `invalid_guess`.
   */
  word: string;
}
export interface DailyMove {
  /**
   * Today when left out.
   */
  date?: string | null;
  /**
   * As for a guess.
   */
  requestId?: string | null;
  /**
   * The round that the move is meant for. If that is over, you get `stale_move`.
   */
  roundId?: string | null;
}
/**
 * A Round's fields, and those of its day.
 */
export interface DoantuGameDailyRound {
  /**
   * After this, an ending counts for no board or streak.
   */
  closesAt: number;
  date: string;
  guessCount: number;
  guesses: DoantuGameScoredWord[];
  hintCount: number;
  leaderboardId: string;
  /**
   * When the next day's word starts.
   */
  nextAt: number;
  /**
   * Whether the round counts, or still can.
   */
  ranked: boolean;
  roundId: string;
  solved: boolean;
  /**
   * Players on the day's board. After a move that leaves the round going, it may be two seconds old.
   */
  solvers: number;
  /**
   * 0 before the first move.
   */
  startedAt: number;
  status: DoantuGameStatus;
  /**
   * Once the round is over.
   */
  target?: string;
  /**
   * New vectors lack the day's word, so it cannot be played. No streak suffers.
   */
  wordIsGone: boolean;
}
export interface DoantuGameScoredWord {
  /**
   * The vocabulary's spelling.
   */
  canonical: string;
  hint: boolean;
  /**
   * In a room: whether the viewer played it.
   */
  isMine?: boolean;
  /**
   * Its place in the round, from 1. It is 0 for a word that was not played.
   */
  number: number;
  /**
   * In a room: who played it. Empty for a player who has been erased.
   */
  playerName?: string;
  /**
   * Among all common words, 1 being the nearest and 0 the target. A phow2sim server gives none past 1,000.
   */
  position?: number;
  /**
   * Among the target's 1,000 nearest common words, 1 being the nearest.
   */
  rank?: number;
  /**
   * True when it is the target by another name, which does not win.
   */
  sameMeaning?: boolean;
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
 * What a round shows once it is over.
 */
export interface DoantuGameEnding {
  /**
   * After a daily round: its day.
   */
  date?: string;
  guessCount: number;
  /**
   * The nearest words, when the model can list them: 20 after an endless round, and otherwise 1,000.
   */
  nearest: DoantuGameScoredWord[];
  /**
   * Every guess and hint, in the order that they were made.
   */
  path: DoantuGameStep[];
  /**
   * A summary that names no word.
   */
  shareText: string;
  spread?: CommonSpread;
  /**
   * After a daily round: the player's run of solved days.
   */
  streak?: number;
  target: string;
}
export interface DoantuGameStep {
  hint: boolean;
  /**
   * As for a scored word.
   */
  position?: number;
  word: string;
}
/**
 * How everybody did on one day's board.
 */
export interface CommonSpread {
  /**
   * In rising order, with the empty ones.
   */
  bands: CommonBand[];
  /**
   * When the viewer is on the board.
   */
  myRank?: number;
  /**
   * Players on the board.
   */
  total: number;
  /**
   * Players who lost or gave up.
   */
  unsolved: number;
}
/**
 * A range of guesses where a board counts guesses, and otherwise of scores.
 */
export interface CommonBand {
  from: number;
  isMine: boolean;
  players: number;
  /**
   * Inclusive. The last band may have no end.
   */
  to?: number;
}
export interface DefineGuess {
  /**
   * The latest clue that you have seen. If the game has moved on, you get `stale_move`.
   */
  clue?: number | null;
  /**
   * Letters of any script. A digit, or a symbol among them, gets `invalid_guess`.
   */
  guess: string;
  wordId: string;
}
export interface DefinePass {
  /**
   * As for a guess.
   */
  clue?: number | null;
  /**
   * Up to 64 letters, digits, dots, dashes and underscores. A pass sent again with the same id
   * counts once.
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
  /**
   * The Telegram chats whose daily posts count the player.
   */
  chatIds: number[];
  defineGames: DefineGameGame[];
  doantuGuesses: DoantuGameScoredWord[];
  /**
   * Daily rounds, and guesses in rooms.
   */
  doantuRounds: DoantuGamePlayedRound[];
  duels: DuelGameDuel[];
  leagues: LeaderboardLeague[];
  profile: PlayersProfile;
  results: LeaderboardStoredResult[];
  semantleGuesses: DoantuGameScoredWord[];
  semantleRounds: DoantuGamePlayedRound[];
  stats: Stats;
}
export interface DefineGameGame {
  /**
   * Once the game has ended.
   */
  answer?: string;
  bonusRound?: DefineGameBonusRound;
  /**
   * After this, moves count for no board, streak or badge.
   */
  closesAt: number;
  /**
   * The open ones.
   */
  clues: DefineGameClue[];
  date: string;
  guesses: DefineGameCountedGuess[];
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
export interface DefineGameBonusRound {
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
  neighbors: DefineGameNeighbor[];
  /**
   * All attempts are used, or the rest were skipped.
   */
  over: boolean;
  /**
   * The part of total_points that was earned before the day closed, and so counts for the boards.
   */
  rankedPoints?: number;
  results: DefineGameBonusResult[];
  /**
   * The entry that distances are measured from.
   */
  target: string;
  totalPoints: number;
}
export interface DefineGameNeighbor {
  /**
   * Ranks from the target: negative before it.
   */
  offset: number;
  word: string;
}
export interface DefineGameClue {
  kind: DefineGameClueKind;
  text: string;
}
export interface DefineGameCountedGuess {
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
export interface DoantuGamePlayedRound {
  /**
   * For a daily round.
   */
  date?: string;
  /**
   * For a room.
   */
  roomCode?: string;
  status: DoantuGameStatus;
  /**
   * The player's own, in order.
   */
  words: string[];
}
/**
 * Seen from the seat of the player who asks.
 */
export interface DuelGameDuel {
  board: CommonBoard;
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
  me: DuelGameSide;
  myTurn: boolean;
  opponent: DuelGameSide;
  /**
   * Once either side has offered a rematch.
   */
  rematchId?: string;
  rematchOffer?: DuelGameRematchOffer;
  /**
   * A summary that names no word, once the duel has ended.
   */
  shareText?: string;
  status: DuelGameDuelStatus;
  /**
   * The number of the next turn, from 1 to 16.
   */
  turn: number;
  /**
   * Between players.
   */
  turnSeconds?: number;
  turns: DuelGameTurn[];
}
export interface DuelGameSide {
  lives: number;
  /**
   * Empty for the AI and for a free seat.
   */
  name: string;
  resigned: boolean;
  score: number;
}
export interface DuelGameTurn {
  board: CommonBoard;
  mine: boolean;
  play?: CommonPlay;
}
/**
 * What one word did.
 */
export interface CommonPlay {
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
export interface LeaderboardLeague {
  /**
   * The invitation.
   */
  code: string;
  leagueId: string;
  members: number;
  name: string;
}
export interface PlayersProfile {
  banned: boolean;
  createdAt: number;
  /**
   * False while the name is the one that was made up for them.
   */
  hasChosenName: boolean;
  hasRecoveryCode: boolean;
  name: string;
  playerId: string;
  telegramId?: number;
}
export interface LeaderboardStoredResult {
  at: number;
  date: string;
  /**
   * Its contest, such as "define" or "challenge.en".
   */
  game: string;
  initials: string;
  score: number;
  wordHistory: string[];
}
export interface Stats {
  define: DefineGameGetStatsResponse;
  doantu: DoantuGameGetStatsResponse;
  doantuDaily: DoantuGameGetDailyStatsResponse;
  record: LeaderboardGetRecordResponse;
  semantle: DoantuGameGetStatsResponse;
  semantleDaily: DoantuGameGetDailyStatsResponse;
}
export interface DefineGameGetStatsResponse {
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
export interface DoantuGameGetStatsResponse {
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
export interface DoantuGameGetDailyStatsResponse {
  /**
   * The days that the player has begun, newest first.
   */
  days: DoantuGameDailyResult[];
  /**
   * The archive starts here.
   */
  firstDate: string;
  longestStreak: number;
  /**
   * Ranked rounds that were solved or given up.
   */
  played: number;
  solved: number;
  /**
   * Days in a row that were solved before they closed.
   */
  streak: number;
}
export interface DoantuGameDailyResult {
  date: string;
  /**
   * 0 until the round is over, as is hint_count.
   */
  guessCount: number;
  hintCount: number;
  /**
   * It ended before its day closed.
   */
  ranked: boolean;
  status: DoantuGameStatus;
}
export interface LeaderboardGetRecordResponse {
  bestChallengeScore: number;
  challengeStreak: LeaderboardStreak;
  challengesPlayed: number;
  defineStreak: LeaderboardStreak;
  totalChallengeScore: number;
}
export interface LeaderboardStreak {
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
   * With `invalid_submission`, `illegal_word`, `invalid_word`, `invalid_name` and
   * `invalid_initials`: why it is.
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
  player?: CommonPlayer | null;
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
export interface CommonPlayer {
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
  /**
   * The round that the move is meant for. If that is over, you get `stale_move`.
   */
  roundId?: string | null;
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
  /**
   * What a made-up name starts with, in the player's language. `Player` when left out.
   */
  namePrefix?: string | null;
}
export interface NewRoom {
  /**
   * Drawn at random when left out. An unknown or offensive one gets `invalid_word`.
   */
  word?: string | null;
}
/**
 * A Round's fields, and those of its room.
 */
export interface DoantuGameRoom {
  code: string;
  /**
   * Each move puts it off.
   */
  expiresAt: number;
  guessCount: number;
  guesses: DoantuGameScoredWord[];
  hintCount: number;
  /**
   * Its maker chose the word, and so only watches.
   */
  isWordChosen: boolean;
  /**
   * Its maker first, and the rest in the order that they joined.
   */
  players: DoantuGameRoomPlayer[];
  roundId: string;
  solved: boolean;
  startedAt: number;
  status: DoantuGameStatus;
  /**
   * Once the round is over, and from the start for the maker who chose it.
   */
  target?: string;
}
export interface DoantuGameRoomPlayer {
  /**
   * Of their nearest guess.
   */
  bestPosition?: number;
  guessCount: number;
  isMaker: boolean;
  isMe: boolean;
  name: string;
}
export interface SignOutOthers {
  /**
   * Random. With the same id the revoked token may ask again, in case the reply was lost.
   */
  requestId: string;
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
   * Up to 64 letters, digits, dots, dashes and underscores. A move sent again with the same id
   * counts once.
   */
  requestId?: string | null;
  /**
   * The round that the move is meant for. If that is over, you get `stale_move`.
   */
  roundId?: string | null;
  /**
   * Letters of any script. A digit, or a symbol among them, gets `invalid_guess`.
   */
  word: string;
}
export interface DefineGameDay {
  date: string;
  guesses: number;
  status?: DefineGameGameStatus;
}
export interface DefineGameGuessResponse {
  game: DefineGameGame;
  outcome: DefineGameOutcome;
}
export interface DefineGameListDaysResponse {
  days: DefineGameDay[];
}
export interface DoantuGameCreateRoomResponse {
  code: string;
}
export interface DoantuGameGetLatestRoundResponse {
  ending?: DoantuGameEnding;
  round: DoantuGameRound;
}
export interface DoantuGameRound {
  /**
   * Without hints.
   */
  guessCount: number;
  /**
   * The 100 warmest and the latest, warmest first.
   */
  guesses: DoantuGameScoredWord[];
  hintCount: number;
  /**
   * Names this round, and says nothing of its target.
   */
  roundId: string;
  solved: boolean;
  startedAt: number;
}
export interface DoantuGameGuessDailyResponse {
  ending?: DoantuGameEnding;
  guess?: DoantuGameScoredWord;
  outcome: DoantuGameOutcome;
  round: DoantuGameDailyRound;
  /**
   * As for a guess in an endless round.
   */
  suggestions: string[];
}
export interface DoantuGameGuessInRoomResponse {
  ending?: DoantuGameEnding;
  guess?: DoantuGameScoredWord;
  outcome: DoantuGameOutcome;
  round: DoantuGameRoom;
  /**
   * As for a guess in an endless round.
   */
  suggestions: string[];
}
export interface DoantuGameGuessResponse {
  ending?: DoantuGameEnding;
  guess?: DoantuGameScoredWord;
  outcome: DoantuGameOutcome;
  round: DoantuGameRound;
  /**
   * For a word that is not in the vocabulary: up to three that may have been meant.
   */
  suggestions: string[];
}
export interface DoantuGameListGuessesResponse {
  guesses: DoantuGameScoredWord[];
  /**
   * With hints.
   */
  total: number;
}
export interface DoantuGameTakeDailyHintResponse {
  hint?: DoantuGameScoredWord;
  outcome: DoantuGameOutcome;
  round: DoantuGameDailyRound;
}
export interface DoantuGameTakeHintResponse {
  hint?: DoantuGameScoredWord;
  outcome: DoantuGameOutcome;
  round: DoantuGameRound;
}
export interface DoantuGameTakeRoomHintResponse {
  hint?: DoantuGameScoredWord;
  outcome: DoantuGameOutcome;
  round: DoantuGameRoom;
}
export interface DuelGameGetInvitationResponse {
  /**
   * Set when the viewer already has a seat in it, as its host or its guest.
   */
  duelId?: string;
  hostName: string;
  language: string;
  turnSeconds: number;
}
export interface DuelGameListDuelsResponse {
  duels: DuelGameDuel[];
}
/**
 * Its boards are named by its id, a dot and a period.
 */
export interface LeaderboardContest {
  combine: LeaderboardCombine;
  /**
   * Whether each Telegram group also has boards of its own.
   */
  hasChatBoards: boolean;
  id: string;
  order: LeaderboardOrder;
  /**
   * Shortest first.
   */
  periods: LeaderboardPeriod[];
  title: string;
}
export interface LeaderboardGetLeagueInvitationResponse {
  /**
   * The contest in which most of its members play, once any has played.
   */
  contestId?: string;
  /**
   * Its founder, while they are a member and their name is known.
   */
  hostName?: string;
  /**
   * It has no room for another member.
   */
  isFull: boolean;
  /**
   * Set when the viewer is a member already.
   */
  leagueId?: string;
  members: number;
  name: string;
}
export interface LeaderboardGetRecapResponse {
  /**
   * For each turn, the best word that was available. Empty until the day closes.
   */
  bestPlays: CommonPlay[];
  entry: LeaderboardChallengeEntry;
  leaderboardId: string;
  /**
   * When the next challenge starts.
   */
  nextAt: number;
  replay: ReplayValidatorReplayResponse;
  /**
   * Entries on that board.
   */
  total: number;
}
export interface ReplayValidatorReplayResponse {
  board: CommonBoard;
  /**
   * The first board and then one after each word, if asked for.
   */
  boards: CommonBoard[];
  lives: number;
  over: boolean;
  plays: CommonPlay[];
  score: number;
  /**
   * A summary that names no word, if boards were asked for.
   */
  shareText: string;
}
export interface LeaderboardListContestsResponse {
  contests: LeaderboardContest[];
}
export interface LeaderboardListLeagueMembersResponse {
  /**
   * The contest in which most of them play, once any has played.
   */
  contestId?: string;
  /**
   * By name.
   */
  members: LeaderboardMember[];
}
export interface LeaderboardMember {
  isMe: boolean;
  /**
   * Empty for a member whose name the leaderboard has not learnt.
   */
  name: string;
}
export interface LeaderboardListLeaguesResponse {
  leagues: LeaderboardLeague[];
}
export interface LeaderboardPage {
  entries: LeaderboardRow[];
  /**
   * With "today", "week" and "month" resolved.
   */
  leaderboardId: string;
  nextCursor?: string;
  /**
   * Entries on the whole board.
   */
  total: number;
}
export interface LeaderboardRow {
  /**
   * On a Define board.
   */
  bonusPoints?: number;
  /**
   * On a day's challenge board: names the entry for a recap.
   */
  entryId?: string;
  /**
   * On a day's board of Define or of a daily word.
   */
  guesses?: number;
  /**
   * On a day's board of a daily word.
   */
  hints?: number;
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
   * On a Define board, 1,000 x (7 - guesses) + bonus points. On a daily word's, 10,000 x (1 - hints) - guesses.
   */
  score: number;
}
export interface LeaderboardSubmitChallengeResponse {
  leaderboardId: string;
  rank: number;
  score: number;
}
export interface PlayersIssueCodeResponse {
  code: string;
  expiresAt?: number;
}
export interface PlayersSession {
  name: string;
  playerId: string;
  /**
   * For `Authorization: Bearer`.
   */
  token: string;
}
