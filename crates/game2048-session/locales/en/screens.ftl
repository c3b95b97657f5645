# English. To add a language, copy this folder under its tag and translate the right-hand sides.
# Buttons on a phone hold about 12 letters, and those of the toolbar about 8.

language-name = English

## Joining and numbers

verbatim = { $text }
between-facts = { " · " }
between-items = { ", " }
between-words = { " " }
between-sentences = { " " }
percent = { $value }%
share-of = { $count } of { $total }
moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
points = { $count } { $count ->
        [one] point
       *[other] points
    }
days = { $count } { $count ->
        [one] day
       *[other] days
    }

## Directions: within a sentence, and standing alone

direction-up = up
direction-right = right
direction-down = down
direction-left = left
slide-up = Up
slide-right = Right
slide-down = Down
slide-left = Left

## The header and the toolbar

title-review = Review
title-replay = Replay
title-editor = Editor
title-practice = Practice
score = Score
best = Best
new-best = New best
accuracy = Accuracy
new = New
undo = Undo
redo = Redo
hint = Hint
autoplay = Auto
pause = Pause
menu = Menu
close = Close
dismiss = Dismiss
step-back = Back
step-on = Next
play-replay = Play
review = Review
play-board = Play
clear = Clear
reveal = Answer
next = Next

## The menu

new-game = New game
new-game-more = New game…
daily-challenge = Daily challenge
review-game = Review this game
replay-game = Replay this game
position-editor = Position editor
past-games = Past games
statistics = Statistics
copy = Copy
paste = Paste
save-file = Save as a file…
open-file = Open a file…
share-challenge = Share as a challenge
share-replay = Share as a replay
settings = Settings
keys = Keys
menu-games = Your games
menu-files = Files and sharing

## Playing

goal = Join the tiles to reach { $tile }
goal-reached = You have won. How far can you go?
how-keys = Slide with the arrow keys, WASD or a drag.
how-touch = Swipe anywhere to slide the tiles.
how-terminal = Arrows or WASD slide. X leaves.
seed-number = Seed { $seed }
challenge-daily = Daily challenge, { $day }
challenge-seed = Challenge { $seed }
helped-by = helped by { $kinds }
help-undo = undo
help-hint = hint
help-autoplay = autoplay
help-known-seed = known seed
uncounted-custom = Sets no best: it was not all played by you from a new game
uncounted-autoplay = Sets no best: autoplay has moved
banner-goal = { $tile }!
banner-won = You win, in { $moves }.
banner-over = No moves left
banner-won-and-over = You win, on your last move!
play-on-keys = Slide to play on.
play-on-touch = Swipe to play on.
see-the-end = See how it ended
try-again = Try again
autoplay-running = The coach is playing
autoplay-stop = Any key stops it.
autoplay-stop-touch = Tap the board to stop it.
autoplay-ask = Let the coach play?
autoplay-cost = From its first move, this game can no longer set a best score or count for the daily streak. What you have already reached still counts.
autoplay-confirm = Let it play
autoplay-decline = I'll play
news-new-game = New game. Undo brings the old one back; it is in Past games too.
news-daily = Today's challenge: everyone gets the same tiles.
news-challenge = A challenge: everyone with this link gets the same tiles.
news-attempt-so-far = This is your attempt at the challenge so far.
news-way-back = Undo brings your last game back.
news-returned = This is your earlier game: { $moves }, { $points }.
news-caught-up = This game was played on elsewhere, and now shows where it stands.

## A new game

width = Width
height = Height
seed = Seed
seed-random = Random. The same seed, the same tiles.
seed-invalid = A seed is a whole number from 0 to { $most }.
start-game = Start on { $size }

## Settings

theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
theme-high-contrast = Contrast
animation = Animation
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-off = Off
pace = Moves a second, in autoplay and replays
pace-flat-out = Flat out
language = Language
language-system = System
level = The coach's level for you
level-auto = Auto
level-beginner = Beginner
level-casual = Casual
level-keen = Keen
level-expert = Expert
level-about = Hints and chances are for a player at this level. Auto goes by your recent games.
solved-tables = Solved tables

## The editor

editor-put = Put { $tile }
editor-empty = Empty the cell
editor-from-game = My game
editor-size = Size
editor-how = Arrows pick a cell. Type its number, or 0 to empty it.
editor-how-touch = Tap a cell, then a tile for it.

## Keys

keys-playing = Playing
keys-coach = Coach
keys-replay = Replay and review
keys-other = More
key-space = Space
key-move = Move (also WASD, HJKL)
key-autoplay = Autoplay; any key stops it
key-faster = Faster
key-slower = Slower
key-step-back = Step back
key-step-on = Step on
key-first-move = First move
key-last-move = Last move
key-previous-mistake = Previous mistake
key-next-milestone = Next largest tile
key-previous-milestone = Previous largest tile
key-jump-on = { $count } moves on
key-jump-back = { $count } moves back
key-tenths = That many tenths into the game
key-double = Double the tile
key-halve = Halve the tile
key-type-tile = Type a tile
key-focus = Go to the next action
key-confirm = Take the action
key-play-pause = Play / pause
key-play-on = Play on, or try your move
key-scroll = Scroll
key-leave = Leave; the game is saved
key-new-game = New game with a size or seed
key-copy = Copy the game or the board
key-paste = Paste a game or a board
credit = After the game by Gabriele Cirulli.
terminal-too-small = Make the terminal at least { $size }. X leaves.

## The web page, before the game runs. Keep each on one line.

page-loading = Loading 2048…
page-canvas = 2048. The arrow keys move, and Tab goes to the actions.
page-no-webgl = 2048 cannot run: it needs WebGL, which this browser does not have or has turned off.
page-not-loaded = 2048 cannot run: { $cause } could not be loaded. Check the connection.
page-failed = 2048 cannot run: { $cause }

## For screen readers

spoken-sentence = { $text }.
spoken-action = { $action }: { $name }
spoken-empty = empty
spoken-cell = Row { $row }, column { $column }: { $contents }
spoken-row = Row { $row }: { $cells }.
spoken-started = New game.
spoken-slide = { $slide }.
spoken-made = Made { $tiles }.
spoken-spawn = New tile at row { $row }, column { $column }: { $contents }.
spoken-undone = Undid { $direction }.
spoken-blocked = { $slide } is blocked.
spoken-score = Score { $score }.
spoken-running = Playing. Press any key to stop.
