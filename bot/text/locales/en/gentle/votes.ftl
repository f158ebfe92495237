### The messages of ../votes.ftl that a gentle table reads in other words.

refused-last-person = You are the last person still in the game, and the others' result depends on this game, so you cannot stop it alone. After `/mafiani leave` the computers finish it at once.
