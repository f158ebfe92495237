### The messages of ../debrief.ftl that a gentle table reads in other words.

story-legend = 🦹 marks the mafia
story-called-in-vain = Cattani was called, but was already out.
story-acted =
    { $question ->
        [protect] The Doctor protected { $target }.
        [save] The Witch gave the potion to { $target }.
        [hex] The Vote Blocker stopped { $target } from voting.
        [shoot] The Cowboy rode after { $target }.
        [break-tie] By letter, { $actor } broke the tie: { $target }.
       *[other] { $actor } chose { $target }.
    }
story-idle =
    { $question ->
        [ask] Cattani investigated nobody.
        [protect] The Doctor protected nobody.
        [save] The Witch kept the potion.
        [hex] The Vote Blocker blocked nobody.
        [shoot] The Cowboy stayed at home.
        [avenge] The Hunter left alone.
        [break-tie] The last captive, { $actor }, did not break the tie.
        [first-lover] Cupid linked no lovers.
        [second-lover] Cupid linked no lovers.
       *[other] { $actor } chose nobody.
    }
story-killed =
    { $by ->
        [gunman] The Cowboy rode off with { $name }.
        [hunter] The Hunter took { $name } along.
        [heartbreak] { $name } left town for love.
        [mafia] The mafia kidnapped { $name }.
       *[other] { $name } vanished in the night.
    }
story-saved =
    { $by ->
        [doctor] The Doctor saved { $name }.
        [witch] The Witch saved { $name }.
        [survivor] { $name } slipped away from the kidnapper.
       *[other] { $name } was saved.
    }
story-no-victim = The mafia kidnapped nobody.
story-executed = The town sent { $name } away.
story-reprieve =
    { $reason ->
        [no-votes] With no votes, the town sent nobody away.
        [acquitted] Not guilty: the town sent nobody away.
        [spared] The town chose to send nobody away.
       *[tie] A tie: the town sent nobody away.
    }
highlight-vote-text = On day { $round }, { $voter } cast the vote that sent { $executed } out of town. It ended { $score }.
highlight-dead-cattani-text =
    { $name } had been out since { $when ->
        [day] day
       *[night] night
    } { $round }.{ $calls ->
        [0] { "" }
        [one] { " " }I knocked at an empty house once more.
       *[other] { " " }I knocked at an empty house { $calls } more times.
    }{ $grave }
highlight-grave =
    { GENDER($holder) ->
        [he] He
        [she] She
       *[other] They
    } left without telling one name: { $name }.
highlight-cattani-text =
    { $name } was in the game all along, and with { $questions ->
        [one] one question
       *[other] { $questions } questions
    } found { $found ->
        [0] no mafioso
        [one] one mafioso
       *[other] { $found } mafiosi
    }.
highlight-betrayal-text = On day { $round }, { $traitor } helped to send away a fellow mafioso, { $executed }.
play-again = Everyone is back home, so talk it over. To play again, press **Rematch**.
