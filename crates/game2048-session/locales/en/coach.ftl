## The coach

coach-downloading = Waiting for the coach to download…
coach-preparing = The coach is getting ready…
coach-thinking = The coach is thinking…
coach-stand-in = A rule of thumb is standing in for the coach
coach-missing = Waiting for the coach, which could not be loaded. It is being tried again.
coach-failed = The coach could not be loaded, so a weaker rule of thumb stands in while it is tried again ({ $cause }).
hint-best = Play { $direction }.
hint-stand-in = A rule of thumb says { $direction }.
hint-no-move = There is no legal move
hint-lost = Every move ends the game
hint-all-equal = The other moves are about as good.
chance-exact = Exact chance of making { $tile }
chance-fitted = Your chance of making { $tile }
chance-expert = An expert's chance of making { $tile }
chance-survival = Chance of surviving the next few hundred moves
chance-next-moves = Chance of surviving three more moves
chance-change = Chance of { $tile }: { $from } → { $to }
chance-two = { $played }, where the best move had { $best }
verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
finding = { $slide }: { $verdict }
finding-played = You slid { $direction }
finding-no-way-out = Every move ended the game.
finding-sound = It gave up nothing that matters.
finding-chance = { $caption }: { $figures }
finding-better = { $slide } was better.
better-merges = { $slide } merges the two { $tile } tiles.
better-sets-up = { $slide } lines up the two { $tile } tiles to merge.
better-takes-corner = { $slide } takes the { $tile } to a corner.
compare-played = Played
compare-better = Better
compare-follow-up = After the better move, the coach might go on:
chance-locked = Exact chance of a new { $tile } with the larger tiles left in place
table-helps = With its { $name } table, the coach knows where it now guesses, and averages { $with } points instead of { $without }.
table-build = Build the { $name } table
table-cost = About { $minutes } min, { $disk } of disk and { $memory } of memory. You can play meanwhile.
table-building = Building the { $name } table: { $share }
table-stop = Stop building
table-ready = The { $name } table is ready.
table-busy = Another running copy is building that table.
table-failed = The table could not be built: { $cause }
megabytes = { $value } MB
gigabytes = { $value } GB

## Why a move was bad

reason-ends-game-surely = It ends the game, whatever tile comes.
reason-ends-game = The next tile ends the game { $risk } of the time.
reason-leaves-corner = It pulls the { $tile } out of its corner.
reason-forces-out-of-corner = { $risk } of the time, your next move must pull the { $tile } out of its corner.
reason-dead-end = However you play on, { $risk } of the time the game ends within three moves.
reason-breaks-chain = It parts the { $tile } from the larger tile beside it.
reason-buries-tile = It buries the { $tile } among larger tiles.
reason-misses-merge = It misses the merge of two { $tile } tiles.
reason-unlocks-row = It leaves a gap beside your large tiles, so the { $tile } can slide away.
reason-misses-corner = The { $tile } could have gone to a corner.
reason-misses-set-up = Two { $tile } tiles could have been lined up to merge.
reason-crowds = It passes up merges that would make room on a crowded board.
habit-ends-game = Risking the end
habit-leaves-corner = Leaving the corner
habit-forces-out-of-corner = Getting forced out of the corner
habit-dead-end = Walking into dead ends
habit-breaks-chain = Breaking the chain
habit-buries-tile = Burying small tiles
habit-misses-merge = Missing merges
habit-unlocks-row = Leaving a gap by the large tiles
habit-misses-corner = Not taking the corner
habit-misses-set-up = Not lining up merges
habit-crowds = Crowding the board
fault-ends-game = Risked the end
fault-leaves-corner = Left the corner
fault-forces-out-of-corner = Risked the corner
fault-dead-end = A dead end
fault-breaks-chain = Parted the { $tile }
fault-buries-tile = Buried the { $tile }
fault-misses-merge = Missed { $tile }+{ $tile }
fault-unlocks-row = Left a gap
fault-misses-corner = Missed a corner
fault-misses-set-up = Missed { $tile }+{ $tile }
fault-crowds = Made no room

## Why a move is best

merit-makes-milestone = It makes the { $tile }.
merit-waits = The { $tile } can wait: this leaves a safer board.
merit-only-move = No other move is possible.
merit-safer = It runs less risk of ending the game.
merit-keeps-corner = It keeps the { $tile } in a corner.
merit-guards-corner = It runs less risk of the { $tile } being forced out of its corner.
merit-takes-corner = It takes the { $tile } to a corner.
merit-keeps-chain = It keeps the { $tile } beside the next larger tile.
merit-avoids-burying = It keeps the { $tile } from being buried among larger tiles.
merit-merges = It merges two { $tile } tiles.
merit-locks-row = It fills the edge that holds your large tiles, so the { $tile } stays put.
merit-sets-up = It lines up two { $tile } tiles to merge.
merit-makes-room = It makes more room on a crowded board.

## Replays and reviews

replay-position = Move { $position } of { $length }
move-number = Move { $number }
go-to = Go to
go-to-tile = Go to the first { $tile }
play-on = Play on from here
keep-game = Keep in Past games
news-kept = It is in Past games now.
news-kept-already = It was in Past games already.
news-reviewed = The review is done: your accuracy was { $share }.
review-accuracy = Your accuracy was { $share }, where random moves get 0% and the coach 100%.
review-lead = Your accuracy was { $share }.
review-progress = { $share } reviewed
review-stop = Stop the review
review-continue = Continue the review
review-no-moves = There are no moves to review.
review-too-early = Too little has been at stake to grade this game.
review-no-mistakes = No single move cost much.
review-level = It was judged at level { $level }.
review-at-level = Judge this game at another level
review-more = Show more
review-less = Show less
endgame-target = a new { $tile }
endgame-kept = You kept { $share } of the exact chance
review-ended-by-move = The end began at move { $number }, where { $direction } was better.
review-ended-without-fault = None of your last moves was a mistake: the board ran out of room.
review-how-it-ended = How it ended
review-habit = The habit that cost most: { $habit } ({ $count } { $count ->
        [one] mistake
       *[other] mistakes
    }).
review-explanation = Accuracy is the share of what was at stake that your moves kept: random moves get 0%, and the best ones 100%.
first-mistake = First mistake
show-move = See move { $number }
costliest-habit = Costliest habit
practise-it = Practise it
all-mistakes = Your mistakes
some-mistakes = Worst { $count } of { $total }
next-mistake = Next mistake
try-it = Try it
keep-moves = Keep as a game
keep-moves-ask = Keep these moves?
keep-moves-about = You have played { $count } moves from that position. You can carry on with them as a game of their own.
discard-moves = Discard them
luck-bad = Your new tiles were unlucky
luck-good = Your new tiles were lucky
luck-ordinary = Your luck was ordinary
spawn-lucky = A lucky tile
spawn-unlucky = An unlucky tile

## Practice

drills = Drill your mistakes
drills-due = { $count } to do now
drills-next = The next is due { $when }
drills-none = Review a game, and its mistakes come here
drill-origin = From one of your games
drills-left = { $count } more to come
drill-returns = This drill comes back { $when }.
in-minutes = in { $count } { $count ->
        [one] minute
       *[other] minutes
    }
in-hours = in { $count } { $count ->
        [one] hour
       *[other] hours
    }
tomorrow = tomorrow
in-days = in { $count } days
drill-learnt = You have learnt this one, and it will not come back.
drill-remove = Remove this drill
drill-removed = This drill will not come back.
news-drills-done = That is all the drills for now. They come again at growing intervals.
judging-start = Judge each move of my game
judging-stop = Stop judging
judging-about = Counts as a hint
judging-on = The coach judges each move as you play.
take-back = Take it back
lessons = Lessons
lesson-corner = The corner
lesson-chain = The chain
lesson-locked-row = The locked row
lesson-endgame = Solved endgames
lesson-about-corner = Where the largest tile belongs
lesson-about-chain = Keeping tiles in order
lesson-about-locked-row = Moving freely without losing the corner
lesson-about-endgame = For keen players, with exact chances
lesson-text-corner = Keep your largest tile in one corner, where it is in nothing's way. Which move looks after it here?
lesson-text-chain = Keep each tile beside the next larger one, so that one merge sets off the next. Which move keeps the chain?
lesson-text-locked-row = A full row with no pair in it cannot slide, so it holds your largest tile in place. Which move locks it?
lesson-text-endgame = Make a new { $tile } without moving the tiles of that size or larger. One move is clearly best.
lesson-recap-corner = Keep the largest tile in its corner, and bring it back there as soon as you can.
lesson-recap-chain = Before each move, check that it leaves every large tile beside the next larger one.
lesson-recap-locked-row = Fill the row of your largest tile first. Then three of your four moves leave it where it is.
lesson-recap-endgame = With few free cells, count ahead: avoid any move after which a new tile can force the large ones to slide.
lesson-ticked = ✓ { $name }
lesson-named = Lesson: { $name }
endgame-task = Play on until you have made the new { $tile }, with the larger tiles in place.
endgame-made = You made the { $tile }!
endgame-lost = The { $tile } can no longer be made with the larger tiles in place.
endgame-unlucky = Your move was sound, but after this new tile the { $tile } cannot be made.
lesson-finish = Finish the lesson
lesson-done = Lesson done
lesson-score = You solved { $count } of { $total } at the first try.
lesson-close = Done
puzzle-find = Find the better move
puzzle-number = { $number } of { $total }
puzzle-how = Answer with an arrow key.
puzzle-how-touch = Answer with a swipe.
puzzle-played = you slid { $direction }
puzzle-searching = Looking for a puzzle…
puzzle-play-on = Or play on: each move gets a verdict.
next-puzzle = Next puzzle
