### The messages of ../stats.ftl that a gentle table reads in other words.

stats-footer = Stopped games do not count. A game that you leave before you are out counts, but never as a win. Games dealt with computer players are not rated.
