### Talking to the computers. Their answers are in other files, and what they understand is in typed.toml.

button-talk = Ask a computer
button-talk-again = Ask more
button-consult = Ask your partner
button-ask-suspect = Whom do you suspect?
button-ask-why = Why that vote?
button-ask-claim = What do you claim?
button-ask-accuse = I suspect you
button-ask-vote = Vote with me…
button-ask-victim = Whom would you pick?
button-ask-cattani = Who is Cattani?
talk-whom = Whom do you want to ask? The whole town hears the question and the answer.
talk-what = What shall { $name } hear from you?
talk-against-whom = Against whom should { $name } vote?
talk-asked = The answer comes in the channel.
consult-about = { $name } is on your side. Only the mafia hear the answer.

how-to-be-heard = Computers hear only what you address to me. Press **Ask a computer**, reply to one, or @mention me: “{ $name }, why?”, “I am Cattani”.
not-understood = 💬 I did not understand, so nothing is on record. Mention me (not my role) or reply with the ping on, and keep it short: “I am Cattani”, “*name* is mafia”, “*name*, why?”, “*name*, vote for *name*”. There are buttons under **{ button-move }**.
refused-not-understood = { not-understood }

# A question as it was understood. $whom is the player that it is about: nobody, you, me or other.
asked-suspect =
    { $whom ->
        [me] “Do you suspect me?”
        [other] “Do you suspect { $about }?”
       *[nobody] “Whom do you suspect?”
    }
asked-why =
    { $whom ->
        [me] “Why me?”
        [other] “Why { $about }?”
       *[nobody] “Why?”
    }
asked-claim = “What do you claim?”
asked-accuse =
    { $whom ->
        [you] “I suspect you.”
       *[other] “I suspect { $about }.”
    }
asked-vote = “Vote against { $about }.”
asked-victim = “Whom would you pick?”
asked-cattani = “Who is Cattani?”
asked-plan =
    { $whom ->
        [nobody] “What is the plan?”
       *[other] “I suggest { $about }.”
    }
on-record-cattani = **I am Cattani.**
on-record-mafia = Mafia: { $names }.
on-record-honest = Not mafia: { $names }.

refused-talk-in-debate = Computers answer the town only while it debates.
refused-talk-nobody = No computer can answer today.
refused-talk-no-listener = Only a computer that is in the game, and may speak today, can answer.
refused-talk-about-whom = Name another player who is still in the game.
refused-talk-no-such-vote = That computer cannot cast such a vote now.
refused-talk-asked = You have asked that, and the answer is on its way.
refused-talk-wait = Earlier questions are still waiting for their answers. Ask again in a moment.
refused-talk-too-late = The debate ends too soon for an answer.
refused-talk-too-many = A player can ask the computers { $limit } questions a day.
refused-talk-too-many-at-night = A player can ask their partners { $limit } questions a night.
refused-talk-too-long = I read lines of { $limit } characters at most.
refused-talk-too-fast = I read { $lines } lines in { $seconds } seconds at most.
refused-talk-no-partner = You have no computer to ask in secret now.
refused-talk-unclear-at-night = Your partner understands short lines, such as “Whom would you pick?”, “Who is Cattani?” or “How about *name*?”.
