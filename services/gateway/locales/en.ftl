### The bot's messages, on every platform. Two asterisks start and end bold text.

## The language itself. Its aliases are what people may type after /language, and its locales are Discord's names for it.

language-name = English
language-aliases = english
language-locales = en-US, en-GB
months = January, February, March, April, May, June, July, August, September, October, November, December
date = { $day } { $month }
language-choose = Choose a language
language-chosen = I will speak English here.

## Commands, for /help and for the menu

help-about = Guess a secret word by its meaning: the warmer, the nearer. A group shares one round, and a reply to its board is a guess.
help-more = Admins: { $command }. Send me /help in private for every command.
greeting = 👋 I bring the word games of **{ $site }**, and I keep quiet.
greeting-more = { $daily } has today's games, and { $help } the rest.
help-unknown = To guess, reply to a board or send /doantu and a word. /help lists the rest.
command-doantu = Guess a Vietnamese word by its meaning, or see the board
command-doantu_hint = Get a nearer word
command-doantu_giveup = End the round and see the word
command-doantu_stats = Show this chat's totals
command-doantu_next = Admins: choose the next Vietnamese word, in private
command-semantle_next = Admins: choose the next English word, in private
command-semantle = Guess an English word by its meaning, or see the board
command-semantle_hint = { command-doantu_hint }
command-semantle_giveup = { command-doantu_giveup }
command-semantle_stats = { command-doantu_stats }
command-doantu_daily = Today's Vietnamese word, the same for everybody, in private
command-doantu_daily_hint = { command-doantu_hint }
command-doantu_daily_giveup = { command-doantu_giveup }
command-semantle_daily = Today's English word, in private
command-semantle_daily_hint = { command-doantu_hint }
command-semantle_daily_giveup = { command-doantu_giveup }
command-define = The daily word and its bonus round, in private
command-define_pass = Use a guess to open the next clue
command-define_hint = A bonus hint, for half the points
command-define_skip = End the bonus round
command-daily = Today's games; add a time such as 08:00 for a post each day, or off
command-settings = Admins: choose who may give up and take hints
command-bar = Admins: keep a member out of the games here
command-unbar = Admins: let a barred member play again
command-top = Leaderboards; add a game, or week, lastweek, month or all
command-play = Open all the games
command-link = Join your web player, with its link code
command-language = Choose the bot's language
command-start = Say hello
command-help = List the commands
option-word = A word
option-time = A time such as 08:00, or off
option-code = The link code from your profile
option-member = The member
option-language = A language
option-setting = Who may give up and take hints, or which games the daily post offers
option-game = A game
option-period = A period

## The player and the chat

link-question = Join this account to a web player, for good? Do so only if you have just come from your own profile.
link-button = 🔗 Link
link-needs-code = Get a link code from your profile on the web, and send /link with it.
link-done = 🔗 Linked. You are **{ $name }** here and on the web.
play-needs-https = This server has no public HTTPS address, so it cannot be opened from here.
play-intro = All of today's games:
play-button = 🎮 Play
private-only = /{ $command } works only in a private chat with me.
private-button = Open the chat
cannot-post = ⚠️ I may not post in this channel, so only you see this. An admin can give me that permission.

## Doantu and semantle

already-guessed = 🔁 already guessed
word-was = The word was **{ $word }**.
round-solved = 🎉 **{ $name }** found **{ $word }** on guess { $count }!
round-unknown-word = 🤔 Not in the vocabulary, so it costs nothing.
round-suggestions = 🤔 Not in the vocabulary, so it costs nothing. Did you mean…
round-just-ended = The round had just ended, so that was not counted.
round-dropped = ♻️ The vocabulary has changed, so a new round has begun. No stat changed.
round-nearest = Nearest: { $words }
round-next = Next round: { $command }
round-guesses = guesses: { $count }
round-empty = No guesses yet.
round-invitation = Find the secret word by its meaning. Reply with a guess, or send { $command } …
round-more = +{ $count } more
round-same-meaning = the same thing by another name
round-unranked = With a hint, this round counts for no leaderboard.
round-given-up = **{ $name }** gave up.
round-credits = Closest before that:
stats-played = Played
stats-solved = Solved
stats-guesses = Total guesses
stats-best = Best round
stats-average = Average round
stats-groups = In groups: guesses { $guesses }, wins { $wins }
column-word = word
column-warmth = heat
column-position = rank
column-name = name
column-score = score
column-mistakes = mistakes
column-guesses = guesses

## The daily word

daily-solvers = Solved so far by: { $count }
daily-solved = 🎉 You found **{ $word }** on guess { $count }!
daily-uncounted = not counted
daily-streak = 🔥 Streak: { $days }
daily-path = Your path: { $chart }
daily-share = Copy this to share it:
share-button = Share with the channel
puzzle-won = 🎉 Solved!
puzzle-lost = Not this time.
puzzle-submit = Submit ({ $picked } of { $needed })
puzzle-pick = Pick { $needed } first.
day-closed = That move was for { $date }, which has closed. It cost you nothing.
spread-summary = 📊 Everybody's guesses · solved: { $solved } · not solved: { $unsolved }

## The daily post, and a group's settings

daily-offer = Today's games are below. For a post here each day, send { $command } 08:00, or any other time.
daily-subscribed = ⏰ I will post here each day at { $time } ({ $zone }). To stop, send { $command } off.
daily-ended = I will post no more here.
daily-bad-time = ⚠️ That is not a time. Send it on a 24-hour clock, like { $command } 08:00.
daily-too-many = At most 10 topics of a chat can have the daily post.
post-title = ☀️ **New words for { $date }**
post-words = Yesterday's were:
post-rounds = 🏆 **{ $game }** · rounds won here this week
post-points = ⭐ Points this week
post-week-champion = 👑 Last week's champion: **{ $name }** (points: { $count })
post-champion = 👑 Last week's champion of { $game }: **{ $name }** (rounds won: { $count })
post-more-boards = Boards that did not fit here: { $count }. See /top.
post-others = +{ $count } more
post-streak = 🔥 Days in a row with a result from this chat: { $days }
post-no-streak = Win a round or finish one of today's games to start this chat's streak.
admins-only = Only this group's admins can do that.
admins-only-button = Only this group's admins can do that. An anonymous admin can send { $command }
settings-groups-only = That is for groups. Here, you decide everything.
settings-own = The daily post offers games in this chat's language. For all: { $command } all
settings-all = The daily post offers games in every language. For this chat's only: { $command } own
settings-control = Who may give up, take hints and change the language: **{ $who }**
control-anyone = Anyone
control-admins = Admins
control-vote = Three players
control-second = Two, once three play
control-own = Daily post: games in this chat's language
control-all = Daily post: games in every language
bar-needs-member = Send that as a reply to one of the member's messages.
bar-done = That member can no longer play here.
bar-lifted = That member can play here again.
next-in-group = Send /{ $command } in your group first, so that I know which group it is for.
next-in-private = Tell me the word in private, or everybody would see it.
next-needs-word = Send /{ $command } with the word. Its round will count for no leaderboard.
next-refused = That word is not in the vocabulary, or would offend. Try another.
next-chosen = The group's next round has the word **{ $word }**, and counts for no leaderboard.
vote-players-only = Only those who have guessed in this round can vote.
vote-cast = 🗳 **{ $name }** asks for { $command } ({ $votes } of { $needed }). Send the same to agree.

## Define

clue-1 = Definition
clue-2 = Equivalents
clue-3 = First letter
clue-4 = In a sentence
clue-5 = Number of letters
clue-6 = Etymology
define-unknown-word = 🤔 Not in the dictionary, so it costs nothing.
define-passed = ⬛ passed
define-near = 🟧 { $word }: near in meaning
define-close = 🟨 { $word } (close)
define-won = 🎉 Solved! A new word comes tomorrow.
define-prompt = Guess with /define and an English word, or /define_pass for the next clue.
bonus-title = 🎉 Bonus Round Unlocked!
bonus-before = { $distance } before
bonus-after = { $distance } after
bonus-points = Points: { $points }
bonus-neighbors = Neighbours: { $words }
bonus-prompt = Attempt { $next } of { $all }: send /define and a word that stands near **{ $word }** in the dictionary. /define_hint · /define_skip

## Leaderboards

period-today = today
period-week = this week
period-lastweek = last week
period-month = this month
period-all = all time
top-chat = this chat
top-overall = overall
top-empty = Nobody yet.
contest-doantu = Đoán từ
contest-semantle = Semantle
contest-doantu-daily = Đoán từ daily
contest-semantle-daily = Semantle daily
contest-daily = Points
contest-define = Define
contest-bonus = Bonus round
contest-challenge = Daily Challenge

## Failures, by their reasons. One that is not listed gets error-other.

error-unavailable = Sorry, the game cannot be reached just now. Please look again shortly: the board will show whether your move arrived.
error-invalid_guess = A guess is one word of up to 64 letters.
error-no_round = There is no round to give up.
error-game_over = That game is over. A new word comes tomorrow.
error-word_gone = The vocabulary has changed and lacks today's word. Nobody's streak suffers.
error-no_hint = No hint is nearer than the best word so far. That was not counted.
error-same_word = That is the day's word itself.
error-already_guessed = { already-guessed }
error-unknown_code = That code is wrong, or has expired.
error-already_linked = That player, or this account, is linked to another.
error-rate_limited = Too fast; wait a minute.
error-stale_move = That round is over.
error-other = That did not work. /help lists the commands.
error-limit_reached = This round is full: find the word, or give up.
