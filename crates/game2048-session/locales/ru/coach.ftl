## Тренер

coach-downloading = Ждём, пока загрузится тренер…
coach-preparing = Тренер готовится…
coach-thinking = Тренер думает…
coach-stand-in = Тренера заменяет простое правило
coach-missing = Ждём тренера: его не удалось загрузить. Пробуем снова.
coach-failed = Тренера не удалось загрузить. Пока мы пробуем снова, его заменяет более слабое правило ({ $cause }).
hint-best = Ходите { $direction }.
hint-stand-in = Простое правило советует { $direction }.
hint-no-move = Ходов нет
hint-lost = Любой ход заканчивает игру
hint-all-equal = Остальные ходы примерно так же хороши.
chance-exact = Точный шанс собрать { $tile }
chance-fitted = Ваш шанс собрать { $tile }
chance-expert = Шанс эксперта собрать { $tile }
chance-survival = Шанс продержаться несколько сотен ходов
chance-next-moves = Шанс продержаться ещё три хода
chance-change = Шанс на { $tile }: { $from } → { $to }
chance-two = { $played }, а у лучшего хода — { $best }
verdict-best = Лучший ход
verdict-good = Хороший ход
verdict-inaccuracy = Неточность
verdict-mistake = Ошибка
verdict-blunder = Грубая ошибка
finding = { $slide }: { $verdict }
finding-played = Вы пошли { $direction }
finding-no-way-out = Любой ход заканчивал игру.
finding-sound = Ничего важного не потеряно.
finding-chance = { $caption }: { $figures }
finding-better = { $slide } было лучше.
better-merges = Ход «{ $slide }» сливает две плитки { $tile }.
better-sets-up = Ход «{ $slide }» выстраивает две плитки { $tile } для слияния.
better-takes-corner = Ход «{ $slide }» ставит { $tile } в угол.
compare-played = Сыграно
compare-better = Лучше
compare-follow-up = После лучшего хода тренер мог бы продолжить так:
chance-locked = Точный шанс собрать новую { $tile }, не сдвигая крупные плитки
table-helps = С таблицей { $name } тренер знает то, что сейчас оценивает, и его средний счёт растёт с { $without } до { $with }.
table-build = Построить таблицу { $name }
table-cost = Около { $minutes } мин, { $disk } на диске и { $memory } памяти. Тем временем можно играть.
table-building = Строится таблица { $name }: { $share }
table-stop = Остановить
table-ready = Таблица { $name } готова.
table-busy = Эту таблицу уже строит другая запущенная копия.
table-failed = Не удалось построить таблицу: { $cause }
megabytes = { $value } МБ
gigabytes = { $value } ГБ

## Почему ход плох

reason-ends-game-surely = Этот ход заканчивает игру при любой новой плитке.
reason-ends-game = Следующая плитка заканчивает игру в { $risk } случаев.
reason-leaves-corner = Этот ход уводит { $tile } из угла.
reason-forces-out-of-corner = В { $risk } случаев следующим ходом придётся увести { $tile } из угла.
reason-dead-end = Как ни играй, в { $risk } случаев игра закончится не позже чем через три хода.
reason-breaks-chain = Этот ход отрывает { $tile } от соседней крупной плитки.
reason-buries-tile = Этот ход запирает { $tile } среди крупных плиток.
reason-misses-merge = Упущено слияние двух плиток { $tile }.
reason-unlocks-row = Рядом с крупными плитками остаётся пустая клетка, и { $tile } может сдвинуться.
reason-misses-corner = Плитку { $tile } можно было поставить в угол.
reason-misses-set-up = Две плитки { $tile } можно было выстроить для слияния.
reason-crowds = Упущены слияния, которые освободили бы место на тесном поле.
habit-ends-game = Риск проиграть сразу
habit-leaves-corner = Уход из угла
habit-forces-out-of-corner = Вынужденный уход из угла
habit-dead-end = Заход в тупик
habit-breaks-chain = Разрыв цепочки
habit-buries-tile = Запертые мелкие плитки
habit-misses-merge = Упущенные слияния
habit-unlocks-row = Пустая клетка у крупных плиток
habit-misses-corner = Незанятый угол
habit-misses-set-up = Пара не сведена
habit-crowds = Теснота на поле
fault-ends-game = Риск проигрыша
fault-leaves-corner = Уход из угла
fault-forces-out-of-corner = Угол под угрозой
fault-dead-end = Тупик
fault-breaks-chain = Разрыв у { $tile }
fault-buries-tile = Заперта { $tile }
fault-misses-merge = Мимо { $tile }+{ $tile }
fault-unlocks-row = Брешь в ряду
fault-misses-corner = Угол не занят
fault-misses-set-up = Мимо { $tile }+{ $tile }
fault-crowds = Теснота

merit-makes-milestone = Этот ход собирает { $tile }.
merit-waits = С { $tile } можно подождать: так поле безопаснее.
merit-only-move = Других ходов нет.
merit-safer = С ним меньше риск закончить игру.
merit-keeps-corner = Плитка { $tile } остаётся в углу.
merit-guards-corner = С ним меньше риск, что { $tile } придётся увести из угла.
merit-takes-corner = Этот ход ставит { $tile } в угол.
merit-keeps-chain = Плитка { $tile } остаётся рядом со следующей по величине.
merit-avoids-burying = Плитка { $tile } не окажется заперта среди крупных.
merit-merges = Этот ход сливает две плитки { $tile }.
merit-locks-row = Край с крупными плитками заполнен, и { $tile } не сдвинется.
merit-sets-up = Этот ход выстраивает две плитки { $tile } для слияния.
merit-makes-room = Этот ход освобождает место на тесном поле.

## Повторы и разборы

replay-position = Ход { $position } из { $length }
move-number = Ход { $number }
go-to = Перейти
go-to-tile = К первой плитке { $tile }
play-on = Играть с этого места
keep-game = Добавить в мои партии
news-kept = Партия добавлена в список.
news-kept-already = Эта партия уже есть в списке.
news-reviewed = Разбор готов: ваша точность — { $share }.
review-accuracy = Ваша точность — { $share }; случайные ходы дают 0%, а тренер — 100%.
review-lead = Ваша точность — { $share }.
review-progress = Разобрано { $share }
review-stop = Остановить разбор
review-continue = Продолжить разбор
review-no-moves = Разбирать нечего: ходов нет.
review-too-early = Пока слишком мало решалось, чтобы оценить партию.
review-no-mistakes = Ни один ход сам по себе не стоил дорого.
review-level = Уровень разбора — «{ $level }».
review-at-level = Разобрать на другом уровне
review-more = Подробнее
review-less = Свернуть
endgame-target = новая { $tile }
endgame-kept = Сохранено { $share } точного шанса
review-ended-by-move = Конец начался с хода { $number }: лучше было пойти { $direction }.
review-ended-without-fault = В последних ходах ошибок не было: на поле кончилось место.
review-how-it-ended = Чем всё кончилось
review-habit = Дороже всего обошлось: { $habit } ({ $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }).
review-explanation = Точность — доля поставленного на кон, которую сохранили ваши ходы: случайные дают 0%, лучшие — 100%.
first-mistake = Первая ошибка
show-move = К ходу { $number }
costliest-habit = Самая дорогая привычка
practise-it = Потренировать
all-mistakes = Ваши ошибки
some-mistakes = Худшие { $count } из { $total }
next-mistake = Следующая ошибка
try-it = Попробовать
keep-moves = Сохранить партию
keep-moves-ask = Сохранить эти ходы?
keep-moves-about = Ходов от той позиции: { $count }. Их можно продолжить как отдельную партию.
discard-moves = Не сохранять
luck-bad = С плитками вам не везло
luck-good = С плитками вам везло
luck-ordinary = Везение было обычным
spawn-lucky = Удачная плитка
spawn-unlucky = Неудачная плитка

## Тренировка

drills = Работа над ошибками
drills-due = Ждут решения: { $count }
drills-next = Следующая задача — { $when }
drills-none = Разберите партию, и её ошибки появятся здесь
drill-origin = Из вашей партии
drills-left = осталось: { $count }
drill-returns = Эта задача вернётся { $when }.
in-minutes = через { $count } { $count ->
        [one] минуту
        [few] минуты
       *[many] минут
    }
in-hours = через { $count } { $count ->
        [one] час
        [few] часа
       *[many] часов
    }
tomorrow = завтра
in-days = через { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
drill-learnt = Эта задача усвоена и больше не появится.
drill-remove = Убрать эту задачу
drill-removed = Эта задача больше не вернётся.
news-drills-done = Пока задач больше нет. Они будут возвращаться всё реже.
judging-start = Оценивать каждый мой ход
judging-stop = Не оценивать
judging-about = Считается советом
judging-on = Тренер оценивает каждый ваш ход.
take-back = Взять назад
lessons = Уроки
lesson-corner = Угол
lesson-chain = Цепочка
lesson-locked-row = Закреплённый ряд
lesson-endgame = Решённые окончания
lesson-about-corner = Где место самой крупной плитки
lesson-about-chain = Как держать плитки по порядку
lesson-about-locked-row = Как ходить свободно, не теряя угол
lesson-about-endgame = Для опытных, с точными шансами
lesson-text-corner = Держите самую крупную плитку в углу, где она ничему не мешает. Какой ход позаботится о ней здесь?
lesson-text-chain = Держите каждую плитку рядом со следующей по величине, чтобы одно слияние вызывало другое. Какой ход сохраняет цепочку?
lesson-text-locked-row = Полный ряд без пар не сдвигается и держит крупную плитку на месте. Какой ход закрепляет его?
lesson-text-endgame = Соберите новую { $tile }, не сдвигая такие же и более крупные плитки. Один ход явно лучший.
lesson-recap-corner = Держите крупнейшую плитку в углу и возвращайте её туда при первой возможности.
lesson-recap-chain = Перед ходом проверяйте, что каждая крупная плитка остаётся рядом со следующей по величине.
lesson-recap-locked-row = Сначала заполните ряд крупнейшей плитки. Тогда три хода из четырёх оставят её на месте.
lesson-recap-endgame = Когда свободных клеток мало, считайте вперёд: избегайте ходов, после которых новая плитка вынудит сдвинуть крупные.
lesson-ticked = ✓ { $name }
lesson-named = Урок: { $name }
endgame-task = Играйте, пока не соберёте новую { $tile }, не сдвигая крупные плитки.
endgame-made = Плитка { $tile } собрана!
endgame-lost = Собрать { $tile }, не сдвигая крупные плитки, уже нельзя.
endgame-unlucky = Ход был верным, но после этой новой плитки { $tile } уже не собрать.
lesson-finish = Закончить урок
lesson-done = Урок пройден
lesson-score = С первой попытки решено { $count } из { $total }.
lesson-close = Готово
puzzle-find = Найдите ход лучше
puzzle-number = { $number } из { $total }
puzzle-how = Ответьте стрелкой.
puzzle-how-touch = Ответьте движением пальца.
puzzle-played = вы пошли { $direction }
puzzle-searching = Подбираем задачу…
puzzle-play-on = Или играйте дальше: каждый ход получит оценку.
next-puzzle = Следующая задача
