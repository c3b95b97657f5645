## The coach

coach-downloading = Waiting for the coach to download…
coach-preparing = The coach is getting ready…
coach-thinking = The coach is thinking…
coach-stand-in = A rule of thumb is standing in for the coach
coach-missing = Waiting for the coach, which could not be loaded. It is being tried again.
coach-failed = The coach could not be loaded, so a weaker rule of thumb stands in while it is tried again ({ $cause }).
hint-best = The coach would play { $direction }
hint-stand-in = A rule of thumb would play { $direction }
hint-no-move = There is no legal move
hint-lost = Every move ends the game
hint-blocked = blocked
hint-would-end = { $slide } would end the game.
hint-would-be-best = { $slide } would be as good.
hint-would-be-good = { $slide } would be nearly as good.
hint-would-be-inaccuracy = { $slide } would be an inaccuracy.
hint-would-be-mistake = { $slide } would be a mistake.
hint-would-be-blunder = { $slide } would be a blunder.
hint-surer = { $slide } would be surer at your level: the best move leaves a board that is harder to play.
chance-exact = Exact chance of { $tile }
chance-fitted = Chance of { $tile } at level { $level }
chance-change = Chance of { $tile }: { $from } → { $to }
chance-two = { $played }, where the best move had { $best }
verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
finding = { $slide }: { $verdict }
finding-lost = { $slide }: every move ended the game
finding-chance = { $caption }: { $figures }
finding-better = { $slide } was better.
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
reason-dead-end = However you play on, { $risk } of the time the game ends within { $count } { $count ->
        [one] move
       *[other] moves
    }.
reason-breaks-chain = It breaks the chain, parting the { $smaller } from the { $larger }.
reason-buries-tile = It buries the { $tile } among larger tiles.
reason-misses-merge = It misses the merge of two { $tile } tiles.
reason-unlocks-row = It leaves the line of the { $tile } free to slide, where it could be full.
reason-misses-corner = The { $tile } could have gone to a corner.
reason-misses-set-up = Two { $tile } tiles could have been lined up to merge.
reason-crowds = It leaves { $count } { $count ->
        [one] cell
       *[other] cells
    } fewer free than the best move.
reason-misses-link = It could have put the { $smaller } beside the { $larger }.
reason-delays-merge = It cuts the chance of a new { $tile } within two moves from { $best } to { $chance }.
reason-clogs = It leaves fewer merges to come: about { $room } empty cells two moves on, not { $best }.
reason-drifts-inward = It leaves the { $tile } further from the walls.
reason-disorders = It mixes large and small tiles in its rows and columns.
reason-fewer-pairs = It leaves fewer pairs ready to merge.
habit-ends-game = Risking the end
habit-leaves-corner = Leaving the corner
habit-forces-out-of-corner = Getting forced out of the corner
habit-dead-end = Walking into dead ends
habit-breaks-chain = Breaking the chain
habit-buries-tile = Burying small tiles
habit-misses-merge = Missing merges
habit-unlocks-row = Leaving the row unlocked
habit-misses-corner = Not taking the corner
habit-misses-set-up = Not lining up merges
habit-misses-link = Keeping large tiles apart
habit-delays-merge = Putting off merges
habit-clogs = Running out of merges
habit-drifts-inward = Letting large tiles drift inwards
habit-crowds = Crowding the board
habit-disorders = Mixing large and small tiles
habit-fewer-pairs = Leaving few pairs

## Why a move is best

merit-makes-milestone = It makes the { $tile }.
merit-only-move = No other move is possible.
merit-safer = It runs less risk of ending the game.
merit-keeps-corner = It keeps the { $tile } in a corner.
merit-guards-corner = It runs less risk of the { $tile } being forced out of its corner.
merit-takes-corner = It takes the { $tile } to a corner.
merit-keeps-chain = It keeps the { $smaller } with the { $larger }, and so keeps the chain.
merit-avoids-burying = It keeps the { $tile } from being buried among larger tiles.
merit-merges = It merges two { $tile } tiles.
merit-locks-row = It leaves the line of the { $tile } full, so that it cannot slide.
merit-sets-up = It lines up two { $tile } tiles to merge.
merit-makes-room = It makes more room on a crowded board.
merit-links = It puts the { $smaller } beside the { $larger }.
merit-prepares-merge = It gives a new { $tile } within two moves { $best } of the time.
merit-keeps-to-edge = It keeps the { $tile } nearer to the edge.
merit-keeps-order = It keeps the rows and columns in better order.
merit-more-pairs = It leaves more pairs ready to merge.

## Replays and reviews

replay-position = Move { $position } of { $length }
move-number = Move { $number }
play-on = Play on from here
keep-game = Keep in Past games
news-kept = It is in Past games now.
news-kept-already = It was in Past games already.
news-reviewed = The review is done: your accuracy was { $share }.
review-accuracy = Your accuracy was { $share }, where random moves get 0% and the coach 100%.
review-progress = { $share } reviewed
review-stop = Stop the review
review-continue = Continue the review
review-no-moves = There are no moves to review.
review-too-early = Too little has been at stake to grade this game.
review-no-mistakes = No single move cost much.
review-level = It was judged at level { $level }.
review-at-level = Judge this game at another level
review-practise = What to practise
review-more = Show more
review-less = Show less
endgame-target = a new { $tile }
endgame-kept = You kept { $share } of the exact chance
review-lost-by-move = The game was lost at move { $number }, where your chance fell from { $from } to { $to }.
review-lost-by-spawn = The game was lost to the new tile after move { $number }, which took your chance from { $from } to { $to }.
review-habit = The habit that cost most: { $habit } ({ $count } { $count ->
        [one] mistake
       *[other] mistakes
    }).
review-explanation = Accuracy is the share of what was at stake that your moves kept: random moves get 0%, and the best ones 100%. It is the same at every level.
worst-mistake = Show the worst mistake
worst-mistakes = Worst mistakes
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
drills-next = The next is due { $moment }
drills-none = Review a game, and its mistakes come here
drill-origin = From one of your games
drills-left = { $count } more to come
drill-returns = This drill comes back { $moment }.
drill-learnt = You have learnt this one, and it will not come back.
drill-remove = Remove this drill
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
lesson-finish = Finish the lesson
lesson-done = Lesson done
lesson-score = You solved { $count } of { $total } at the first try.
lesson-close = Done
puzzle-find = Find the better move
puzzle-number = { $number } of { $total }
puzzle-how = Answer with an arrow key.
puzzle-how-touch = Answer with a swipe.
puzzle-played = you played { $direction }
puzzle-searching = Looking for a puzzle…
puzzle-play-on = Or play on: each move gets a verdict.
next-puzzle = Next puzzle
