## Statistics

command-stats = stats
command-stats-about = A player's games, wins, voting accuracy and rating on this server
command-leaderboard = leaderboard
command-leaderboard-about = The best rated players on this server
command-history = history
command-history-about = The latest games on this server, or one player's
option-player = player
option-player-about = Whose record to show
refused-stats-need-a-server = Each server has its own statistics. Type this in one of its channels.
stats-title = Statistics on this server
stats-none = { $name } has no finished game on record on this server.
stats-record =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } ({ $percent }%)
stats-rating =
    Rating **{ $points }** after { $games ->
        [one] 1 rated game
       *[other] { $games } rated games
    }, place { $place }
stats-unrated = No rated game yet.
stats-accuracy = Voting accuracy **{ $percent }%** (votes for the town that hit the mafia: { $hits } of { $votes })
stats-by-role = By role
stats-footer = Stopped games do not count. A game that you leave while alive counts, but never as a win. Games dealt with computer players are not rated.
leaderboard-title = Leaderboard
leaderboard-none = Nobody is rated here yet. That takes a game dealt without computer players and played to its end.
leaderboard-rating = **{ $points }**
leaderboard-footer = Rated games only. Everyone starts at 1,000.
history-title = The latest games
history-none = No game has ended on this server yet.
history-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
history-winner = winner: **{ $side }**
history-stopped = not played to the end
history-won = won
history-not-won = did not win
history-unrated = unrated

## Forgetting

command-forget = forget
command-forget-about = Erases you from finished games and statistics, on all servers
button-forget = Erase my data
button-keep = Keep it
forget-title = Erase your data?
forget-offer =
    I will erase your name and Discord ID from every finished game, and delete your statistics, ratings and pronouns, **on all servers**. This cannot be undone. Other players keep their results.

    • If you sit at an open table or are in its evening's score, you stay there until it closes, and are erased then. That game will not count for you.
    • If a game has left you muted or unable to write, I keep your ID until I have put that right.
    • Messages already sent stay in Discord.
forget-kept = Nothing was erased.
forget-done = You are erased from all finished games and statistics. If you play again, you start a new record.
forget-open-tables =
    These tables are still open, and have you in a seat, among the guesses or in the evening's score: { $channels }
    You can play on, but those games will not count for you. I will erase you from each once it closes; you need not ask again.
forget-delayed = I have your request, but cannot finish just now. I will finish it by myself; you need not ask again.
