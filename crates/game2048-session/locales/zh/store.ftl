## 历史对局

games-none = 你玩过的每一局都保存在这里。
games-newer = 较新
games-older = 较早
game-current = 当前对局
game-in-play = 进行中
game-over = 已结束
game-won = 已获胜
game-won-in-play = 已获胜，进行中
game-custom = 自定义开局
game-inherited = 导入或来自回放
game-accuracy = 准确率 { $share }
game-accuracy-outdated = 准确率 { $share }（旧版教练）
game-unreadable = 无法读取的文件
game-damaged = 已损坏的对局
resume = 继续
replay = 回放
export = 导出
delete = 删除
delete-ask = 要永久删除吗？
delete-confirm = 永久删除
delete-decline = 保留
back-up = 备份
restore = 恢复…
news-restored = 已恢复：新增或更新 { $added } 局，已有 { $known } 局。

## 文件与存储

source-paste = 粘贴的文本
source-link = 链接
file-failed = { $file }：{ $cause }
news-saved = 已保存 { $file }。
save-other-kind = 该文件里不是对局（请换一个文件名）
news-copied-board = 已复制盘面。
news-copied-record = 已复制对局记录。
news-copied-challenge = 已复制此种子的挑战链接。
news-copied-replay = 已复制本局的回放链接。
no-file-dialog = 无法打开文件对话框（Linux 上需要 xdg-desktop-portal 或 zenity）。请改用复制、粘贴或拖放。
no-clipboard = 无法读取剪贴板。请允许访问，或改为打开文件。
not-saved = 对局没有保存：{ $cause }
store-disk-full = 磁盘已满。
store-quota = 磁盘配额已用完。
store-full = 浏览器存储已满。请先备份历史对局，再删除一些。
store-turned-off = 浏览器存储已关闭。请把本局保存为文件。
store-locked = 另一个正在运行的程序占用了存档。
store-nearly-full = 浏览器存储快满了。请先备份历史对局，再删除一些。
store-waiting = 正在等待存档。你的按键不会丢失。
store-reading = 正在读取存档…
store-missing = 那一局已不存在。
store-changed = 那一局在别处又走了几步，因此没有删除。
store-split = 本局在别处下出了不同的走法。你的走法在这里作为另一局继续，两局都在历史对局中。
store-damaged = { $file } 已损坏，未作改动。
store-damaged-line = { $file } 的第 { $line } 行已损坏，未作改动。
store-cut-short = { $file } 不完整：原有 { $count } 步。
store-newer = { $file } 来自更新的版本（格式 { $version }），未作改动。
store-salvaged = { $damage }已复制完好的 { $count } 步，游戏在副本中继续。
backup-not-one = 不是备份文件
backup-too-large = 太大了（备份最多 128 MiB）
backup-newer = 备份的版本为 { $version }，请更新程序
backup-damaged = 备份已损坏或不完整，未恢复任何内容
backup-empty = 还没有可备份的内容
backup-would-lose = 那份备份中有 { $count } 局是新备份没有的（请先恢复它，或换一个文件名）
backup-incomplete = { $total } 局中有 { $missing } 局未能恢复：{ $cause }
backup-would-lose-progress = 那份备份中有新备份没有的成绩、复盘、练习或设置（请先恢复它，或换一个文件名）

## 离开对局

news-at-start = 已到本局开头。要回到上一局，请稍等一下再撤销。
leave-ask = 有几步还没有保存
leave-cost = 现在退出，这几步就会丢失。可以先写入文件，以后再恢复。
leave-save = 保存到文件
leave-decline = 留下
leave-confirm = 不保存并退出
leave-saved = 未保存的对局已写入 { $file }。可用 `game2048 restore` 恢复。
leave-printed = 无法写入文件。请把下面一行存为文件，再用 `game2048 restore` 恢复。

## 计时

clock = 计时
clock-shown = 显示
clock-hidden = 隐藏
clock-time = 用时
split-to-beat = 最快 { $time }
best-splits = 不用帮助时合出各方块的最快用时
won-timed = 你赢了，用时 { $time }，共 { $moves }。
won-fastest = 用时 { $time }，是你最快的一次。

## 跟随对局

game-followed = 跟随
title-following = 跟随
follow = 跟随
follow-game = 跟随别处的对局
follow-edit = 修改
follow-moves = 步数
follow-level = 建议的水平
follow-where = 新方块出现在哪里？
follow-where-first = 第一个方块在哪里？
follow-where-second = 第二个方块在哪里？
follow-place = 输入它的字母，或点它的格子。如果是 4，用大写字母或再点一次。
follow-place-terminal = 输入它的字母。如果是 4，用大写字母。
follow-place-touch = 点它的格子。如果是 4，再点一次。
follow-under-way = 如果对局已经开始，请用“修改”输入盘面。
follow-how = 先在实际对局中走一步，再在这里按同一个方向键。
follow-how-touch = 先在实际对局中走一步，再在这里向同一方向滑动。
follow-tile-first = 请先放入新方块，或撤销。
follow-slide-first = 请先滑动，再放入新方块。
follow-blocked = { $slide }走不动。如果实际对局中能走，请用“修改”更正盘面。
follow-no-cell = 没有字母为 { $letter } 的格子。
follow-taken = 那个格子已有方块。
follow-corrected = 已从第 { $number } 步起更正。
follow-afresh = 一处失误不会得到这个盘面，因此从它开始新的一局。之前的部分（{ $moves }）在历史对局中。
follow-closed = 跟随的对局在历史对局中。
key-place-two = 在该格放入新的 2
key-place-four = 在该格放入新的 4
