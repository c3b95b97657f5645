## 统计

unaided = 无辅助
games = 局数
won = 胜率
daily-streak = 连续挑战
drills-solved = 已解错题
your-level = 你的水平
chart-scores = 你的分数，最高 { $highest }。灰色的对局用过辅助。
chart-top-tiles = 按最大方块统计的对局数
chart-accuracy = 每次复盘的准确率
chart-habits = 按代价排列的习惯（最近 { $count } 次复盘）
habit-figures = { $count } 次失误，占损失的 { $share }
trend-first = 你的准确率为 { $share }。再复盘一局即可看到趋势。
trend-rising = 你的准确率在上升。
trend-falling = 你最近的准确率有所下降。
trend-unclear = 目前还没有明显的趋势。
trend-figures = 最近 { $count } 次复盘平均 { $now }，之前为 { $before }。
statistics-outdated = 有 { $count } 次复盘来自旧版教练，未计入。重新复盘即可计入。
statistics-none = 玩一局，成绩就会显示在这里。
statistics-no-reviews = 复盘一局，即可查看准确率和习惯。
statistics-uncounted = 用过自动游戏，或从回放、摆盘开始的对局不计入最高分。
