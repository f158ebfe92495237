### The story of a game that is over, for Discord and the terminal alike. So it holds no markup.

story-title = How it happened
story-legend = 🔪 marks the mafia
story-night = Night { $round }
story-day = Day { $round }
story-asked-cattani =
    Cattani investigated { $name }: { $side ->
        [mafia] mafia
       *[town] honest
    }.
story-fooled = It was the { $role }!
story-called-in-vain = Cattani was called, but was already dead.
story-acted-doctor = The Doctor protected { $target }.
story-acted-witch = The Witch gave the potion to { $target }.
story-acted-seeress = The Vote Blocker stopped { $target } from voting.
story-acted-gunman = The Gunman fired at { $target }.
story-tie-broken = From the grave, { $actor } broke the tie: { $target }.
story-idle-cattani = Cattani investigated nobody.
story-idle-doctor = The Doctor protected nobody.
story-idle-witch = The Witch kept the potion.
story-idle-seeress = The Vote Blocker blocked nobody.
story-idle-gunman = The Gunman held fire.
story-idle-hunter = The Hunter did not shoot.
story-idle-cupid = Cupid linked no lovers.
story-tie-left = The last victim, { $actor }, did not break the tie.
story-acted-cupid = Cupid linked { $target }.
story-poll =
    { $question ->
        [kill] The mafia targeted:
        [suspect] Suspected in secret:
        [runoff] The run-off:
        [try] The jury:
       *[execute] The vote:
    }
story-changed = { $name } switched: { $route }
story-withdrawn = no vote
story-silent = No vote from:
story-drawn = Lots were drawn: { $name }.
story-killed-gunman = The Gunman's bullet killed { $name }.
story-killed-hunter = The Hunter's last shot killed { $name }.
story-killed =
    { $how ->
        [shot] { $by } killed { $name }.
        [fire] { $name } died in the fire set by { $by }.
        [ambush] { $name } called on { $by }, who was on alert, and died.
        [blast] { $name } died in the blast that took { $by }.
        [with-host] { $name } died too, as the guest of { $by }.
        [at-killers] { $name } spent the night with { $by }, and never woke.
        [hunter] The last shot of { $by } killed { $name }.
        [duel] { $name } died in the duel.
        [heartbreak] { $name } died of a broken heart.
       *[mafia] The mafia killed { $name }.
    }
story-saved-doctor = The Doctor saved { $name }.
story-saved-witch = The Witch saved { $name }.
story-saved =
    { $fate ->
        [away] { $by } came for { $name }, who was not at home.
        [guarded] { $by } came for { $name }, but { $saviour } stepped in.
        [turned] { $by } came for { $name }, who talked the mafia round.
        [ready] { $by } came for { $name }, who was ready for it.
        [survived] { $name } lived through the attack.
       *[other] { $by } came for { $name }, who was safe thanks to { $saviour }.
    }
story-no-victim = The mafia killed nobody.
story-tried = { $name } stood trial.
story-executed = The town executed { $name }.
story-reprieve =
    { $reason ->
        [no-votes] With no votes, the town executed nobody.
        [acquitted] Not guilty: the town executed nobody.
        [spared] The town chose to execute nobody.
       *[tie] A tie: the town executed nobody.
    }
story-quote =
    { $assertion ->
        [cattani] “I am Cattani.”
        [mafia] “{ $about } is mafia.”
       *[honest] “{ $about } is honest.”
    }
story-claim =
    { $name }: { $quote } { $truth ->
        [true] True.
        [lie] A lie.
       *[false] False.
    }
story-mayor = { $name } came out as the Mayor, with two votes.
story-left =
    { $name } { $why ->
        [unseated] was kicked
        [absent] stopped voting
       *[left] left the table
    }, and a computer played on.
story-substitute = { $name } took over from { $former }.
story-unfinished = The record ends before the game does.

## Highlights

highlight-vote = The deciding vote
highlight-vote-text = On day { $round }, { $voter } cast the vote that doomed { $executed }. It ended { $score }.
highlight-lie = The boldest lie
highlight-lie-text =
    { $name }, day { $round }: { $quote }{ $fatal ->
        [True] { " " }And the town believed it.
       *[False] { "" }
    }
highlight-sharpest = The sharpest voter
highlight-sharpest-text =
    { $names }: { $votes ->
        [one] the one vote cast
       *[other] { $hits } of { $votes } votes
    } hit the mafia.
highlight-dead-cattani = And Cattani?
highlight-dead-cattani-text =
    { $name } had been dead since { $when ->
        [day] day
       *[night] night
    } { $round }.{ $calls ->
        [0] { "" }
        [one] { " " }I woke a { GENDER($name) ->
                [he] dead man
                [she] dead woman
               *[other] ghost
            } once more.
       *[other] { " " }I woke a { GENDER($name) ->
                [he] dead man
                [she] dead woman
               *[other] ghost
            } { $calls } more times.
    }{ $grave }
highlight-grave =
    { GENDER($holder) ->
        [he] He
        [she] She
       *[other] They
    } took one name to the grave: { $name }.
highlight-cattani = And Cattani?
highlight-cattani-text =
    { $name } was alive all along, and with { $questions ->
        [one] one question
       *[other] { $questions } questions
    } found { $found ->
        [0] no mafioso
        [one] one mafioso
       *[other] { $found } mafiosi
    }.
highlight-betrayal = Nothing personal
highlight-betrayal-text = On day { $round }, { $traitor } helped to execute a fellow mafioso, { $executed }.
highlight-disguise = The best disguise
highlight-disguise-text = { $name } did not draw a single vote in { $days } days.
highlight-weathervane = The weathervane
highlight-weathervane-text = { $name } switched votes { $changes } times.

## In Discord

play-again = Talk it over, dead and living alike. To play again, press **Rematch**.
story-abridged = The story is too long for Discord, so here is the short version.
record-title = The game record
record-about = Every move of this game. Keep **{ $file }**, and whoever runs this bot can turn it back into the story and the picture.
record-full-story = The text file has the story in full.
