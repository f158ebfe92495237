### What the people at a table decide together.

button-remove = Remove a person…
button-agree-to-close = Vote to close the lobby
button-agree-to-stop = Vote to stop the game
menu-remove = Who should leave the lobby?
remove-at-once = Whoever you choose leaves the lobby at once. They can join again.
remove-by-vote = Your choice is a vote, which the lobby shows. The person leaves once more than half of the people at the table have chosen them.
votes-title = Votes
votes-line =
    { $proposal ->
        [start] Start the game
        [stop] Stop
       *[remove] Remove { $target }
    }: **{ $count }** of the { $needed } needed
vote-counted = Your vote is counted. In favour: { $count }. Needed: { $needed }, which is more than half of the people at the table.
vote-withdrawn = Your vote is withdrawn.
lobby-stopped = The lobby is closed.
stop-proposed = No player can stop the game alone, so you have proposed it. It stops once a majority agree.
table-stop-proposed = 🛑 There is a proposal to stop the game. Whoever agrees can vote for it under the latest cards.
refused-seated-only = Only the people at this table, or a server manager who has not played at it, can do that.
refused-last-person = You are the last person alive, and the others' result depends on this game, so you cannot stop it alone. After `/mafiani leave` the computers finish it at once.
refused-already-gone = That person is no longer at the table.
refused-nobody-to-remove = There is nobody else at the table.
refused-too-late-to-withdraw = That vote is over, so there is nothing to withdraw.
