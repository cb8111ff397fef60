### The Telegram bot's messages, in Telegram's HTML.

## The language itself. Its aliases are what people may type after /language.

language-name = English
language-aliases = english
language-choose = Choose a language
language-chosen = I will speak English here.

## Commands, for /help and for the menu

help-about = Guess a secret word by its meaning: the warmer, the nearer. A group shares one round, and a reply to its board is a guess.
help-unknown = To guess, reply to a board or send /doantu and a word. /help lists the rest.
command-doantu = Show the Vietnamese round, or add a word to guess it
command-doantu_hint = Get a nearer word
command-doantu_giveup = End the round and see the word
command-doantu_stats = Show this chat's totals
command-semantle = The same game in English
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
command-settings = Choose who may give up, take hints and change the language
command-top = Leaderboards; add a game, or week, month or all
command-play = Open all the games in Telegram
command-link = Join your web player, with its link code
command-language = Choose the bot's language
command-start = Say hello
command-help = List the commands

## The player and the chat

link-question = Join this Telegram account to a web player, for good? Do so only if you have just come from your own profile.
link-button = 🔗 Link
link-needs-code = Get a link code from your profile on the web, and send /link with it.
link-done = 🔗 Linked. You are <b>{ $name }</b> here and on the web.
play-needs-https = This server has no public HTTPS address, so it cannot open in Telegram.
play-intro = All of today's games:
play-button = 🎮 Play
private-only = /{ $command } works only in a private chat with me.
private-button = Open the chat

## Doantu and semantle

already-guessed = 🔁 already guessed
word-was = The word was <b>{ $word }</b>.
round-solved = 🎉 <b>{ $name }</b> found <b>{ $word }</b> on guess { $count }!
round-unknown-word = 🤔 <b>{ $word }</b> is not in the vocabulary, and costs nothing
round-dropped = ♻️ The vocabulary has changed, so a new round has begun. No stat changed.
round-nearest = Nearest: { $words }
round-next = Next round: { $command }
round-guesses = guesses: { $count }
round-empty = No guesses yet.
round-invitation = Find the secret word by its meaning. Reply with a guess, or send { $command } …
round-more = +{ $count } more
round-same-meaning = the same thing by another name
round-unranked = With a hint, this round counts for no leaderboard.
round-given-up = <b>{ $name }</b> gave up.
round-credits = Closest before that:
stats-played = Played
stats-solved = Solved
stats-guesses = Total guesses
stats-best = Best round
stats-average = Average round

## The daily word

daily-solvers = Solved so far by: { $count }
daily-solved = 🎉 You found <b>{ $word }</b> on guess { $count }!
daily-uncounted = not counted
daily-streak = 🔥 Streak: { $days }
daily-path = Your path: { $chart }
daily-share = Tap to copy, and share:
spread-summary = 📊 Everybody's guesses · solved: { $solved } · not solved: { $unsolved }

## The daily post, and a group's settings

daily-offer = Today's games are below. For a post here each day, send { $command } 08:00, or any other time.
daily-subscribed = ⏰ I will post here each day at { $time } ({ $zone }). To stop, send { $command } off.
daily-ended = I will post no more here.
daily-bad-time = ⚠️ That is not a time. Send it on a 24-hour clock, like { $command } 08:00.
daily-too-many = At most 10 topics of a chat can have the daily post.
post-title = ☀️ <b>New words for { $date }</b>
post-words = Yesterday's were:
post-more-boards = Boards that did not fit here: { $count }. See /top.
post-others = +{ $count } more
post-streak = 🔥 Days in a row with a result from this chat: { $days }
post-no-streak = Finish one of today's games to start this chat's streak.
admins-only = Only this group's admins can do that.
settings-groups-only = /settings is for groups. Here, you decide everything.
settings-control = Who may give up, take hints and change the language: <b>{ $who }</b>
control-anyone = Anyone
control-admins = Admins
control-vote = Three players
vote-players-only = Only those who have guessed in this round can vote.
vote-cast = 🗳 <b>{ $name }</b> asks for { $command } ({ $votes } of { $needed }). Send the same to agree.

## Define

clue-1 = Definition
clue-2 = Equivalents
clue-3 = First letter
clue-4 = In a sentence
clue-5 = Number of letters
clue-6 = Etymology
define-unknown-word = 🤔 <b>{ $word }</b> is not in the dictionary
define-passed = ⬛ passed
define-close = 🟨 { $word } (close)
define-won = 🎉 Solved! A new word comes tomorrow.
define-prompt = Reply with an English word, or /define_pass for the next clue.
bonus-title = 🎉 Bonus Round Unlocked!
bonus-before = { $distance } before
bonus-after = { $distance } after
bonus-points = Points: { $points }
bonus-neighbors = Neighbours: { $words }
bonus-prompt = Attempt { $next } of { $all }: reply with a word that stands near <b>{ $word }</b> in the dictionary. /define_hint · /define_skip

## Leaderboards

period-today = today
period-week = this week
period-month = this month
period-all = all time
top-chat = this chat
top-overall = overall
top-empty = Nobody yet.

## Failures, by their reasons. One that is not listed is told in the server's own words.

error-unavailable = Sorry, the game cannot be reached just now. Please look again shortly: the board will show whether your move arrived.
error-invalid_guess = A guess is one word of up to 64 letters.
error-no_round = There is no round to give up.
error-game_over = That game is over. A new word comes tomorrow.
error-word_gone = The vocabulary has changed and lacks today's word. Nobody's streak suffers.
error-no_hint = No hint is nearer than the best word so far. That was not counted.
error-same_word = That is the day's word itself.
error-already_guessed = { already-guessed }
error-unknown_code = That code is wrong, or has expired.
error-already_linked = That player is linked to another account.
error-banned = An operator has banned this player.
error-rate_limited = Too fast; wait a minute.
error-limit_reached = This round is full: find the word, or give up.
