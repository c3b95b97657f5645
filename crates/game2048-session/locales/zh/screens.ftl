# 简体中文。由模型翻译，未经母语者审校。

language-name = 简体中文

## 连接与数字

verbatim = { $text }
between-facts = { " · " }
between-items = 、
between-words = { " " }
between-sentences = { "" }
percent = { $value }%
share-of = { $count } / { $total }
moves = { $count } 步
points = { $count } 分
days = { $count } 天

## 方向

direction-up = 向上
direction-right = 向右
direction-down = 向下
direction-left = 向左
slide-up = 向上
slide-right = 向右
slide-down = 向下
slide-left = 向左

## 标题与工具栏

title-review = 复盘
title-replay = 回放
title-editor = 摆盘
title-practice = 练习
score = 分数
best = 最高分
new-best = 新纪录
accuracy = 准确率
new = 新局
undo = 撤销
redo = 重做
hint = 提示
autoplay = 自动
pause = 暂停
menu = 菜单
close = 关闭
dismiss = 知道了
step-back = 上一步
step-on = 下一步
play-replay = 播放
review = 复盘
play-board = 开始
clear = 清空
reveal = 答案
next = 下一题

## 菜单

new-game = 新游戏
new-game-more = 新游戏…
daily-challenge = 每日挑战
review-game = 复盘本局
replay-game = 回放本局
position-editor = 摆盘
past-games = 历史对局
statistics = 统计
copy = 复制
paste = 粘贴
save-file = 保存为文件…
open-file = 打开文件…
share-challenge = 分享挑战
share-replay = 分享回放
settings = 设置
keys = 按键
menu-games = 你的对局
menu-files = 文件与分享

## 游戏

goal = 合并方块，得到 { $tile }
goal-reached = 你已获胜。还能走多远？
how-keys = 用方向键、WASD 或拖动来移动方块。
how-touch = 在任意位置滑动即可移动方块。
how-terminal = 方向键或 WASD 移动，X 退出。
seed-number = 种子 { $seed }
challenge-daily = 每日挑战，{ $day }
challenge-seed = 挑战 { $seed }
helped-by = 用过：{ $kinds }
help-undo = 撤销
help-hint = 提示
help-autoplay = 自动游戏
help-known-seed = 已知种子
uncounted-custom = 不计入最高分：不是你从头下的对局
uncounted-autoplay = 不计入最高分：用过自动游戏
banner-goal = { $tile }！
banner-won = 你赢了，用了 { $moves }。
banner-over = 无路可走了
banner-won-and-over = 最后一步获胜！
play-on-keys = 继续移动即可接着玩。
play-on-touch = 滑动即可接着玩。
see-the-end = 看看是怎么结束的
try-again = 再试一次
autoplay-running = 教练正在走
autoplay-stop = 按任意键停止。
autoplay-stop-touch = 点一下棋盘即可停止。
autoplay-ask = 让教练来走？
autoplay-cost = 教练一落子，本局就不能再刷新最高分，也不计入连续天数。你已取得的成绩仍然有效。
autoplay-confirm = 让它走
autoplay-decline = 我自己来
news-new-game = 新游戏已开始。撤销可回到上一局，历史对局里也能找到。
news-daily = 今日挑战：所有人得到的方块都相同。
news-challenge = 挑战：打开此链接的人得到的方块都相同。
news-attempt-so-far = 这是你在此挑战中的进度。
news-way-back = 撤销可回到上一局。
news-returned = 这是你之前的对局：{ $moves }，{ $points }。
news-caught-up = 本局已在别处继续，现在显示最新局面。

## 新游戏

width = 宽
height = 高
seed = 种子
seed-random = 随机。种子相同，方块就相同。
seed-invalid = 种子应为 0 到 { $most } 的整数。
start-game = 开始 { $size } 游戏

## 设置

theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
theme-high-contrast = 高对比
animation = 动画
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
speed-off = 关闭
pace = 自动游戏和回放的每秒步数
pace-flat-out = 最快
language = 语言
language-system = 跟随系统
level = 教练为你设定的水平
level-auto = 自动
level-beginner = 入门
level-casual = 休闲
level-keen = 进阶
level-expert = 高手
level-about = 提示和概率按这个水平的玩家计算。“自动”依据你最近的对局。
solved-tables = 定式表

## 摆盘

editor-put = 放入 { $tile }
editor-empty = 清空格子
editor-from-game = 我的对局
editor-size = 大小
editor-how = 方向键选格子，输入数字放方块，0 清空。
editor-how-touch = 先点格子，再点要放的方块。

## 按键

keys-playing = 游戏
keys-coach = 教练
keys-replay = 回放与复盘
keys-other = 其他
key-space = 空格
key-move = 移动（也可用 WASD、HJKL）
key-autoplay = 自动游戏，按任意键停止
key-faster = 加快
key-slower = 减慢
key-step-back = 上一步
key-step-on = 下一步
key-first-move = 第一步
key-last-move = 最后一步
key-previous-mistake = 上一个失误
key-next-milestone = 下一个最大方块
key-previous-milestone = 上一个最大方块
key-jump-on = 前进 { $count } 步
key-jump-back = 后退 { $count } 步
key-tenths = 跳到对局的十分之几
key-double = 方块加倍
key-halve = 方块减半
key-type-tile = 输入方块
key-focus = 选中下一个操作
key-confirm = 执行操作
key-play-pause = 播放 / 暂停
key-play-on = 继续玩，或试走一步
key-scroll = 滚动
key-leave = 退出，对局已保存
key-new-game = 指定大小或种子开新局
key-copy = 复制对局或盘面
key-paste = 粘贴对局或盘面
credit = 源自 Gabriele Cirulli 的游戏。
terminal-too-small = 请把终端调到至少 { $size }。X 退出。

## 游戏启动前的网页。每条写在一行内。

page-loading = 正在加载 2048…
page-canvas = 2048。用方向键移动，用 Tab 键选择操作。
page-no-webgl = 2048 无法运行：需要 WebGL，但此浏览器不支持或已将其关闭。
page-not-loaded = 2048 无法运行：未能加载 { $cause }。请检查网络。
page-failed = 2048 无法运行：{ $cause }

## 屏幕阅读器

spoken-sentence = { $text }。
spoken-action = { $action }：{ $name }
spoken-empty = 空
spoken-cell = 第 { $row } 行第 { $column } 列：{ $contents }
spoken-row = 第 { $row } 行：{ $cells }。
spoken-started = 新游戏。
spoken-slide = { $slide }。
spoken-made = 合成了 { $tiles }。
spoken-spawn = 新方块在第 { $row } 行第 { $column } 列：{ $contents }。
spoken-undone = 已撤销{ $direction }的一步。
spoken-blocked = { $slide }走不动。
spoken-score = 分数 { $score }。
spoken-running = 正在播放。按任意键停止。
