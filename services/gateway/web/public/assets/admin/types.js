// Short names for the generated types of the operators' routes. No browser loads this file.

/**
 * @typedef {Api.Schemas['access.Operator']} Operator
 * @typedef {Api.Schemas['access.ListOperatorsResponse']} OperatorList
 * @typedef {Api.Schemas['SignInLink']} SignInLink
 * @typedef {Api.Schemas['access.CreateKeyResponse']} NewKey
 * @typedef {Api.Schemas['access.ListAuditResponse']} AuditLog
 *
 * @typedef {Api.Schemas['define_game.Puzzle']} Puzzle
 * @typedef {Api.Schemas['define_game.ImportPuzzlesResponse']} ImportReply
 * @typedef {Api.Schemas['define_game.ListedPuzzle']} ListedPuzzle
 * @typedef {Api.Schemas['define_game.ListPuzzlesResponse']} PuzzleList
 * @typedef {Api.Schemas['dictionary.SearchEntriesResponse']} EntryList
 * @typedef {Api.Schemas['define_game.ListBonusNeighborsResponse']} NeighbourList
 * @typedef {Api.Schemas['define_game.EditorsDay']} DefineDay
 * @typedef {Api.Schemas['define_game.PreviewDayResponse']} DefinePreview
 * @typedef {Api.Schemas['doantu_game.PreviewDailyWordResponse']} WordPreview
 * @typedef {Api.Schemas['define_game.RowReport']} SheetRow
 *
 * @typedef {Api.Schemas['leaderboard.GetActivityResponse']} Activity
 * @typedef {Api.Schemas['define_game.GetDayStatsResponse']} PuzzleStats
 * @typedef {Api.Schemas['dictionary.ListUnknownWordsResponse']} UnknownWords
 * @typedef {Api.Schemas['HealthReport']} Health
 *
 * @typedef {Api.Schemas['players.FindPlayersResponse']} ProfileList
 * @typedef {Api.Schemas['PlayerWithResults']} PlayerDetails
 * @typedef {Api.Schemas['leaderboard.PlayerResult']} PlayerResult
 * @typedef {Api.Schemas['leaderboard.Flag']} Flag
 * @typedef {Api.Schemas['leaderboard.ListFlagsResponse']} FlagList
 * @typedef {Api.Schemas['dictionary.ListWordRulesResponse']} WordRules
 *
 * @typedef {Api.Schemas['leaderboard.Webhook']} Webhook
 * @typedef {Api.Schemas['leaderboard.ListWebhooksResponse']} WebhookList
 * @typedef {Api.Schemas['leaderboard.CreateWebhookResponse']} NewWebhook
 */

/**
 * A day of any daily game. A past one has no `own` or `warnings`.
 * @typedef {Api.Schemas['define_game.ListScheduleResponse']['days'][number]} ScheduledPuzzle
 * @typedef {Omit<Api.Schemas['daily.CalendarDay'], 'own' | 'warnings'> & Partial<ScheduledPuzzle>} CalendarDay
 * @typedef {{ days: CalendarDay[], ownPuzzlesEnd?: string }} Calendar
 */

export {};
