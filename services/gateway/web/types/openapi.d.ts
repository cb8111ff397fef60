// Generated from docs/openapi.json by `npm run generate`. Do not edit.

export type AiLevel = 'easy' | 'normal' | 'hard';
export type BonusVerdict = ScoredAttempt | NotAWord;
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
  /**
   * Those words are the whole game, which is still to be submitted.
   */
  isOver?: boolean;
  /**
   * The words that are recorded for the signed-in player, until they submit.
   */
  progress?: string[];
};
/**
 * Where a snake is going.
 */
export type CommonHeading = 'up' | 'down' | 'left' | 'right';
export type CheckStatus = 'ok' | 'failed' | 'skipped';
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
/**
 * How far a play has come.
 */
export type DailyStatus = 'playing' | 'won' | 'lost';
/**
 * Why a result is off the boards.
 */
export type LeaderboardWithholding = 'checking' | 'guest' | 'second_try' | 'struck';
export type GroupsGuess = PuzzleMove &
  PuzzleDay & {
    /**
     * Four of the words that are left.
     *
     * @minItems 4
     * @maxItems 4
     */
    words: [string, string, string, string];
  };
/**
 * What a person does.
 */
export type AccessRole = 'owner' | 'editor' | 'moderator';
export type LettersGuess = PuzzleMove &
  PuzzleDay & {
    /**
     * It is chosen with the first guess that counts, and ignored later.
     */
    hardMode?: boolean | null;
    /**
     * A Vietnamese word may be typed with or without its accents and its space.
     */
    word: string;
  };
export type ListOrText = string[] | string;
/**
 * How well the computer plays.
 */
export type ChainGameLevel = 'easy' | 'medium' | 'hard';
export type NewGroupsPuzzle = Creation & {
  /**
   * Four, from plain to hard.
   */
  groups: NewGroup[];
};
/**
 * A part of the operators' routes.
 */
export type AccessScope = 'puzzles' | 'stats' | 'moderation' | 'contests' | 'webhooks' | 'access';
export type NewLeague = Name & {
  /**
   * A repeat gets the same league.
   */
  requestId?: string | null;
};
export type NewLettersPuzzle = Creation & {
  /**
   * A known word of 4 to 8 letters.
   */
  word: string;
};
/**
 * Why a result looks unfair.
 */
export type LeaderboardFlagReason = 'repeated_history' | 'too_fast' | 'too_lucky' | 'shown_answer';
export type RoomWithEnding = DoantuGameRoom & {
  ending?: DoantuGameEnding;
};
/**
 * Only a game against the computer ever ends.
 */
export type ChainGameStatus = 'playing' | 'won' | 'lost';
/**
 * What became of a word.
 */
export type ChainGameOutcome =
  | 'accepted'
  | 'won'
  | 'wrong_start'
  | 'unknown_word'
  | 'already_used'
  | 'not_your_turn'
  | 'early_dead_end';
/**
 * What an import does with a row.
 */
export type DailyChange = 'unchanged' | 'added' | 'changed' | 'moved';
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
 * What became of a guess.
 */
export type GroupsOutcome = 'correct' | 'wrong' | 'one_away' | 'already_guessed';
export type GroupsPlay = DailyStanding & {
  /**
   * All four groups, once the play has ended.
   */
  answer?: GroupsGroup[];
  /**
   * In the order that they were found.
   */
  found: GroupsGroup[];
  mistakes: number;
  /**
   * Those that are left, in an order that gives nothing away.
   */
  words: string[];
};
/**
 * Only a correct or a wrong guess counts.
 */
export type LettersOutcome =
  'correct' | 'wrong' | 'already_guessed' | 'unknown_word' | 'wrong_length' | 'breaks_hard_mode';
export type LettersPlay = DailyStanding & {
  /**
   * Its real spelling, once the play has ended.
   */
  answer?: string;
  guesses: LettersMarkedGuess[];
  hardMode: boolean;
  length: number;
};
/**
 * What a letter of a guess is to the answer.
 */
export type LettersMark = 'hit' | 'near' | 'miss';

export interface Schemas {
  Acceptance: Acceptance;
  AiLevel: AiLevel;
  BonusGuess: BonusGuess;
  BonusRoundId: BonusRoundId;
  BonusVerdict: BonusVerdict;
  Brand: Brand;
  BrandInUse: BrandInUse;
  ChainMove: ChainMove;
  ChainSkip: ChainSkip;
  ChallengeWithEntry: ChallengeWithEntry;
  Check: Check;
  CheckStatus: CheckStatus;
  Choice: Choice;
  Code: Code;
  ContestRules: ContestRules;
  Creation: Creation;
  DailyGuess: DailyGuess;
  DailyMove: DailyMove;
  DailyRoundWithEnding: DailyRoundWithEnding;
  DefineGuess: DefineGuess;
  DefinePass: DefinePass;
  Done: Done;
  DuelMove: DuelMove;
  EditedGame: EditedGame;
  EditedGames: EditedGames;
  Export: Export;
  Failure: Failure;
  GroupsGuess: GroupsGuess;
  Health: Health;
  HealthReport: HealthReport;
  History: History;
  HostToken: HostToken;
  ImposedName: ImposedName;
  Info: Info;
  Invitation: Invitation;
  Invitee: Invitee;
  LettersGuess: LettersGuess;
  Link: Link;
  ListOrText: ListOrText;
  MiniAppLaunch: MiniAppLaunch;
  MoveId: MoveId;
  Name: Name;
  NewBrand: NewBrand;
  NewChain: NewChain;
  NewCustomPuzzle: NewCustomPuzzle;
  NewDuel: NewDuel;
  NewGroup: NewGroup;
  NewGroupsPuzzle: NewGroupsPuzzle;
  NewKey: NewKey;
  NewLeague: NewLeague;
  NewLettersPuzzle: NewLettersPuzzle;
  NewPlayer: NewPlayer;
  NewRoom: NewRoom;
  NewWebhook: NewWebhook;
  NotAWord: NotAWord;
  PlayerWithResults: PlayerWithResults;
  ProposedWord: ProposedWord;
  PuzzleDay: PuzzleDay;
  PuzzleForm: PuzzleForm;
  PuzzleMove: PuzzleMove;
  ReportedResult: ReportedResult;
  Resignation: Resignation;
  ResultKey: ResultKey;
  RoomWithEnding: RoomWithEnding;
  ScoredAttempt: ScoredAttempt;
  Share: Share;
  SignInLink: SignInLink;
  SignOutOthers: SignOutOthers;
  Stats: Stats;
  Submission: Submission;
  Swap: Swap;
  TrialMoves: TrialMoves;
  Winner: Winner;
  Winners: Winners;
  WordGuess: WordGuess;
  WordList: WordList;
  Wording: Wording;
  'access.AuditEntry': AccessAuditEntry;
  'access.CreateKeyResponse': AccessCreateKeyResponse;
  'access.ListAuditResponse': AccessListAuditResponse;
  'access.ListOperatorsResponse': AccessListOperatorsResponse;
  'access.Operator': AccessOperator;
  'access.Role': AccessRole;
  'access.Scope': AccessScope;
  'chain_game.Chain': ChainGameChain;
  'chain_game.CreateRoomResponse': ChainGameCreateRoomResponse;
  'chain_game.Ending': ChainGameEnding;
  'chain_game.ExportPlayerResponse': ChainGameExportPlayerResponse;
  'chain_game.GetWordResponse': ChainGameGetWordResponse;
  'chain_game.Level': ChainGameLevel;
  'chain_game.Link': ChainGameLink;
  'chain_game.ListProposalsResponse': ChainGameListProposalsResponse;
  'chain_game.Outcome': ChainGameOutcome;
  'chain_game.PlayWordResponse': ChainGamePlayWordResponse;
  'chain_game.Proposal': ChainGameProposal;
  'chain_game.ProposeWordResponse': ChainGameProposeWordResponse;
  'chain_game.SkipRoundResponse': ChainGameSkipRoundResponse;
  'chain_game.Status': ChainGameStatus;
  'common.Band': CommonBand;
  'common.Board': CommonBoard;
  'common.Byline': CommonByline;
  'common.Heading': CommonHeading;
  'common.Play': CommonPlay;
  'common.Player': CommonPlayer;
  'common.Spread': CommonSpread;
  'contests.ReportResultResponse': ContestsReportResultResponse;
  'daily.CalendarDay': DailyCalendarDay;
  'daily.Change': DailyChange;
  'daily.CreateCustomPuzzleResponse': DailyCreateCustomPuzzleResponse;
  'daily.CustomPuzzle': DailyCustomPuzzle;
  'daily.Difference': DailyDifference;
  'daily.ExportPlayerResponse': DailyExportPlayerResponse;
  'daily.ExportedPlay': DailyExportedPlay;
  'daily.FriendResult': DailyFriendResult;
  'daily.GameDay': DailyGameDay;
  'daily.GetDayStatsResponse': DailyGetDayStatsResponse;
  'daily.GetRecordResponse': DailyGetRecordResponse;
  'daily.ImportPuzzlesResponse': DailyImportPuzzlesResponse;
  'daily.ListCustomPuzzlesResponse': DailyListCustomPuzzlesResponse;
  'daily.ListDaysResponse': DailyListDaysResponse;
  'daily.ListGameDaysResponse': DailyListGameDaysResponse;
  'daily.ListPuzzlesResponse': DailyListPuzzlesResponse;
  'daily.ListVersionsResponse': DailyListVersionsResponse;
  'daily.ListedPuzzle': DailyListedPuzzle;
  'daily.PlayedDay': DailyPlayedDay;
  'daily.PuzzleVersion': DailyPuzzleVersion;
  'daily.RowReport': DailyRowReport;
  'daily.Standing': DailyStanding;
  'daily.Status': DailyStatus;
  'define_game.BonusNeighbor': DefineGameBonusNeighbor;
  'define_game.BonusResult': DefineGameBonusResult;
  'define_game.BonusRound': DefineGameBonusRound;
  'define_game.Clue': DefineGameClue;
  'define_game.ClueKind': DefineGameClueKind;
  'define_game.CountedGuess': DefineGameCountedGuess;
  'define_game.Day': DefineGameDay;
  'define_game.Direction': DefineGameDirection;
  'define_game.EditorsDay': DefineGameEditorsDay;
  'define_game.Game': DefineGameGame;
  'define_game.GameStatus': DefineGameGameStatus;
  'define_game.GetDayStatsResponse': DefineGameGetDayStatsResponse;
  'define_game.GetStatsResponse': DefineGameGetStatsResponse;
  'define_game.GuessResponse': DefineGameGuessResponse;
  'define_game.ImportPuzzlesResponse': DefineGameImportPuzzlesResponse;
  'define_game.ListBonusNeighborsResponse': DefineGameListBonusNeighborsResponse;
  'define_game.ListDaysResponse': DefineGameListDaysResponse;
  'define_game.ListPuzzlesResponse': DefineGameListPuzzlesResponse;
  'define_game.ListScheduleResponse': DefineGameListScheduleResponse;
  'define_game.ListedPuzzle': DefineGameListedPuzzle;
  'define_game.Neighbor': DefineGameNeighbor;
  'define_game.Outcome': DefineGameOutcome;
  'define_game.PreviewDayResponse': DefineGamePreviewDayResponse;
  'define_game.Puzzle': DefineGamePuzzle;
  'define_game.RowReport': DefineGameRowReport;
  'define_game.ScheduledDay': DefineGameScheduledDay;
  'define_game.Tier': DefineGameTier;
  'define_game.WrongGuess': DefineGameWrongGuess;
  'dictionary.ListUnknownWordsResponse': DictionaryListUnknownWordsResponse;
  'dictionary.ListWordRulesResponse': DictionaryListWordRulesResponse;
  'dictionary.SearchEntriesResponse': DictionarySearchEntriesResponse;
  'dictionary.SetWordRulesResponse': DictionarySetWordRulesResponse;
  'dictionary.UnknownWord': DictionaryUnknownWord;
  'dictionary.WordReach': DictionaryWordReach;
  'dictionary.WordRule': DictionaryWordRule;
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
  'doantu_game.PreviewDailyWordResponse': DoantuGamePreviewDailyWordResponse;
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
  'groups.CreatePuzzleResponse': GroupsCreatePuzzleResponse;
  'groups.Group': GroupsGroup;
  'groups.GuessResponse': GroupsGuessResponse;
  'groups.Outcome': GroupsOutcome;
  'groups.Play': GroupsPlay;
  'leaderboard.ChallengeEntry': LeaderboardChallengeEntry;
  'leaderboard.ChallengeGame': LeaderboardChallengeGame;
  'leaderboard.Combine': LeaderboardCombine;
  'leaderboard.Contest': LeaderboardContest;
  'leaderboard.CreateWebhookResponse': LeaderboardCreateWebhookResponse;
  'leaderboard.DayActivity': LeaderboardDayActivity;
  'leaderboard.DeliveryFailure': LeaderboardDeliveryFailure;
  'leaderboard.Flag': LeaderboardFlag;
  'leaderboard.FlagReason': LeaderboardFlagReason;
  'leaderboard.GetActivityResponse': LeaderboardGetActivityResponse;
  'leaderboard.GetLeagueInvitationResponse': LeaderboardGetLeagueInvitationResponse;
  'leaderboard.GetRecapResponse': LeaderboardGetRecapResponse;
  'leaderboard.GetRecordResponse': LeaderboardGetRecordResponse;
  'leaderboard.League': LeaderboardLeague;
  'leaderboard.ListChallengeGamesResponse': LeaderboardListChallengeGamesResponse;
  'leaderboard.ListContestsResponse': LeaderboardListContestsResponse;
  'leaderboard.ListFlagsResponse': LeaderboardListFlagsResponse;
  'leaderboard.ListLeagueMembersResponse': LeaderboardListLeagueMembersResponse;
  'leaderboard.ListLeaguesResponse': LeaderboardListLeaguesResponse;
  'leaderboard.ListWebhooksResponse': LeaderboardListWebhooksResponse;
  'leaderboard.ListWithheldResponse': LeaderboardListWithheldResponse;
  'leaderboard.Member': LeaderboardMember;
  'leaderboard.Order': LeaderboardOrder;
  'leaderboard.Page': LeaderboardPage;
  'leaderboard.Period': LeaderboardPeriod;
  'leaderboard.PlayerResult': LeaderboardPlayerResult;
  'leaderboard.Row': LeaderboardRow;
  'leaderboard.StoredResult': LeaderboardStoredResult;
  'leaderboard.Streak': LeaderboardStreak;
  'leaderboard.SubmitChallengeResponse': LeaderboardSubmitChallengeResponse;
  'leaderboard.Webhook': LeaderboardWebhook;
  'leaderboard.WithheldResult': LeaderboardWithheldResult;
  'leaderboard.Withholding': LeaderboardWithholding;
  'letters.Breach': LettersBreach;
  'letters.CreatePuzzleResponse': LettersCreatePuzzleResponse;
  'letters.GuessResponse': LettersGuessResponse;
  'letters.Mark': LettersMark;
  'letters.MarkedGuess': LettersMarkedGuess;
  'letters.Outcome': LettersOutcome;
  'letters.Play': LettersPlay;
  'operations.OutboxEntry': OperationsOutboxEntry;
  'players.FindPlayersResponse': PlayersFindPlayersResponse;
  'players.IssueCodeResponse': PlayersIssueCodeResponse;
  'players.Profile': PlayersProfile;
  'players.Session': PlayersSession;
  'replay_validator.Challenge': ReplayValidatorChallenge;
  'replay_validator.ReplayResponse': ReplayValidatorReplayResponse;
}
export interface Acceptance {
  /**
   * What follows `#invitation=` in the link.
   */
  invitation: string;
  /**
   * The person's, at their first sign-in.
   */
  name?: string | null;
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
export interface ScoredAttempt {
  direction: DefineGameDirection;
  distance: number;
  guessLexRank: number;
  guessedWord: string;
  points: number;
  targetLexRank: number;
  tier: DefineGameTier;
  valid: true;
}
/**
 * The word is not in the dictionary, which costs no attempt.
 */
export interface NotAWord {
  error: string;
  message: string;
  valid: false;
}
export interface Brand {
  /**
   * A CSS colour. It is darkened or lightened as far as each theme needs.
   */
  accent?: string | null;
  /**
   * Another for the dark theme.
   */
  darkAccent?: string | null;
  /**
   * By the interface's language, and then by game.
   */
  gameNames?: {
    [k: string]: {
      [k: string]: string;
    };
  };
  /**
   * Those that the pages show, in order, from among those of `WORDHALL_GAMES`.
   */
  games?: string[] | null;
  /**
   * Of the interface, the default first.
   */
  languages?: string[] | null;
  name?: string | null;
  /**
   * Any of `logo`, `darkLogo`, `wordmark` and `darkWordmark`, each in base64 and of at most 256 KiB.
   */
  pictures?: {
    [k: string]: string;
  };
}
export interface BrandInUse {
  /**
   * By theme, as red, green and blue.
   */
  accents: {
    [k: string]: string;
  };
  /**
   * What there is to choose from.
   */
  allGames: string[];
  allLanguages: string[];
  brand: Brand;
  games: string[];
  languages: string[];
  /**
   * From here on, as the pages have it once the settings have filled the gaps.
   */
  name: string;
  pictures: string[];
  version: number;
}
export interface ChainMove {
  /**
   * A repeat counts once.
   */
  requestId?: string | null;
  word: string;
}
export interface ChainSkip {
  /**
   * A repeat counts once.
   */
  requestId?: string | null;
  /**
   * The round that you saw. Any other gets `stale_move`.
   */
  round?: number | null;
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
   * From 1 on the site's first day.
   */
  number: number;
  /**
   * The language pack that this day is pinned to.
   */
  packHash: string;
  /**
   * The score of a sensible computer player on this board.
   */
  par: number;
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
export interface Check {
  detail: string;
  name: string;
  status: CheckStatus;
}
export interface Choice {
  /**
   * The word that you saw on that day. If it has another by now, you get `stale_move`.
   */
  expectedWord?: string | null;
  /**
   * Leave it out to hand the day back to the automatic order.
   */
  word?: string | null;
}
export interface Code {
  /**
   * Letter case, dashes and spaces do not matter.
   */
  code: string;
}
export interface ContestRules {
  combine: LeaderboardCombine;
  order: LeaderboardOrder;
  periods: LeaderboardPeriod[];
  /**
   * Up to 32 characters.
   */
  title: string;
}
export interface Creation {
  /**
   * `en` or `vi`; `en` when left out.
   */
  language?: string | null;
  /**
   * A puzzle that is sent again with the same id is made once.
   */
  requestId?: string | null;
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
  byline?: CommonByline;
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
   * From 1 on the site's first day.
   */
  number: number;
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
/**
 * What an editor tells players of a puzzle. Any of it may be empty.
 */
export interface CommonByline {
  author: string;
  /**
   * An http or https address. A player gets it only once their game has ended.
   */
  link: string;
  note: string;
  title: string;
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
   * The cosine. While a daily round is open it has two decimals, like the warmth.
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
/**
 * A change that has nothing to report.
 */
export interface Done {}
export interface DuelMove {
  /**
   * The duel's `turn` as you saw it.
   */
  turn: number;
  word: string;
}
export interface EditedGame {
  /**
   * Of its sheet, without the date, `title`, `author`, `note` and `link`.
   */
  columns: string[];
  /**
   * It can have puzzles without a day.
   */
  hasCustomPuzzles: boolean;
  help: string;
  /**
   * Such as `define` or `letters.vi`.
   */
  id: string;
  language: string;
  /**
   * As in `WORDHALL_GAMES`.
   */
  name: string;
  title: string;
}
export interface EditedGames {
  games: EditedGame[];
}
export interface Export {
  /**
   * The chats whose daily posts count the player.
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
  noitu: ChainGameExportPlayerResponse;
  profile: PlayersProfile;
  /**
   * By game and language, such as `letters.en`.
   */
  puzzleGames: {
    [k: string]: DailyExportPlayerResponse;
  };
  results: LeaderboardStoredResult[];
  semantleGuesses: DoantuGameScoredWord[];
  semantleRounds: DoantuGamePlayedRound[];
  stats: Stats;
  /**
   * Challenges that are under way.
   */
  unsubmitted: LeaderboardStoredResult[];
}
export interface DefineGameGame {
  /**
   * Once the game has ended.
   */
  answer?: string;
  bonusRound?: DefineGameBonusRound;
  byline?: CommonByline;
  /**
   * After this, moves count for no board, streak or badge.
   */
  closesAt: number;
  /**
   * The open ones.
   */
  clues: DefineGameClue[];
  /**
   * Of a puzzle without a day.
   */
  code?: string;
  date: string;
  guesses: DefineGameCountedGuess[];
  leaderboardId: string;
  /**
   * When the next puzzle starts.
   */
  nextAt: number;
  /**
   * From 1 on the site's first day.
   */
  number: number;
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
export interface DefineGameBonusResult {
  direction: DefineGameDirection;
  distance: number;
  guessLexRank: number;
  guessedWord: string;
  points: number;
  targetLexRank: number;
  tier: DefineGameTier;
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
  /**
   * Wrong, but among the words nearest to the answer in meaning.
   */
  near: boolean;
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
  /**
   * It was cancelled by the player to whom it was offered.
   */
  isDeclined: boolean;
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
export interface ChainGameExportPlayerResponse {
  proposals: string[];
  /**
   * The codes of those that the player opened.
   */
  rooms: string[];
  /**
   * In the rounds that are still kept, oldest first.
   */
  words: string[];
}
export interface PlayersProfile {
  banned: boolean;
  createdAt: number;
  discordId?: string;
  /**
   * False while the name is the one that was made up for them.
   */
  hasChosenName: boolean;
  hasRecoveryCode: boolean;
  /**
   * The host's id for their account.
   */
  hostSubject?: string;
  /**
   * They came by the host's sign-in or by a chat account.
   */
  isMember: boolean;
  name: string;
  /**
   * A moderator chose the name, and the player cannot change it.
   */
  nameIsLocked: boolean;
  playerId: string;
  telegramId?: number;
}
export interface DailyExportPlayerResponse {
  made: DailyCustomPuzzle[];
  plays: DailyExportedPlay[];
}
/**
 * A puzzle without a day.
 */
export interface DailyCustomPuzzle {
  cells: {
    [k: string]: string;
  };
  code: string;
  createdAt: number;
  game: string;
  /**
   * Such as its word.
   */
  id: string;
  /**
   * Absent for an editor's.
   */
  makerName?: string;
  /**
   * Who have made a move.
   */
  players: number;
}
export interface DailyExportedPlay {
  code?: string;
  /**
   * One of these two.
   */
  date?: string;
  status: DailyStatus;
  words: string[];
}
export interface LeaderboardStoredResult {
  at: number;
  date: string;
  /**
   * Its contest, such as "define" or "challenge.en".
   */
  game: string;
  initials: string;
  key: string;
  score: number;
  withheld?: LeaderboardWithholding;
  wordHistory: string[];
}
export interface Stats {
  define: DefineGameGetStatsResponse;
  doantu: DoantuGameGetStatsResponse;
  doantuDaily: DoantuGameGetDailyStatsResponse;
  /**
   * By game and language, such as `letters.en`.
   */
  puzzleGames: {
    [k: string]: DailyGetRecordResponse;
  };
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
  /**
   * A player's guesses in the rounds of chat groups, and those of them that won.
   */
  groupGuesses: number;
  groupWins: number;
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
export interface DailyGetRecordResponse {
  /**
   * Newest first.
   */
  days: DailyPlayedDay[];
  /**
   * Where the archive starts.
   */
  firstDate: string;
  longestStreak: number;
  made: DailyCustomPuzzle[];
  /**
   * Ranked games, as are the wins.
   */
  played: number;
  streak: number;
  won: number;
}
export interface DailyPlayedDay {
  date: string;
  guesses: number;
  ranked: boolean;
  status: DailyStatus;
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
export interface PuzzleMove {
  /**
   * From 1. If the play is at another guess, you get `stale_move`.
   */
  guessNumber?: number | null;
  /**
   * A guess that is sent again with the same id counts once.
   */
  requestId?: string | null;
}
export interface PuzzleDay {
  /**
   * Today when left out.
   */
  date?: string | null;
  /**
   * `en` or `vi`; `en` when left out.
   */
  language?: string | null;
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
export interface HealthReport {
  checks: Check[];
  /**
   * Results and changes that wait for a service.
   */
  outbox: OperationsOutboxEntry[];
}
export interface OperationsOutboxEntry {
  from: string;
  id: string;
  method: string;
  to: string;
}
export interface History {
  challengeId: string;
  /**
   * When recording: you end the game here, so it takes no more words.
   */
  isEnded?: boolean | null;
  language: string;
  /**
   * Also return the board after each word, and a text to share.
   */
  withBoards?: boolean | null;
  wordHistory: string[];
}
export interface HostToken {
  /**
   * A JWT, HS256 under `WORDHALL_SSO_SECRET`, with `sub`, `exp` and an optional `name`.
   */
  token: string;
}
export interface ImposedName {
  name: string;
}
export interface Info {
  /**
   * Today's, from 1 on the site's first day.
   */
  dayNumber: number;
  /**
   * Likewise, on Discord.
   */
  discordBot?: string | null;
  /**
   * Those that this site offers.
   */
  games: string[];
  /**
   * Those in which the pages are offered, the default first.
   */
  interfaceLanguages: string[];
  /**
   * The caller's token is that of a banned player. It works again if the ban is lifted.
   */
  isBanned?: boolean;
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
  siteName: string;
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
export interface Invitee {
  name?: string | null;
  /**
   * For a person who needs a new link.
   */
  operatorId?: string | null;
  role?: AccessRole | null;
}
export interface Link {
  /**
   * Leave it out to remove the link.
   */
  entry?: string | null;
  /**
   * The link that you saw, or empty for none. If it has another by now, you get `stale_move`.
   */
  expectedEntry?: string | null;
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
export interface NewBrand {
  brand: Brand;
  /**
   * Check it and show how it would look, and store nothing.
   */
  dryRun?: boolean | null;
  /**
   * The `version` that you opened. If there is another by now, you get `stale_move`.
   */
  expectedVersion?: number | null;
}
export interface NewChain {
  level?: ChainGameLevel | null;
  /**
   * A repeat gets the same room.
   */
  requestId?: string | null;
  /**
   * Drawn when left out. An unknown word or a dead end gets `invalid_word`.
   */
  word?: string | null;
}
export interface NewCustomPuzzle {
  /**
   * Or a new one, by column, as in the game's sheet.
   */
  cells?: {
    [k: string]: string;
  } | null;
  /**
   * A copy of this day's puzzle, which may be a coming one.
   */
  date?: string | null;
  /**
   * It is gone after tomorrow, and is in no list.
   */
  preview?: boolean | null;
  /**
   * A puzzle that is sent again with the same id is made once.
   */
  requestId?: string | null;
}
export interface NewDuel {
  /**
   * `en` when left out.
   */
  language?: string | null;
  level?: AiLevel | null;
  /**
   * A repeat gets the same duel.
   */
  requestId?: string | null;
  /**
   * Between players; 90 when left out.
   */
  turnSeconds?: number | null;
}
export interface NewGroup {
  /**
   * Up to 60 characters.
   */
  title: string;
  /**
   * Four, of up to 20 characters each.
   */
  words: string[];
}
export interface NewKey {
  name: string;
  scopes: AccessScope[];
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
   * A room that has ended. It gets this one as its `nextCode`, and all who ask get the same.
   */
  afterCode?: string | null;
  /**
   * A repeat gets the same room.
   */
  requestId?: string | null;
  /**
   * Drawn at random when left out. An unknown or offensive one gets `invalid_word`.
   */
  word?: string | null;
}
export interface NewWebhook {
  /**
   * Of `day.opened`, `day.closed`, `week.closed`, `result.recorded` and `result.flagged`.
   */
  events: string[];
  /**
   * A repeat gets the same webhook.
   */
  requestId?: string | null;
  url: string;
}
export interface PlayerWithResults {
  profile: PlayersProfile;
  /**
   * The latest 200.
   */
  results: LeaderboardPlayerResult[];
}
export interface LeaderboardPlayerResult {
  contestId: string;
  date: string;
  flags: LeaderboardFlagReason[];
  /**
   * Where the score stands for them.
   */
  guesses?: number;
  hints?: number;
  initials?: string;
  isRemoved: boolean;
  key: string;
  leaderboardId: string;
  score?: number;
  withheld?: LeaderboardWithholding;
}
export interface ProposedWord {
  word: string;
}
export interface PuzzleForm {
  /**
   * By column, as in the game's sheet.
   */
  cells: {
    [k: string]: string;
  };
  /**
   * A day to schedule it on.
   */
  date?: string | null;
  /**
   * The `version` that you opened, or 0 for a new puzzle. If it has another by now, you get `stale_move`.
   */
  expectedVersion?: number | null;
}
export interface ReportedResult {
  /**
   * Names the game or the round. The same key again counts once.
   */
  key: string;
  playerId: string;
  score: number;
}
export interface Resignation {
  /**
   * Only withdraw or decline: a duel that has begun meanwhile is left as it is.
   */
  onlyIfWaiting?: boolean | null;
}
export interface ResultKey {
  contestId: string;
  key: string;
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
   * The latest of the rooms that have followed it.
   */
  nextCode?: string;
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
  /**
   * Their place among the players, from 1.
   */
  number?: number;
}
export interface Share {
  /**
   * Today when left out.
   */
  date?: string | null;
  /**
   * A daily game, as in `WORDHALL_GAMES`.
   */
  game: string;
  /**
   * For a game that has several; `en` when left out.
   */
  language?: string | null;
}
export interface SignInLink {
  expiresAt: number;
  /**
   * Only a path, unless the site has a public URL.
   */
  url: string;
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
export interface Swap {
  fromDate: string;
  /**
   * The words that you saw on those days. If either has another by now, you get `stale_move`.
   */
  fromWord: string;
  toDate: string;
  toWord: string;
}
export interface TrialMoves {
  bonusGuesses?: string[];
  /**
   * Every move so far. In Define, an empty one is a pass.
   */
  guesses?: string[];
}
export interface Winner {
  /**
   * Their account at the host's site, or empty.
   */
  hostId: string;
  name: string;
  playerId: string;
  rank: number;
  /**
   * The latest 200 of the games behind the score, with their flags.
   */
  results: LeaderboardPlayerResult[];
  score: number;
}
export interface Winners {
  /**
   * With its period's date.
   */
  leaderboardId: string;
  winners: Winner[];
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
export interface WordList {
  language: string;
  /**
   * When allowing: a known word whose meaning the words take in Doantu or Semantle.
   */
  like?: string | null;
  words: string[];
}
/**
 * A clue that is left out stays as it is. The answer is not among them.
 */
export interface Wording {
  definition?: string | null;
  equivalents?: ListOrText | null;
  etymology?: string | null;
  /**
   * Likewise, for the `version` that you opened.
   */
  expectedVersion?: number | null;
  /**
   * The word that you opened. If the day has another by now, you get `stale_move`.
   */
  expectedWord?: string | null;
  sentence?: string | null;
}
export interface AccessAuditEntry {
  action: string;
  at: number;
  id: string;
  /**
   * False if an outage hid whether it took effect.
   */
  isConfirmed: boolean;
  operator: string;
  subject: string;
}
export interface AccessCreateKeyResponse {
  key: string;
}
export interface AccessListAuditResponse {
  entries: AccessAuditEntry[];
}
export interface AccessListOperatorsResponse {
  operators: AccessOperator[];
}
/**
 * A person or a key.
 */
export interface AccessOperator {
  createdAt: number;
  hasSignedIn: boolean;
  id: string;
  name: string;
  role?: AccessRole;
  scopes: AccessScope[];
}
/**
 * A round as one player sees it.
 */
export interface ChainGameChain {
  /**
   * In somebody else's room: when the player may skip.
   */
  canSkipAt?: number;
  ending?: ChainGameEnding;
  isMyTurn: boolean;
  /**
   * All of the round's words, with its opening.
   */
  length: number;
  level?: ChainGameLevel;
  lives?: number;
  nextSyllable: string;
  /**
   * How many have played any of `words`.
   */
  players: number;
  /**
   * From 1.
   */
  round: number;
  status: ChainGameStatus;
  /**
   * The latest 100, oldest first.
   */
  words: ChainGameLink[];
}
export interface ChainGameEnding {
  /**
   * By its last word. Otherwise it was skipped.
   */
  isWon: boolean;
  last: ChainGameLink;
  length: number;
  /**
   * After a skip: up to three words that would have followed.
   */
  suggestions: string[];
}
export interface ChainGameLink {
  isComputer: boolean;
  isMine: boolean;
  /**
   * Empty for an opening, the computer, and a player who is gone.
   */
  playerName: string;
  word: string;
}
export interface ChainGameCreateRoomResponse {
  code: string;
}
export interface ChainGameGetWordResponse {
  continuations: number;
  known: boolean;
}
export interface ChainGameListProposalsResponse {
  proposals: ChainGameProposal[];
}
export interface ChainGameProposal {
  players: number;
  word: string;
}
export interface ChainGamePlayWordResponse {
  chain: ChainGameChain;
  outcome: ChainGameOutcome;
  /**
   * With UNKNOWN_WORD: the word as it may be proposed.
   */
  proposal?: string;
  /**
   * With WRONG_START: it would have followed, but another player's word came first.
   */
  wasOvertaken: boolean;
}
export interface ChainGameProposeWordResponse {
  /**
   * Normalised.
   */
  word: string;
}
export interface ChainGameSkipRoundResponse {
  chain: ChainGameChain;
}
export interface ContestsReportResultResponse {
  /**
   * On the contest's shortest period, unless the result is off the boards.
   */
  rank?: number;
}
export interface DailyCalendarDay {
  /**
   * It can no longer change.
   */
  begun: boolean;
  /**
   * An editor chose it. Other days were dealt theirs.
   */
  chosen: boolean;
  date: string;
  /**
   * An earlier day within a year that has the same word.
   */
  lastUsed?: string;
  /**
   * The operator imported its puzzle.
   */
  own: boolean;
  warnings: string[];
  /**
   * Absent where it will be drawn on the day.
   */
  word?: string;
}
export interface DailyCreateCustomPuzzleResponse {
  code: string;
}
export interface DailyDifference {
  after: string;
  before: string;
  /**
   * Such as "definition" or "date".
   */
  column: string;
}
/**
 * How a friend did at a puzzle without a day.
 */
export interface DailyFriendResult {
  guesses: number;
  name: string;
  status: DailyStatus;
}
/**
 * Counts only what was done before the day closed.
 */
export interface DailyGameDay {
  date: string;
  finished: number;
  /**
   * Such as "define" or "letters.vi".
   */
  game: string;
  /**
   * From the first move to the last, among the finished games. 0 without any.
   */
  medianSeconds: number;
  /**
   * Once the day has closed: its word, or its puzzle's name.
   */
  puzzle?: string;
  /**
   * Players who shared their result.
   */
  shares: number;
  started: number;
  won: number;
}
export interface DailyGetDayStatsResponse {
  /**
   * Before the day closed, as are the wins.
   */
  finished: number;
  started: number;
  won: number;
  /**
   * Wins by the guesses that they took, from one guess on.
   */
  wonOnGuess: number[];
}
export interface DailyImportPuzzlesResponse {
  /**
   * Any of these stops the whole import.
   */
  faults: string[];
  imported: number;
  /**
   * One for each row, in order.
   */
  rows: DailyRowReport[];
  unchanged: number;
  warnings: string[];
}
export interface DailyRowReport {
  change: DailyChange;
  date?: string;
  /**
   * Between the stored puzzle, if there is one, and the row. A reply lists the first 256 KiB of them.
   */
  differences: DailyDifference[];
  faults: string[];
  /**
   * Of its puzzle, unless that could not be read.
   */
  id: string;
  /**
   * The row would undo an edit that was made after the last import, and so needs `replace`.
   */
  replacesLaterWork: boolean;
  source: string;
  warnings: string[];
}
export interface DailyListCustomPuzzlesResponse {
  puzzles: DailyCustomPuzzle[];
}
export interface DailyListDaysResponse {
  days: DailyCalendarDay[];
  /**
   * If the operator has puzzles: the first of the coming days that was dealt a shipped one.
   */
  ownPuzzlesEnd?: string;
}
export interface DailyListGameDaysResponse {
  days: DailyGameDay[];
}
export interface DailyListPuzzlesResponse {
  puzzles: DailyListedPuzzle[];
}
export interface DailyListedPuzzle {
  cells: {
    [k: string]: string;
  };
  /**
   * The latest day that an editor chose for it.
   */
  date?: string;
  /**
   * What the calendar shows as its word.
   */
  id: string;
  /**
   * The operator imported it.
   */
  own: boolean;
  version: number;
}
export interface DailyListVersionsResponse {
  versions: DailyPuzzleVersion[];
}
export interface DailyPuzzleVersion {
  cells: {
    [k: string]: string;
  };
  replacedAt: number;
  version: number;
}
/**
 * What a play of any game has.
 */
export interface DailyStanding {
  byline?: CommonByline;
  closesAt?: number;
  /**
   * The rest is for a puzzle without a day.
   */
  code?: string;
  /**
   * The fields up to `streak` are for a day's puzzle.
   */
  date?: string;
  /**
   * For its maker: the best 100 of those who have played.
   */
  friends: DailyFriendResult[];
  /**
   * The guesses that have counted.
   */
  guessCount: number;
  isMine: boolean;
  language: string;
  leaderboardId?: string;
  /**
   * Absent for an editor's.
   */
  makerName?: string;
  nextAt?: number;
  /**
   * From 1 on the site's first day.
   */
  number?: number;
  /**
   * Whether it counts for boards and streaks, or still can.
   */
  ranked: boolean;
  /**
   * A summary that gives nothing away, once the play has ended.
   */
  shareText?: string;
  status: DailyStatus;
  /**
   * Once the play has ended.
   */
  streak?: number;
}
export interface DefineGameBonusNeighbor {
  offset: number;
  tier: DefineGameTier;
  word: string;
}
export interface DefineGameDay {
  date: string;
  guesses: number;
  status?: DefineGameGameStatus;
}
/**
 * A day with all its clues and its answer.
 */
export interface DefineGameEditorsDay {
  begun: boolean;
  clues: DefineGameClue[];
  date: string;
  puzzle: DefineGamePuzzle;
  target?: string;
  /**
   * Rises with each edit of its puzzle.
   */
  version: number;
  warnings: string[];
  word: string;
}
export interface DefineGamePuzzle {
  byline?: CommonByline;
  /**
   * A day to schedule it on.
   */
  date?: string;
  definition: string;
  difficulty: string;
  /**
   * The bonus round's target, when it is not the word's own entry.
   */
  entry?: string;
  equivalents: string[];
  etymology: string;
  /**
   * With ___ for the answer.
   */
  sentence: string;
  /**
   * Says where it came from in messages, such as "row 7".
   */
  source: string;
  word: string;
}
export interface DefineGameGetDayStatsResponse {
  players: number;
  won: number;
  /**
   * Wins in one guess, in two, and so on to six.
   */
  wonOnGuess: number[];
  /**
   * Once the day has closed.
   */
  word?: string;
  /**
   * The 20 commonest. Close ones are left out until the day has closed.
   */
  wrongGuesses: DefineGameWrongGuess[];
}
export interface DefineGameWrongGuess {
  count: number;
  word: string;
}
export interface DefineGameGuessResponse {
  game: DefineGameGame;
  outcome: DefineGameOutcome;
}
export interface DefineGameImportPuzzlesResponse {
  /**
   * Any of these stops the whole import.
   */
  faults: string[];
  imported: number;
  /**
   * One for each puzzle, in order.
   */
  rows: DefineGameRowReport[];
  unchanged: number;
  /**
   * Missing clues, leaked answers and puzzles with no bonus round.
   */
  warnings: string[];
}
export interface DefineGameRowReport {
  /**
   * "added", "changed", "moved" or "unchanged", and empty for a row with a fault.
   */
  change: string;
  differences: DailyDifference[];
  faults: string[];
  /**
   * The dictionary lacks it on its day.
   */
  newWord: boolean;
  puzzle: DefineGamePuzzle;
  /**
   * The row would undo an edit that was made after the last import, and so needs `replace`.
   */
  replacesLaterWork: boolean;
  /**
   * It is stored just so already, and is skipped.
   */
  unchanged: boolean;
  warnings: string[];
}
export interface DefineGameListBonusNeighborsResponse {
  /**
   * The entry that the word resolves to.
   */
  entry: string;
  neighbors: DefineGameBonusNeighbor[];
}
export interface DefineGameListDaysResponse {
  days: DefineGameDay[];
}
export interface DefineGameListPuzzlesResponse {
  puzzles: DefineGameListedPuzzle[];
}
export interface DefineGameListedPuzzle {
  own: boolean;
  puzzle: DefineGamePuzzle;
  /**
   * The entry that its bonus round aims at.
   */
  target?: string;
}
export interface DefineGameListScheduleResponse {
  days: DefineGameScheduledDay[];
  /**
   * If the operator has puzzles: the first of the coming days that gets a shipped one unchosen.
   */
  ownPuzzlesEnd?: string;
}
export interface DefineGameScheduledDay {
  /**
   * It can no longer change.
   */
  begun: boolean;
  /**
   * An operator chose it. Other days were dealt theirs.
   */
  chosen: boolean;
  date: string;
  /**
   * An earlier day within a year that has the same word.
   */
  lastUsed?: string;
  /**
   * The operator imported its puzzle.
   */
  own: boolean;
  warnings: string[];
  word: string;
}
export interface DefineGamePreviewDayResponse {
  game: DefineGameGame;
  /**
   * Why the last move did not count.
   */
  refused?: string;
}
export interface DictionaryListUnknownWordsResponse {
  words: DictionaryUnknownWord[];
}
export interface DictionaryUnknownWord {
  count: number;
  word: string;
}
export interface DictionaryListWordRulesResponse {
  rules: DictionaryWordRule[];
}
export interface DictionaryWordRule {
  allowed: boolean;
  fromDate: string;
  /**
   * Games in which no day's ranking depends on it do not wait for `from_date`.
   */
  isImmediate: boolean;
  /**
   * The word is as its pack has it again.
   */
  lifted: boolean;
  /**
   * The known word whose meaning it has in Doantu or Semantle.
   */
  like?: string;
  /**
   * A denial that took the place of an allowance, which lifting it brings back.
   */
  wasAllowed: boolean;
  word: string;
}
export interface DictionarySearchEntriesResponse {
  entries: string[];
}
export interface DictionarySetWordRulesResponse {
  /**
   * For each word that was allowed from the next day.
   */
  reach: DictionaryWordReach[];
  rules: DictionaryWordRule[];
  /**
   * For an editor who denies words: the coming days that have one of them.
   */
  warnings: string[];
}
/**
 * Where and when an allowed word counts. "doantu" and "semantle" stand for endless rounds and rooms, and the same with
 * "-daily" for the daily word.
 */
export interface DictionaryWordReach {
  /**
   * From its rule's `from_date`.
   */
  later: string[];
  /**
   * The games that still refuse it, since it has no meaning there. Allow it again with `like`.
   */
  needsLike: string[];
  now: string[];
  word: string;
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
export interface DoantuGamePreviewDailyWordResponse {
  nearest: DoantuGameScoredWord[];
  /**
   * Why the last guess did not count.
   */
  refused?: string;
  round: DoantuGameRound;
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
export interface GroupsCreatePuzzleResponse {
  code: string;
}
export interface GroupsGroup {
  /**
   * From 1 (plain) to 4 (wordplay). It is ignored in a new puzzle.
   */
  level: number;
  title: string;
  words: string[];
}
export interface GroupsGuessResponse {
  outcome: GroupsOutcome;
  play: GroupsPlay;
}
export interface LeaderboardChallengeGame {
  challengeId: string;
  closesAt: number;
  date: string;
  isOver: boolean;
  isSubmitted: boolean;
  language: string;
  score: number;
  words: number;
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
  /**
   * Its results come only from Wordhall's own games.
   */
  isBuiltIn: boolean;
  order: LeaderboardOrder;
  /**
   * Shortest first.
   */
  periods: LeaderboardPeriod[];
  title: string;
}
export interface LeaderboardCreateWebhookResponse {
  id: string;
  /**
   * For a Standard Webhooks library.
   */
  secret: string;
}
export interface LeaderboardDayActivity {
  backFromLastMonth?: number;
  date: string;
  /**
   * Players who had not played in this month yet, and those of them who last played in the month before.
   * Absent for a day that an earlier release counted.
   */
  firstInMonth?: number;
  /**
   * They finished a daily game.
   */
  players: number;
  /**
   * Those who had finished one on an earlier day.
   */
  returning: number;
  /**
   * The players by their days in a row: 1, 2 to 6, 7 to 29, and 30 or more.
   */
  streaks: number[];
}
export interface LeaderboardDeliveryFailure {
  at: number;
  attempts: number;
  error: string;
  eventId: string;
  nextAttemptAt?: number;
  type: string;
}
export interface LeaderboardFlag {
  at: number;
  contestId: string;
  /**
   * The player who had submitted the same words before.
   */
  copiedPlayerId?: string;
  copiedPlayerName?: string;
  /**
   * Where the score stands for them.
   */
  guesses?: number;
  hints?: number;
  isHeld: boolean;
  key: string;
  leaderboardId: string;
  playerId: string;
  playerName: string;
  reason: LeaderboardFlagReason;
  score?: number;
  /**
   * Of a Challenge.
   */
  words: string[];
}
export interface LeaderboardGetActivityResponse {
  /**
   * Oldest first. Just after an upgrade the latest may be missing, while older ones are counted.
   */
  days: LeaderboardDayActivity[];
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
   * The current board on which most members are.
   */
  leaderboardId?: string;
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
export interface LeaderboardListChallengeGamesResponse {
  games: LeaderboardChallengeGame[];
}
export interface LeaderboardListContestsResponse {
  contests: LeaderboardContest[];
}
export interface LeaderboardListFlagsResponse {
  /**
   * One for each reason of a result, newest first.
   */
  flags: LeaderboardFlag[];
}
export interface LeaderboardListLeagueMembersResponse {
  /**
   * The contest in which most of them play, once any has played.
   */
  contestId?: string;
  /**
   * The current board on which most members are.
   */
  leaderboardId?: string;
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
export interface LeaderboardListWebhooksResponse {
  webhooks: LeaderboardWebhook[];
}
export interface LeaderboardWebhook {
  createdAt: number;
  events: string[];
  /**
   * The oldest 20 of those that have failed.
   */
  failures: LeaderboardDeliveryFailure[];
  id: string;
  /**
   * Its receiver answered 410. It is told nothing until it is retried.
   */
  isDisabled: boolean;
  /**
   * Its receiver asked for nothing before this time.
   */
  pausedUntil?: number;
  url: string;
  /**
   * Deliveries that have not succeeded yet.
   */
  waiting: number;
}
export interface LeaderboardListWithheldResponse {
  /**
   * Up to 20, newest first.
   */
  results: LeaderboardWithheldResult[];
}
export interface LeaderboardWithheldResult {
  contestId: string;
  date: string;
  /**
   * That of its contest's shortest period.
   */
  leaderboardId: string;
  reason: LeaderboardWithholding;
}
export interface LeaderboardPage {
  entries: LeaderboardRow[];
  /**
   * True for a past week's points until all of its days have been counted. Until then, its leader is
   * not yet the champion. A stream leaves it out.
   */
  isCounting?: boolean;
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
   * On a day's board of Define, Letters or a daily word.
   */
  guesses?: number;
  /**
   * On a day's board of a daily word.
   */
  hints?: number;
  isMe: boolean;
  /**
   * On a day's board of a game that ranks by them.
   */
  mistakes?: number;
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
  withheld?: LeaderboardWithholding;
}
/**
 * What hard mode asks of a guess: a letter in a place, or a letter so many times.
 */
export interface LettersBreach {
  letter: string;
  /**
   * From 1.
   */
  position?: number;
  times?: number;
}
export interface LettersCreatePuzzleResponse {
  code: string;
}
export interface LettersGuessResponse {
  breach?: LettersBreach;
  outcome: LettersOutcome;
  play: LettersPlay;
}
export interface LettersMarkedGuess {
  bestLeft?: number;
  /**
   * The common word that would have left the fewest, if that is fewer, and how many.
   */
  bestWord?: string;
  /**
   * Once the play has ended: the possible answers that were left after it.
   */
  left?: number;
  marks: LettersMark[];
  /**
   * With its accents and its space.
   */
  spelling: string;
  /**
   * Its bare letters, one for each mark. Empty once a retention period has cleared it.
   */
  word: string;
}
export interface PlayersFindPlayersResponse {
  profiles: PlayersProfile[];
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
