/** Short names for the generated types of the REST API. */
declare namespace Api {
  type Schemas = import('./openapi.js').Schemas;

  type Player = Schemas['common.Player'];
  type Session = Schemas['players.Session'];
  type Profile = Schemas['players.Profile'];
  type Info = Schemas['Info'];
  type Stats = Schemas['Stats'];
  type Export = Schemas['Export'];
  type Code = Schemas['players.IssueCodeResponse'];

  type ClueKind = Schemas['define_game.ClueKind'];
  type Tier = Schemas['define_game.Tier'];
  type CountedGuess = Schemas['define_game.CountedGuess'];
  type BonusResult = Schemas['define_game.BonusResult'];
  type BonusRound = Schemas['define_game.BonusRound'];
  type BonusVerdict = Schemas['BonusVerdict'];
  type DefineGame = Schemas['define_game.Game'];
  type DefineReply = Schemas['define_game.GuessResponse'];
  type Day = Schemas['define_game.Day'];
  type DayList = Schemas['define_game.ListDaysResponse'];

  type Heading = Schemas['common.Heading'];
  type Board = Schemas['common.Board'];
  type Play = Schemas['common.Play'];
  type Challenge = Schemas['ChallengeWithEntry'];
  type ChallengeGame = Schemas['leaderboard.ChallengeGame'];
  type ChallengeEntry = Schemas['leaderboard.ChallengeEntry'];
  type Submitted = Schemas['leaderboard.SubmitChallengeResponse'];
  type Replay = Schemas['replay_validator.ReplayResponse'];
  type Recap = Schemas['leaderboard.GetRecapResponse'];

  type Side = Schemas['duel_game.Side'];
  type Duel = Schemas['duel_game.Duel'];
  type DuelInvitation = Schemas['duel_game.GetInvitationResponse'];
  type DuelList = Schemas['duel_game.ListDuelsResponse'];

  type ScoredWord = Schemas['doantu_game.ScoredWord'];
  type Round = Schemas['doantu_game.Round'];
  type LatestRound = Schemas['doantu_game.GetLatestRoundResponse'];
  type Ending = Schemas['doantu_game.Ending'];
  type GuessReply = Schemas['doantu_game.GuessResponse'];
  type HintReply = Schemas['doantu_game.TakeHintResponse'];
  type GuessList = Schemas['doantu_game.ListGuessesResponse'];
  type RoundStats = Schemas['doantu_game.GetStatsResponse'];
  type Step = Schemas['doantu_game.Step'];
  type DailyRound = Schemas['doantu_game.DailyRound'];
  type DailyResult = Schemas['doantu_game.DailyResult'];
  type DailyStats = Schemas['doantu_game.GetDailyStatsResponse'];
  type Room = Schemas['doantu_game.Room'];
  type RoomPlayer = Schemas['doantu_game.RoomPlayer'];

  type Chain = Schemas['chain_game.Chain'];
  type ChainLink = Schemas['chain_game.Link'];
  type ChainEnding = Schemas['chain_game.Ending'];
  type ChainLevel = Schemas['chain_game.Level'];
  type ChainReply = Schemas['chain_game.PlayWordResponse'];

  type Standing = Schemas['daily.Standing'];
  type PuzzleRecord = Schemas['daily.GetRecordResponse'];

  type Spread = Schemas['common.Spread'];
  type Contest = Schemas['leaderboard.Contest'];
  type Row = Schemas['leaderboard.Row'];
  type Page = Schemas['leaderboard.Page'];
  type WithheldResult = Schemas['leaderboard.WithheldResult'];
  type WithheldList = Schemas['leaderboard.ListWithheldResponse'];
  type League = Schemas['leaderboard.League'];
  type LeagueInvitation = Schemas['leaderboard.GetLeagueInvitationResponse'];
  type Member = Schemas['leaderboard.Member'];
  type MemberList = Schemas['leaderboard.ListLeagueMembersResponse'];
  type LeagueList = Schemas['leaderboard.ListLeaguesResponse'];
}
