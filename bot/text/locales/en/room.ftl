## One room, before the deal

room-title = One room
button-names = Names
field-names = The players, in the order in which they sit
field-names-example = Ada, Bob, Cyril, Dana
room-names = **{ $count } players**, in the order in which they sit:
room-roles = The roles
room-ways = How to play
room-ways-about =
    👆 You lead, and deal by tapping heads.
    📱 You lead, and the phone goes round once to show the roles.
    🔄 Everyone plays, and the phone goes round every night.
button-room-tapped = Lead, and tap heads
button-room-shown = Lead, and show roles
button-room-passed = Play with no leader
room-settings = These hold for this room only. It has no clock, and its votes are by a show of hands.
refused-room-full = These are { $count } names, and a game takes { $limit } at most.
refused-room-too-few = A game needs at least { $minimum } players. Add { $missing } more under **Names**.
refused-room-name = I cannot use this as a name: { $name }. A name has something to show, and at most { $limit } characters. Is a comma missing?
refused-room-namesakes = These names stand twice, or look like another: { $names }. Tell them apart under **Names**, for instance by an initial.
refused-room-moved-on = Another tap came first. Look at the screen, and try again.
refused-cannot-undo = That has been read out, and cannot be undone.
room-running = You have a game running. Finish it, or stop it under **More**, before you begin one with these names:
room-gone = This room is no longer kept. Begin a new one with `/mafiani narrate`.

## With a leader

room-heads-title = The deal
room-heads = Close your eyes, all of you. I will name each role and walk round. If I tap your head, the role is yours.
room-tap = Tap: { $names }
room-tap-nobody = Nobody has it. Name it and walk round all the same.
room-heads-done = Whoever was not tapped is a citizen.
room-night-led = Everyone closes their eyes.
room-call = { $role }, wake up.
room-call-by-touch = { $role }: open your eyes only when I touch your shoulder.
room-sleep = { $role }, go back to sleep.
room-gifts = Whoever has a gift
room-awake = Awake: { $name }
room-touch = Without a word, touch the shoulder of: { $name }
room-nobody-answers = Nobody will wake. Do not let it show: **keep a pause** of about { $seconds } seconds, and act as if somebody pointed.
room-no-move = There is nothing to choose tonight. **Keep a pause** of about { $seconds } seconds all the same.
room-points = { $question }: tap what they point at.
room-chosen = Chosen: { $names }
room-nod = Nod
room-shake = Shake your head
room-show-victim = Point at the mafia's choice: { $names }
room-no-victim = Shake your head: the mafia have chosen nobody.
room-mafia = The mafia wake, and point at one of you.
room-mafia-meet = The mafia wake, and look at each other.
room-mafia-sleep = The mafia go back to sleep.
room-victim = Tap the one whom they agree on. If they agree on nobody, press **Next**.
room-second-victim = Hold up two fingers: tonight they choose twice. Tap their second choice.
button-killer = Pointed last: { $name }
room-walk-title = The round of news
room-walk = Keep your eyes closed. If I touch your shoulder, look at what I show you, and then close them again.
room-walk-about = Walk once round the whole circle, slowly, even if there turns out to be no news.
room-walk-stop = Touch the shoulder of: { $name }. The next screen is for their eyes.
button-show-it = Show it
button-all-roles = All roles

## When the phone goes round

room-night-passed = The phone goes round. Everyone makes the same number of taps, so nobody can be told by theirs.
room-hand-over-title = Pass the phone
room-hand-over = Only this player may look at the next screen.
button-it-is-me = I am { $name }
button-hide = Done
room-no-news = There is nothing new for you. Take a moment all the same, as if you were reading.
room-sign = Your private sign is **{ $sign }**. Remember it, and tell nobody: you need it to use a role by day.
room-sign-needed = Only { $name } can go on, with the private sign that their own screen shows each night. Type it where nobody can see.
field-sign = Your private sign (three digits)
room-sign-misses = Today's tries that came to nothing, by the name that they were made in:
refused-sign-missed = Nothing happens. Either the sign is wrong, or this player cannot do that now.
refused-sign-wait = Several tries have come to nothing today. The next can be made in { $seconds } s.

## By day, and at the end

room-hands = Debate as long as you like, and then vote by a show of hands. Tap a name, and enter who voted for it.
room-points-openly = { $name } chooses, in front of everyone. Tap the choice.
button-close-vote = Close the vote
button-room-more = More
room-kept = The game is kept after every tap. If this panel is ever lost, `/mafiani narrate` brings it back.
button-room-stop = Stop the game
room-stop-sure = The game ends with no winner, and every role is shown.
button-room-picture = Picture
button-room-story = Story
button-room-record = Record
room-no-files = I may not attach files here. Use `/mafiani narrate` in a DM with me to get it.
button-room-handed = Lead; the cards are out
room-by-hand = Roles given by hand: { $count }. Any others are drawn. If people hold printed cards, enter every one.
