## Past games

games-none = Every game that you play is kept here.
games-newer = Newer
games-older = Older
game-current = current
game-in-play = in play
game-over = over
game-won = won
game-won-in-play = won, in play
game-custom = custom start
game-inherited = imported or from a replay
game-accuracy = { $share } accurate
game-accuracy-outdated = { $share } accurate, by an earlier coach
game-unreadable = A file that cannot be read
game-damaged = A damaged game
resume = Resume
replay = Replay
export = Export
delete = Delete
delete-ask = Delete this for good?
delete-confirm = Delete for good
delete-decline = Keep it
back-up = Back up
restore = Restore…
news-restored = Restored: { $added } new or longer, { $known } here already.

## Files and the store

source-paste = The pasted text
source-link = The link
file-failed = { $file }: { $cause }
news-saved = Saved { $file }.
save-other-kind = it holds something other than a game (choose another name)
news-copied-board = Copied the board.
news-copied-record = Copied the game's record.
news-copied-challenge = Copied a link to a challenge on this seed.
news-copied-replay = Copied a link to a replay of this game.
no-file-dialog = No file dialog could be opened (on Linux it takes xdg-desktop-portal or zenity). Copy, paste or drop the game instead.
no-clipboard = The clipboard could not be read. Allow it, or open a file instead.
not-saved = Your game is not being saved: { $cause }
store-disk-full = the disk is full.
store-quota = your disk quota is used up.
store-full = the browser's storage is full. Back up your past games, then delete some.
store-turned-off = the browser's storage is turned off. Save this game as a file to keep it.
store-locked = another running copy is holding the lock.
store-nearly-full = The browser's storage is nearly full. Back up your past games, then delete some.
store-waiting = Waiting for the saved games. Your keys are being kept.
store-reading = Reading the saved games…
store-missing = That game is no longer there.
store-changed = That game has been played on elsewhere since it was listed, so it was not deleted.
store-split = This game was also played elsewhere, with other moves. Yours go on here as a separate game, and both are in Past games.
store-damaged = { $file } is damaged, and has been left as it is.
store-damaged-line = { $file } is damaged at line { $line }, and has been left as it is.
store-cut-short = { $file } is cut short: it had { $count } { $count ->
        [one] move
       *[other] moves
    }.
store-newer = { $file } is from a newer release (format { $version }), and has been left as it is.
store-salvaged = { $damage } Play goes on in a copy of the { $count } sound { $count ->
        [one] move
       *[other] moves
    }.
backup-not-one = not a backup
backup-too-large = too large (a backup holds at most 128 MiB)
backup-newer = the backup is version { $version }: update this program
backup-damaged = the backup is damaged or cut short, so nothing was restored
backup-empty = there is nothing to back up yet
backup-would-lose = that backup has { $count } { $count ->
        [one] game
       *[other] games
    } that the new one lacks (restore it first, or choose another name)
backup-incomplete = { $missing } of its { $total } games could not be restored: { $cause }
backup-would-lose-progress = that backup has results, reviews, drills or settings that the new one lacks (restore it first, or choose another name)

## Leaving a game

news-at-start = This is the start of the game. To return to the one before, wait a moment and undo again.
leave-ask = Some moves are not saved
leave-cost = If you leave now, they are lost. You can write them to a file, and restore that later.
leave-save = Save to a file
leave-decline = Stay
leave-confirm = Leave without them
leave-saved = The unsaved games are in { $file }. `game2048 restore` brings them back.
leave-printed = No file could be written. Keep the line below in a file, and `game2048 restore` brings the games back.

## The clock

clock = Clock
clock-shown = Shown
clock-hidden = Hidden
clock-time = Time
split-to-beat = best { $time }
best-splits = Your fastest time to each tile, unaided
won-timed = You win, in { $time } and { $moves }.
won-fastest = In { $time }, your fastest yet.

## Following

game-followed = followed
title-following = Following
follow = Follow
follow-game = Follow a game played elsewhere
follow-edit = Edit
follow-moves = Moves
follow-level = Advice for
follow-where = Where did the new tile appear?
follow-where-first = Where is the first tile?
follow-where-second = Where is the second tile?
follow-place = Type its letter, or click its cell. For a 4, type a capital or click again.
follow-place-terminal = Type its letter. For a 4, type a capital.
follow-place-touch = Tap its cell. For a 4, tap it again.
follow-under-way = If the game is under way, use Edit to enter its board.
follow-how = Make your move in the real game, then press the same arrow here.
follow-how-touch = Make your move in the real game, then swipe the same way here.
follow-tile-first = Place the new tile first, or undo.
follow-slide-first = Slide first, then place the new tile.
follow-blocked = { $slide } moves nothing. If it did in the real game, use Edit to correct this board.
follow-no-cell = No cell has the letter { $letter }.
follow-taken = That cell has a tile already.
follow-corrected = Corrected from move { $number } on.
follow-afresh = No single slip leads to this board, so it begins a new game. The earlier part ({ $moves }) is in Past games.
follow-closed = The followed game is in Past games.
key-place-two = A new 2 in that cell
key-place-four = A new 4 in that cell
