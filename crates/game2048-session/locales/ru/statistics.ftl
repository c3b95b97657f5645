## Статистика

unaided = Без помощи
games = Партии
won = Победы
daily-streak = Серия игр дня
drills-solved = Решено задач
your-level = Ваш уровень
chart-scores = Ваши очки, до { $highest }. Серые партии сыграны с помощью.
chart-top-tiles = Партии по самой крупной плитке
chart-accuracy = Точность по разборам
chart-habits = Привычки по их цене; учтено разборов: { $count }
habit-figures = { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }, { $share } потерь
trend-first = Ваша точность — { $share }. Разберите ещё партию, чтобы увидеть динамику.
trend-rising = Ваша точность растёт.
trend-falling = В последнее время точность ниже.
trend-unclear = Явной динамики пока нет.
trend-figures = Сейчас — { $now }, раньше — { $before } (по числу разборов: { $count }).
statistics-outdated = Не учтены разборы прежнего тренера: { $count }. Разберите партию заново, чтобы учесть её.
statistics-none = Сыграйте партию, и здесь появятся результаты.
statistics-no-reviews = Разберите партию, чтобы увидеть точность и привычки.
statistics-uncounted = Партии с автоигрой и начатые из повтора или редактора не идут в рекорд.
