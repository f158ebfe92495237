### The messages of ../debrief.ftl that a gentle table reads in other words.

story-legend = 🦹 marks the mafia
story-called-in-vain = Cattani was called, but was already out.
story-acted-gunman = The Cowboy rode after { $target }.
story-tie-broken = By letter, { $actor } broke the tie: { $target }.
story-idle-gunman = The Cowboy stayed at home.
story-idle-hunter = The Hunter left alone.
story-tie-left = The last captive, { $actor }, did not break the tie.
story-killed-gunman = The Cowboy rode off with { $name }.
story-killed-hunter = The Hunter took { $name } along.
story-killed =
    { $how ->
        [shot] { $by } carried { $name } off.
        [fire] { $name } fled from a stink bomb set off by { $by }.
        [ambush] { $name } called on { $by }, who was on alert, and was chased out of town.
        [blast] { $by } held on to { $name }, who had to leave too.
        [with-host] { $name } vanished too, as the guest of { $by }.
        [at-killers] { $name } spent the night with { $by }, and never came back.
        [hunter] { $by } took { $name } along.
        [duel] The challenge chased { $name } out of town.
        [heartbreak] { $name } left town for love.
       *[mafia] The mafia kidnapped { $name }.
    }
story-saved =
    { $fate ->
        [away] { $by } came for { $name }, who was not at home.
        [guarded] { $by } came for { $name }, but { $saviour } stepped in.
        [turned] { $by } came for { $name }, who talked the mafia round.
        [ready] { $by } came for { $name }, who was ready for it.
        [survived] { $name } slipped away from the kidnapper.
       *[other] { $by } came for { $name }, who was safe thanks to { $saviour }.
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
