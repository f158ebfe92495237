### Computer players: their remarks, their setting, and their part of the debrief.
### $n picks a wording. A reason states a public fact about $name, and must say no more than that fact.

remark-accuse-hothead =
    { $n ->
        [0] { $name } is mafia, I'd bet my hat on it!
        [1] Why is { $name } still walking free?
        [2] Enough talk. I say { $name }!
       *[3] { $name } is only playing innocent!
    }
remark-accuse-thinker =
    { $n ->
        [0] On balance, I suspect { $name }.
        [1] I keep coming back to { $name }.
        [2] My best guess is { $name }.
       *[3] Let's take a closer look at { $name }.
    }
remark-accuse-follower =
    { $n ->
        [0] I may be wrong, but what about { $name }?
        [1] I have a bad feeling about { $name }.
        [2] Is it just me, or is { $name } a little off?
       *[3] No offence, but I'm leaning towards { $name }.
    }
remark-agree =
    { $n ->
        [0] Agreed: { $name }.
        [1] I was about to say { $name } myself.
        [2] { $name }? Count me in.
       *[3] I have no better name than { $name }.
    }
remark-defend =
    { $n ->
        [0] Leave { $name } alone.
        [1] I don't think { $name } is mafia.
        [2] { $name } looks honest to me.
       *[3] We would regret executing { $name }.
    }
remark-plead =
    { $n ->
        [0] You have the wrong one, { $name }.
        [1] Me, { $name }? I'm on your side.
        [2] Think again, { $name }.
       *[3] You're doing the mafia's work for them, { $name }.
    }
remark-believe =
    { $n ->
        [0] I believe { $name }.
        [1] What { $name } says rings true.
        [2] { $name } has my trust.
       *[3] We should listen to { $name }.
    }
remark-doubt =
    { $n ->
        [0] I don't believe { $name }.
        [1] { $name } is telling us tales.
        [2] Anyone could say what { $name } says.
       *[3] I wouldn't take { $name } at { GENDER($name) ->
                [he] his
                [she] her
               *[other] their
            } word.
    }
remark-come-out =
    { $n ->
        [0] Cards on the table: **I am Cattani.**
        [1] It's time you knew. **I am Cattani.**
        [2] This may cost me my life, but **I am Cattani.**
       *[3] Listen, all of you. **I am Cattani.**
    }
remark-report =
    { $n ->
        [0] Cattani again, with news.
        [1] My inquiries go on.
        [2] Here is the commissioner's report.
       *[3] I haven't been idle at night.
    }
remark-tip =
    { $n ->
        [0] I learnt something in the night.
        [1] Don't ask me how I know.
        [2] I have my sources.
       *[3] The night was not wasted.
    }
remark-found-mafia = **{ $name } is mafia.**
remark-found-honest = Not mafia: { $names }.

# Any of these may follow any accusation, the hothead's too, so none takes it back.
reason-hunch =
    { $n ->
        [0] I can feel it in my bones.
        [1] Something tells me I'm on the right track.
        [2] Call it instinct.
       *[3] I'm going with my gut.
    }
reason-voted-honest =
    { $n ->
        [0] { GENDER($name) ->
                [he] He
                [she] She
               *[other] They
            } voted against
       *[1] Look at the record: { GENDER($name) ->
                [he] he
                [she] she
               *[other] they
            } went after
    } { $times ->
        [one] an honest player
       *[other] { $times } honest players
    }.
reason-spared-mafioso =
    When we caught the mafioso { $other }, { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } voted for somebody else.
reason-voted-alike =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } voted the same way as the mafioso { $other }{ $times ->
        [one] {""}
        [2] , twice
       *[other] , { $times } times
    }.
reason-victims-suspect =
    { $other } voted against { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }, and was murdered.
reason-caught-out =
    What { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } claimed about { $other } was false.
reason-proved-right =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } called { $other } mafia, and that was right.
reason-found = I stand by what I found.
reason-named = { $other } says that { $name } is mafia.
reason-cleared = { $other } vouches for { $name }.
reason-rival = { $other } claims to be Cattani too, and there is only one.
reason-unharmed =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } claimed to be Cattani, and lived through the night.
reason-uncontested = Nobody else claims to be Cattani.
reason-voted-mafioso =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } voted against the mafioso { $other }.
reason-mafias-target =
    The mafioso { $other } voted against { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }.
reason-names-me =
    { GENDER($name) ->
        [he] He calls
        [she] She calls
       *[other] They call
    } me mafia.
reason-votes-for-me =
    { GENDER($name) ->
        [he] He is
        [she] She is
       *[other] They are
    } voting against me.
reason-seconded = { $other } is voting that way too.

# The same, when the speaker is talking about themselves.
own-reason-proved-right = I called { $other } mafia, and I was right.
own-reason-cleared = { $other } vouches for me.
own-reason-uncontested = Nobody else claims to be Cattani.
own-reason-voted-mafioso = I voted against the mafioso { $other }.
own-reason-mafias-target = The mafioso { $other } voted against me.

page-computers = Story and computers
setting-skill = How well the computers play
setting-skill-expert = Expert computers
setting-skill-expert-about = They read the votes, bluff, and sacrifice a partner
setting-skill-beginner = Beginner computers
setting-skill-beginner-about = They often vote on a whim, and their mafiosi never bluff

story-suspected =
    { $taken ->
        [cattani] { $name } was taken for Cattani by:
       *[mafia] { $name } was the chief suspect of:
    }
story-percent = ({ $percent }%)
