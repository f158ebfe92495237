### The tutorial, a guided game against computers in one person's DMs.

command-tutorial = tutorial
command-tutorial-about = Learn the game in three minutes, against computers in your DMs
tutorial-title = Tutorial
tutorial-begun = 🎓 Your tutorial has begun. [Open my direct messages]({ $link }) to play.
tutorial-needs-dms = The tutorial is played in direct messages. Once I can send them, type `/mafiani tutorial` again.
tutorial-welcome = A mafioso is hiding in Palermo, and in about three minutes you will find out who. You play with three computers 🤖, and nothing counts. Just follow the 🎓.
tutorial-step = Step { $number } of { $steps }
tutorial-role-title = your role
tutorial-role = In a real game your role is random, and most players are citizens. Keep it secret. If you forget it, press **My role**. Night falls in a moment.
tutorial-night-title = your night move
tutorial-night = Tap a name to investigate that player. Here I wait for you, but a real turn has a fixed length.
tutorial-found = A lucky hit! Only you know it, so tomorrow you must convince the town.
tutorial-cleared = Only you get this answer. Remember it: one suspect fewer.
tutorial-morning-title = the morning
tutorial-morning = Whoever the mafia chose is out, and must keep silent. Two other players are left, and one is the mafioso. What you learned last night tells you which.
tutorial-discussion-title = the discussion
tutorial-discussion = People talk in voice or in the chat, and anyone may lie. Computers hear only what goes on record: press **Make a claim**, say who is mafia, and see what they answer. They take about a minute, and then everyone votes.
tutorial-vote-title = the vote
tutorial-vote = Press **Your move** and tap your suspect, or tap their emoji under the ballot. You may change your mind until the end. Here nobody can vote against you, but in a real game they can.
tutorial-mistaken = That player was honest, which happens in every town. Now the mafioso has only you to deal with. Play the last night to see how it ends.
tutorial-ending-title = the ending
tutorial-ending =
    { $side ->
        [town] You found the mafioso, so the whole town wins, even those who were out.
       *[other] Only the mafioso is left, so the mafia win. A real town is larger, and can afford a mistake.
    }
    To play **for real**, type `/mafiani new` in a server's channel. Your friends press **Join**, and you press **Start**. Computers can fill empty seats.
tutorial-unfinished = The tutorial has ended early. `/mafiani tutorial` starts it again, and `/mafiani new` in a server's channel opens a real game.
refused-in-tutorial = Your tutorial is still running in my direct messages. Finish it there, or end it with `/mafiani leave`.
refused-chat-tutorial = By day the computers understand short lines, such as “Whom do you suspect?” or “I am Cattani”. **Ask a computer** and **Make a claim** do the same by buttons.
