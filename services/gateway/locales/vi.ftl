### The Telegram bot's messages, in Telegram's HTML.

## The language itself. Its aliases are what people may type after /language.

language-name = Tiếng Việt
language-aliases = vietnamese, tiếng việt
language-choose = Chọn ngôn ngữ
language-chosen = Bot sẽ nói tiếng Việt ở đây.

## Commands, for /help and for the menu

help-about = Đoán từ bí mật theo nghĩa: càng nóng càng gần. Cả nhóm chơi chung một ván; trả lời bảng điểm cũng là một lượt đoán.
help-unknown = Để đoán, hãy trả lời bảng điểm hoặc gửi /doantu kèm một từ. Xem thêm ở /help.
command-doantu = Xem ván tiếng Việt, hoặc kèm một từ để đoán
command-doantu_hint = Xin một từ gần hơn
command-doantu_giveup = Bỏ cuộc và xem đáp án
command-doantu_stats = Xem thống kê
command-semantle = Cùng trò chơi bằng tiếng Anh
command-semantle_hint = { command-doantu_hint }
command-semantle_giveup = { command-doantu_giveup }
command-semantle_stats = { command-doantu_stats }
command-doantu_daily = Từ tiếng Việt hôm nay, chung cho mọi người, khi nhắn riêng
command-doantu_daily_hint = { command-doantu_hint }
command-doantu_daily_giveup = { command-doantu_giveup }
command-semantle_daily = Từ tiếng Anh hôm nay, khi nhắn riêng
command-semantle_daily_hint = { command-doantu_hint }
command-semantle_daily_giveup = { command-doantu_giveup }
command-define = Từ của ngày và vòng thưởng, khi nhắn riêng
command-define_pass = Bỏ một lượt để mở gợi ý tiếp
command-define_hint = Gợi ý vòng thưởng, chỉ còn nửa số điểm
command-define_skip = Kết thúc vòng thưởng
command-daily = Trò chơi hôm nay; kèm giờ như 08:00 để nhận tin mỗi ngày, hoặc off
command-settings = Chọn ai được bỏ cuộc, xin gợi ý và đổi ngôn ngữ
command-top = Bảng xếp hạng; kèm tên trò chơi, week, month hoặc all
command-play = Mở mọi trò chơi trong Telegram
command-link = Liên kết với người chơi trên web bằng mã
command-language = Chọn ngôn ngữ của bot
command-start = Bắt đầu
command-help = Xem các lệnh

## The player and the chat

link-question = Liên kết vĩnh viễn tài khoản Telegram này với một người chơi trên web? Chỉ bấm nếu bạn vừa mở từ trang hồ sơ của chính mình.
link-button = 🔗 Liên kết
link-needs-code = Lấy mã liên kết trong trang hồ sơ trên web, rồi gửi /link kèm mã đó.
link-done = 🔗 Đã liên kết. Bạn là <b>{ $name }</b> ở đây và trên web.
play-needs-https = Máy chủ này chưa có địa chỉ HTTPS công khai nên không mở được trong Telegram.
play-intro = Tất cả trò chơi hôm nay:
play-button = 🎮 Chơi
private-only = /{ $command } chỉ dùng được khi nhắn riêng với bot.
private-button = Nhắn riêng

## Doantu and semantle

already-guessed = 🔁 đã đoán rồi
word-was = Từ cần tìm là <b>{ $word }</b>.
round-solved = 🎉 <b>{ $name }</b> đã tìm ra <b>{ $word }</b> ở lượt thứ { $count }!
round-unknown-word = 🤔 <b>{ $word }</b> không có trong từ vựng, không tính lượt
round-dropped = ♻️ Từ vựng đã thay đổi nên ván mới bắt đầu. Thống kê không đổi.
round-nearest = Gần nhất: { $words }
round-next = Ván mới: { $command }
round-guesses = lượt đoán: { $count }
round-empty = Chưa có lượt đoán nào.
round-invitation = Tìm từ bí mật theo nghĩa. Hãy trả lời tin này bằng một từ, hoặc gửi { $command } …
round-more = +{ $count } từ khác
round-same-meaning = cùng một thứ nhưng tên gọi khác
round-unranked = Đã dùng gợi ý nên ván này không được xếp hạng.
round-given-up = <b>{ $name }</b> đã bỏ cuộc.
round-credits = Gần nhất trước đó:
stats-played = Đã chơi
stats-solved = Đã giải
stats-guesses = Tổng lượt đoán
stats-best = Ván tốt nhất
stats-average = Trung bình mỗi ván

## The daily word

daily-solvers = Số người đã giải: { $count }
daily-solved = 🎉 Bạn đã tìm ra <b>{ $word }</b> ở lượt thứ { $count }!
daily-uncounted = không tính lượt
daily-streak = 🔥 Chuỗi ngày: { $days }
daily-path = Đường đi của bạn: { $chart }
daily-share = Chạm để sao chép rồi chia sẻ:
spread-summary = 📊 Số lượt đoán của mọi người · đã giải: { $solved } · không giải được: { $unsolved }

## The daily post, and a group's settings

daily-offer = Trò chơi hôm nay ở bên dưới. Để nhận tin ở đây mỗi ngày, hãy gửi { $command } 08:00 hoặc một giờ khác.
daily-subscribed = ⏰ Bot sẽ đăng ở đây mỗi ngày lúc { $time } ({ $zone }). Để dừng, hãy gửi { $command } off.
daily-ended = Bot sẽ không đăng ở đây nữa.
daily-bad-time = ⚠️ Giờ không hợp lệ. Hãy gửi theo đồng hồ 24 giờ, ví dụ { $command } 08:00.
daily-too-many = Mỗi nhóm chỉ có tối đa 10 chủ đề nhận tin hằng ngày.
post-title = ☀️ <b>Từ mới của ngày { $date }</b>
post-words = Từ của hôm qua:
post-more-boards = Còn { $count } bảng xếp hạng không đủ chỗ. Xem /top.
post-others = +{ $count } người khác
post-streak = 🔥 Số ngày liên tiếp có kết quả từ đây: { $days }
post-no-streak = Hãy hoàn thành một trò hôm nay để bắt đầu chuỗi ngày.
admins-only = Chỉ quản trị viên của nhóm mới làm được việc này.
settings-groups-only = /settings dành cho nhóm. Ở đây bạn tự quyết định mọi thứ.
settings-control = Ai được bỏ cuộc, xin gợi ý và đổi ngôn ngữ: <b>{ $who }</b>
control-anyone = Mọi người
control-admins = Quản trị viên
control-vote = Ba người chơi
vote-players-only = Chỉ người đã đoán trong ván này mới được biểu quyết.
vote-cast = 🗳 <b>{ $name }</b> đề nghị { $command } ({ $votes } trên { $needed }). Gửi lệnh đó để đồng ý.

## Define

clue-1 = Định nghĩa
clue-2 = Từ đồng nghĩa
clue-3 = Chữ cái đầu
clue-4 = Trong câu
clue-5 = Số chữ cái
clue-6 = Từ nguyên
define-unknown-word = 🤔 <b>{ $word }</b> không có trong từ điển
define-passed = ⬛ bỏ lượt
define-close = 🟨 { $word } (gần đúng)
define-won = 🎉 Chính xác! Mai sẽ có từ mới.
define-prompt = Trả lời bằng một từ tiếng Anh, hoặc /define_pass để mở gợi ý tiếp.
bonus-title = 🎉 Mở khoá vòng thưởng!
bonus-before = { $distance } phía trước
bonus-after = { $distance } phía sau
bonus-points = Điểm: { $points }
bonus-neighbors = Các từ kề bên: { $words }
bonus-prompt = Lượt { $next }/{ $all }: trả lời bằng một từ đứng gần <b>{ $word }</b> trong từ điển. /define_hint · /define_skip

## Leaderboards

period-today = hôm nay
period-week = tuần này
period-month = tháng này
period-all = mọi lúc
top-chat = nhóm này
top-overall = toàn bộ
top-empty = Chưa có ai.

## Failures, by their reasons. One that is not listed is told in the server's own words.

error-unavailable = Xin lỗi, trò chơi đang gián đoạn. Hãy xem lại sau ít phút: bảng sẽ cho biết lượt của bạn đã được ghi hay chưa.
error-invalid_guess = Mỗi lần chỉ đoán một từ, dài tối đa 64 chữ cái.
error-no_round = Chưa có ván nào đang chơi.
error-game_over = Ván này đã kết thúc. Ngày mai sẽ có từ mới.
error-word_gone = Từ vựng đã thay đổi và không còn từ của hôm nay. Chuỗi ngày của mọi người vẫn được giữ.
error-no_hint = Không còn gợi ý nào gần hơn từ tốt nhất. Lượt này không bị tính.
error-same_word = Đó chính là từ của hôm nay.
error-already_guessed = { already-guessed }
error-unknown_code = Mã không đúng hoặc đã hết hạn.
error-already_linked = Người chơi này đã liên kết với tài khoản khác.
error-banned = Người chơi này đã bị cấm.
error-rate_limited = Nhanh quá; hãy chờ một phút.
error-limit_reached = Ván này đã đầy: hãy đoán đúng hoặc bỏ cuộc.
