### The bot's messages, on every platform. Two asterisks start and end bold text.

## The language itself. Its aliases are what people may type after /language, and its locales are Discord's names for it.

language-name = Tiếng Việt
language-aliases = vietnamese, tiếng việt
language-locales = vi
months = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
date = ngày { $day } tháng { $month }
language-choose = Chọn ngôn ngữ
language-chosen = Từ giờ mình sẽ nói tiếng Việt ở đây nhé.

## Commands, for /help and for the menu

help-about = Đoán từ bí mật theo nghĩa: càng nóng càng gần. Cả nhóm chơi chung một ván; trả lời bảng cũng là một lượt đoán.
help-more = Quản trị viên: { $command }. Nhắn riêng /help cho mình để xem mọi lệnh.
greeting = 👋 Chào cả nhà! Mình mang tới trò chơi chữ của **{ $site }**, và sẽ không làm ồn đâu.
greeting-more = Trò hôm nay có ở { $daily }, còn lại xem { $help } nhé.
help-unknown = Để đoán, hãy trả lời bảng điểm hoặc gửi /doantu kèm một từ. Xem thêm ở /help.
command-doantu = Đoán một từ tiếng Việt theo nghĩa, hoặc xem bảng
command-doantu_hint = Xin một từ gần hơn
command-doantu_giveup = Bỏ cuộc và xem đáp án
command-doantu_stats = Xem thống kê
command-doantu_next = Quản trị viên: bí mật chọn từ tiếng Việt cho ván sau
command-semantle_next = Quản trị viên: bí mật chọn từ tiếng Anh cho ván sau
command-semantle = Đoán một từ tiếng Anh theo nghĩa, hoặc xem bảng
command-semantle_hint = { command-doantu_hint }
command-semantle_giveup = { command-doantu_giveup }
command-semantle_stats = { command-doantu_stats }
command-doantu_daily = Từ tiếng Việt của hôm nay, chỉ mình bạn thấy
command-doantu_daily_hint = { command-doantu_hint }
command-doantu_daily_giveup = { command-doantu_giveup }
command-semantle_daily = Từ tiếng Anh của hôm nay, chỉ mình bạn thấy
command-semantle_daily_hint = { command-doantu_hint }
command-semantle_daily_giveup = { command-doantu_giveup }
command-define = Đoán từ tiếng Anh qua định nghĩa, chỉ mình bạn thấy
command-define_pass = Bỏ một lượt để mở gợi ý tiếp
command-define_hint = Gợi ý vòng thưởng, chỉ còn nửa số điểm
command-define_skip = Kết thúc vòng thưởng
command-daily = Trò chơi hôm nay; kèm giờ như 08:00 để nhận tin mỗi ngày, hoặc off
command-settings = Quản trị viên: chọn ai được bỏ cuộc và xin gợi ý
command-bar = Quản trị viên: cấm một thành viên chơi ở đây
command-unbar = Quản trị viên: cho một thành viên chơi lại
command-top = Bảng xếp hạng; kèm tên trò, week, lastweek, month hoặc all
command-play = Mở tất cả trò chơi
command-link = Liên kết với người chơi trên web bằng mã
command-language = Chọn ngôn ngữ của bot
command-start = Bắt đầu
command-help = Xem các lệnh
option-word = Một từ
option-time = Giờ đăng, ví dụ 08:00, hoặc off
option-code = Mã liên kết trong trang hồ sơ của bạn
option-member = Thành viên
option-language = Ngôn ngữ
option-setting = Ai được bỏ cuộc và xin gợi ý, hoặc tin hằng ngày có những trò nào
option-game = Trò chơi
option-period = Khoảng thời gian

## The player and the chat

link-question = Liên kết vĩnh viễn tài khoản này với một người chơi trên web? Chỉ bấm nếu bạn vừa mở từ trang hồ sơ của chính mình.
link-button = 🔗 Liên kết
link-needs-code = Lấy mã liên kết trong trang hồ sơ trên web, rồi gửi /link kèm mã đó.
link-done = 🔗 Đã liên kết. Bạn là **{ $name }** ở đây và trên web.
play-needs-https = Máy chủ này chưa có địa chỉ HTTPS công khai nên không mở được từ đây.
play-intro = Tất cả trò chơi hôm nay:
play-button = 🎮 Chơi
private-only = /{ $command } chỉ dùng được khi nhắn riêng với mình.
private-button = Nhắn riêng
cannot-post = ⚠️ Mình chưa được phép đăng trong kênh này nên chỉ bạn thấy tin này. Hãy nhờ quản trị viên cấp quyền nhé.

## Doantu and semantle

already-guessed = 🔁 đã đoán rồi
word-was = Từ cần tìm là **{ $word }**.
round-solved = 🎉 **{ $name }** đã tìm ra **{ $word }** ở lượt thứ { $count }!
round-unknown-word = 🤔 Mình chưa biết từ này nên không tính lượt.
round-suggestions = 🤔 Mình chưa biết từ này nên không tính lượt. Có phải ý bạn là…
round-just-ended = Ván vừa kết thúc nên lượt này không tính.
round-dropped = ♻️ Từ vựng đã thay đổi nên ván mới bắt đầu. Thống kê không đổi.
round-nearest = Gần nhất: { $words }
round-next = Ván mới: { $command }
round-guesses = lượt đoán: { $count }
round-empty = Chưa có lượt đoán nào.
round-invitation = Tìm từ bí mật theo nghĩa. Hãy trả lời tin này bằng một từ, hoặc gửi { $command } …
round-more = +{ $count } từ khác
round-same-meaning = cùng một thứ nhưng tên gọi khác
round-unranked = Đã dùng gợi ý nên ván này không được xếp hạng.
round-given-up = **{ $name }** đã bỏ cuộc.
round-credits = Gần nhất trước đó:
stats-played = Đã chơi
stats-solved = Đã giải
stats-guesses = Tổng lượt đoán
stats-best = Ván tốt nhất
stats-average = Trung bình mỗi ván
stats-groups = Trong các nhóm: { $guesses } lượt đoán, { $wins } ván thắng
column-word = từ
column-warmth = nóng
column-position = hạng
column-name = tên
column-score = điểm
column-mistakes = lần sai
column-guesses = lượt

## The daily word

daily-solvers = Số người đã giải: { $count }
daily-solved = 🎉 Bạn đã tìm ra **{ $word }** ở lượt thứ { $count }!
daily-uncounted = không tính lượt
daily-streak = 🔥 Chuỗi ngày: { $days }
daily-path = Đường đi của bạn: { $chart }
daily-share = Sao chép để khoe với bạn bè:
share-button = Khoe với cả kênh
puzzle-won = 🎉 Giải được rồi!
puzzle-lost = Tiếc quá, hẹn bạn ngày mai.
puzzle-submit = Gửi ({ $picked }/{ $needed })
puzzle-pick = Hãy chọn đủ { $needed } ô đã.
day-closed = Lượt đó là của { $date }, mà ngày ấy đã khép lại. Bạn không mất gì cả.
spread-summary = 📊 Số lượt đoán của mọi người · đã giải: { $solved } · không giải được: { $unsolved }

## The daily post, and a group's settings

daily-offer = Trò chơi hôm nay ở bên dưới. Để nhận tin ở đây mỗi ngày, hãy gửi { $command } 08:00 hoặc một giờ khác.
daily-subscribed = ⏰ Mỗi ngày mình sẽ đăng ở đây lúc { $time } ({ $zone }). Muốn dừng thì gửi { $command } off.
daily-ended = Mình sẽ không đăng tin hằng ngày ở đây nữa.
daily-bad-time = ⚠️ Giờ không hợp lệ. Hãy gửi theo đồng hồ 24 giờ, ví dụ { $command } 08:00.
daily-too-many = Mỗi nhóm chỉ có tối đa 10 chủ đề nhận tin hằng ngày.
post-title = ☀️ **Từ mới của { $date }**
post-words = Đáp án hôm qua:
post-rounds = 🏆 **{ $game }** · số ván thắng ở nhóm tuần này
post-points = ⭐ Điểm tuần này
post-week-champion = 👑 Quán quân tuần trước: **{ $name }** ({ $count } điểm)
post-champion = 👑 Quán quân { $game } tuần trước: **{ $name }**, thắng { $count } ván
post-more-boards = Còn { $count } bảng xếp hạng không đủ chỗ. Xem /top.
post-others = +{ $count } người khác
post-streak = 🔥 Chuỗi ngày chơi liên tiếp ở đây: { $days }
post-no-streak = Thắng một ván hoặc chơi xong một trò hôm nay để bắt đầu chuỗi ngày nhé.
admins-only = Chỉ quản trị viên của nhóm mới làm được việc này.
admins-only-button = Chỉ quản trị viên mới làm được việc này. Nếu bạn là quản trị viên ẩn danh, hãy gửi { $command }
settings-groups-only = Lệnh này dành cho nhóm. Ở đây bạn tự quyết định mọi thứ.
settings-own = Tin hằng ngày chỉ có trò bằng ngôn ngữ của nhóm. Muốn có đủ cả: { $command } all
settings-all = Tin hằng ngày có trò bằng mọi ngôn ngữ. Muốn chỉ giữ ngôn ngữ của nhóm: { $command } own
settings-control = Ai được bỏ cuộc, xin gợi ý và đổi ngôn ngữ: **{ $who }**
control-anyone = Mọi người
control-admins = Quản trị viên
control-vote = Ba người chơi
control-second = Hai người, khi đông
control-own = Tin hằng ngày: chỉ trò bằng ngôn ngữ của nhóm
control-all = Tin hằng ngày: trò bằng mọi ngôn ngữ
bar-needs-member = Hãy gửi lệnh này khi trả lời một tin nhắn của người đó.
bar-done = Thành viên đó không được chơi ở đây nữa.
bar-lifted = Thành viên đó đã được chơi lại.
next-in-group = Hãy gửi /{ $command } trong nhóm trước, để mình biết bạn chọn cho nhóm nào.
next-in-private = Nhắn riêng từ đó cho mình nhé, kẻo cả nhóm thấy mất.
next-needs-word = Gửi /{ $command } kèm từ bạn chọn. Ván đó sẽ không được xếp hạng.
next-refused = Từ này mình chưa biết, hoặc không phù hợp. Bạn thử từ khác nhé.
next-chosen = Từ của ván sau sẽ là **{ $word }**. Ván đó không được xếp hạng.
vote-players-only = Chỉ người đã đoán trong ván này mới được biểu quyết.
vote-cast = 🗳 **{ $name }** đề nghị { $command } ({ $votes } trên { $needed }). Gửi lệnh đó để đồng ý.

## Define

clue-1 = Định nghĩa
clue-2 = Từ đồng nghĩa
clue-3 = Chữ cái đầu
clue-4 = Trong câu
clue-5 = Số chữ cái
clue-6 = Từ nguyên
define-unknown-word = 🤔 Từ này không có trong từ điển nên không tính lượt.
define-passed = ⬛ bỏ lượt
define-near = 🟧 { $word }: gần nghĩa
define-close = 🟨 { $word } (gần đúng)
define-won = 🎉 Chính xác! Mai sẽ có từ mới.
define-prompt = Gửi /define kèm một từ tiếng Anh, hoặc /define_pass để mở gợi ý tiếp.
bonus-title = 🎉 Mở khoá vòng thưởng!
bonus-before = { $distance } phía trước
bonus-after = { $distance } phía sau
bonus-points = Điểm: { $points }
bonus-neighbors = Các từ kề bên: { $words }
bonus-prompt = Lượt { $next }/{ $all }: gửi /define kèm một từ đứng gần **{ $word }** trong từ điển. /define_hint · /define_skip

## Leaderboards

period-today = hôm nay
period-week = tuần này
period-lastweek = tuần trước
period-month = tháng này
period-all = từ trước tới nay
top-chat = nhóm này
top-overall = tất cả
top-empty = Chưa có ai.
contest-doantu = Đoán từ
contest-semantle = Semantle
contest-doantu-daily = Đoán từ hằng ngày
contest-semantle-daily = Semantle hằng ngày
contest-daily = Tổng điểm
contest-define = Define
contest-bonus = Vòng thưởng
contest-challenge = Thử thách hằng ngày

## Failures, by their reasons. One that is not listed gets error-other.

error-unavailable = Xin lỗi, trò chơi đang gián đoạn. Hãy xem lại sau ít phút: bảng sẽ cho biết lượt của bạn đã được ghi hay chưa.
error-invalid_guess = Mỗi lần chỉ đoán một từ, dài tối đa 64 chữ cái.
error-no_round = Chưa có ván nào đang chơi.
error-game_over = Ván này đã kết thúc. Ngày mai sẽ có từ mới.
error-word_gone = Từ vựng đã thay đổi và không còn từ của hôm nay. Chuỗi ngày của mọi người vẫn được giữ.
error-no_hint = Không còn gợi ý nào gần hơn từ tốt nhất. Lượt này không bị tính.
error-same_word = Đó chính là từ của hôm nay.
error-already_guessed = { already-guessed }
error-unknown_code = Mã không đúng hoặc đã hết hạn.
error-already_linked = Người chơi đó, hoặc tài khoản này, đã được liên kết với bên khác.
error-rate_limited = Nhanh quá, bạn chờ một phút nhé.
error-stale_move = Ván đó đã kết thúc.
error-other = Chưa được rồi. Bạn xem các lệnh ở /help nhé.
error-limit_reached = Ván này đã đầy: hãy đoán đúng hoặc bỏ cuộc.
