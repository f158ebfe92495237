### The messages of ../claims.ftl that a gentle table reads in other words.

refused-cannot-claim = Only a player still in the game can make a claim, and only by day.
