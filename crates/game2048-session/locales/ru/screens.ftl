# Русский. Перевод сделан моделью и не проверен носителем языка.

language-name = Русский

## Разделители и числа

verbatim = { $text }
between-facts = { " · " }
between-items = { ", " }
between-words = { " " }
between-sentences = { " " }
percent = { $value }{ "\u00A0" }%
share-of = { $count } из { $total }
moves = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
points = { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
days = { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }

## Направления

direction-up = вверх
direction-right = вправо
direction-down = вниз
direction-left = влево
slide-up = Вверх
slide-right = Вправо
slide-down = Вниз
slide-left = Влево

## Заголовок и панель

title-review = Разбор
title-replay = Повтор
title-editor = Редактор
title-practice = Тренировка
score = Счёт
best = Рекорд
new-best = Новый рекорд
accuracy = Точность
new = Новая
undo = Отмена
redo = Вернуть
hint = Совет
autoplay = Авто
pause = Пауза
menu = Меню
close = Закрыть
dismiss = Понятно
step-back = Назад
step-on = Вперёд
play-replay = Пуск
review = Разбор
play-board = Играть
clear = Стереть
reveal = Ответ
next = Дальше

## Меню

new-game = Новая игра
new-game-more = Новая игра…
daily-challenge = Игра дня
review-game = Разобрать партию
replay-game = Смотреть повтор
position-editor = Редактор позиции
past-games = Мои партии
statistics = Статистика
copy = Копировать
paste = Вставить
save-file = Сохранить в файл…
open-file = Открыть файл…
share-challenge = Поделиться вызовом
share-replay = Поделиться повтором
settings = Настройки
keys = Клавиши
menu-games = Ваши партии
menu-files = Файлы и ссылки

## Игра

goal = Объединяйте плитки до { $tile }
goal-reached = Вы победили. Как далеко зайдёте?
how-keys = Ходите стрелками, WASD или мышью.
how-touch = Проведите пальцем, чтобы сдвинуть плитки.
how-terminal = Ход: стрелки или WASD. Выход: X.
seed-number = Сид { $seed }
challenge-daily = Игра дня, { $day }
challenge-seed = Вызов { $seed }
helped-by = с помощью: { $kinds }
help-undo = отмена
help-hint = совет
help-autoplay = автоигра
help-known-seed = знакомый сид
uncounted-custom = Не идёт в рекорд: партия сыграна вами не с начала
uncounted-autoplay = Не идёт в рекорд: была автоигра
banner-goal = { $tile }!
banner-won = Победа за { $moves }.
banner-over = Ходов больше нет
banner-won-and-over = Победа последним ходом!
play-on-keys = Сделайте ход, чтобы продолжить.
play-on-touch = Проведите пальцем, чтобы продолжить.
see-the-end = Разобрать партию
try-again = Ещё раз
autoplay-running = Играет тренер
autoplay-stop = Любая клавиша остановит его.
autoplay-stop-touch = Коснитесь поля, чтобы остановить.
autoplay-ask = Отдать ход тренеру?
autoplay-cost = После его первого хода партия больше не идёт в рекорд и в серию дней. Уже достигнутое сохранится.
autoplay-confirm = Пусть играет
autoplay-decline = Играю я
news-new-game = Новая игра. Отмена вернёт прежнюю; она есть и в списке партий.
news-daily = Игра дня: у всех одинаковые плитки.
news-challenge = Вызов: у всех, кто откроет эту ссылку, одинаковые плитки.
news-attempt-so-far = Это ваша уже начатая попытка.
news-way-back = Отмена вернёт вашу прошлую партию.
news-returned = Это ваша прежняя партия: { $moves }, { $points }.
news-caught-up = Эту партию продолжили в другом месте; показана её текущая позиция.

## Новая игра

width = Ширина
height = Высота
seed = Сид
seed-random = Случайный. Тот же сид — те же плитки.
seed-invalid = Сид — это целое число от 0 до { $most }.
start-game = Начать игру { $size }

## Настройки

theme = Тема
theme-system = Система
theme-light = Светлая
theme-dark = Тёмная
theme-high-contrast = Контраст
animation = Анимация
speed-slow = Плавно
speed-normal = Обычно
speed-fast = Быстро
speed-off = Выкл.
pace = Ходов в секунду в автоигре и повторах
pace-flat-out = Макс.
language = Язык
language-system = Система
level = Ваш уровень для тренера
level-auto = Авто
level-beginner = Новичок
level-casual = Любитель
level-keen = Опытный
level-expert = Эксперт
level-about = Советы и шансы — для игрока этого уровня. «Авто» смотрит на ваши последние партии.
solved-tables = Решённые таблицы

## Редактор

editor-put = Поставить { $tile }
editor-empty = Очистить клетку
editor-from-game = Моя партия
editor-size = Размер
editor-how = Стрелки выбирают клетку. Введите её число или 0, чтобы очистить.
editor-how-touch = Коснитесь клетки, затем плитки.

## Клавиши

keys-playing = Игра
keys-coach = Тренер
keys-replay = Повтор и разбор
keys-other = Прочее
key-space = Пробел
key-move = Ход (также WASD, HJKL)
key-autoplay = Автоигра; стоп — любая клавиша
key-faster = Быстрее
key-slower = Медленнее
key-step-back = Шаг назад
key-step-on = Шаг вперёд
key-first-move = Первый ход
key-last-move = Последний ход
key-previous-mistake = Предыдущая ошибка
key-next-milestone = К следующей крупной плитке
key-previous-milestone = К предыдущей крупной плитке
key-jump-on = На { $count } ходов вперёд
key-jump-back = На { $count } ходов назад
key-tenths = К этой десятой части партии
key-double = Удвоить плитку
key-halve = Уменьшить вдвое
key-type-tile = Ввести плитку
key-focus = К следующему действию
key-confirm = Выполнить действие
key-play-pause = Пуск / пауза
key-play-on = Играть дальше или попробовать ход
key-scroll = Прокрутка
key-leave = Выйти; партия сохранена
key-new-game = Новая игра с размером или сидом
key-copy = Копировать партию или поле
key-paste = Вставить партию или поле
credit = По мотивам игры Габриэле Чирулли.
terminal-too-small = Увеличьте терминал хотя бы до { $size }. Выход: X.

## Веб-страница до запуска игры. Каждое сообщение — в одну строку.

page-loading = Загрузка 2048…
page-canvas = 2048. Стрелки делают ход, Tab ведёт к действиям.
page-no-webgl = 2048 не запускается: нужен WebGL, а в этом браузере его нет или он отключён.
page-not-loaded = 2048 не запускается: не удалось загрузить { $cause }. Проверьте соединение.
page-failed = 2048 не запускается: { $cause }

## Для программ чтения с экрана

spoken-sentence = { $text }.
spoken-action = { $action }: { $name }
spoken-empty = пусто
spoken-cell = Ряд { $row }, столбец { $column }: { $contents }
spoken-row = Ряд { $row }: { $cells }.
spoken-started = Новая игра.
spoken-slide = { $slide }.
spoken-made = Собрано: { $tiles }.
spoken-spawn = Новая плитка: ряд { $row }, столбец { $column }: { $contents }.
spoken-undone = Ход { $direction } отменён.
spoken-blocked = { $slide } хода нет.
spoken-score = Счёт: { $score }.
spoken-running = Идёт игра. Нажмите любую клавишу, чтобы остановить.
