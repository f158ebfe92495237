### One line for a first-time player at each new step.

hint-role = Keep this to yourself. Whenever it is time to act, at night or by day, press **Your move** in the channel.
hint-night-move = Choose before the time is up, and keep a straight face: the town must not notice that you are awake.
hint-suspicion = Everyone has something to tap at night, so nobody can tell who has a real move.
hint-answer = Only you know this. By day you can tell the town with **Make a claim**, but the mafia will hear it too.
hint-vote = Not sure? Ask the others who they suspect, and why. A guess is better than no vote.
hint-out = Stay for the ending: it shows who was who, and then anyone can press **Rematch**.
