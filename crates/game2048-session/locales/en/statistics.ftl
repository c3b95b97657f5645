## Statistics

unaided = Unaided
games = Games
won = Won
daily-streak = Daily streak
drills-solved = Drills solved
your-level = Your level
chart-scores = Your scores, up to { $highest }. Grey games had help.
chart-top-tiles = Games by their largest tile
chart-accuracy = Accuracy, review by review
chart-habits = Your habits by what they cost, over { $count ->
        [one] your last review
       *[other] your last { $count } reviews
    }
habit-figures = { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }, { $share } of what you lost
trend-first = Your accuracy was { $share }. Review another game to see a trend.
trend-rising = You are getting more accurate.
trend-falling = You have been less accurate lately.
trend-unclear = There is no clear trend so far.
trend-figures = { $count ->
        [one] Your last review gave { $now }, and the one before { $before }.
       *[other] Your last { $count } reviews average { $now }, and those before them { $before }.
    }
statistics-outdated = { $count } { $count ->
        [one] review
       *[other] reviews
    } by an earlier coach left out. Review a game again to include it.
statistics-none = Play a game, and your results will be here.
statistics-no-reviews = Review a game to see your accuracy and habits.
statistics-uncounted = Games that were imported, had autoplay, or began from a replay or the editor set no best.
