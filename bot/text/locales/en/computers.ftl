### Computer players: the bare words for each remark and reason, their setting, and their part of the debrief.
### The bare words are said only when an evening has used up characters.ftl, remarks.ftl and reasons.ftl.

remark-accuse = I suspect { $name }.
remark-agree = I suspect { $name } too.
remark-defend = I don't think { $name } is mafia.
remark-plead = I am not mafia, { $name }.
remark-believe = I believe { $name }.
remark-doubt = I don't believe { $name }.
remark-come-out = **I am Cattani.**
remark-report = I have more findings.
remark-tip = I have a finding.
remark-found-mafia = **{ $name } is mafia.**
remark-found-honest = Not mafia: { $names }.
remark-reconsider = I have changed my mind: { $name }.
remark-explain = Why { $name }?
remark-explain-hunch = { $name } was a hunch.
remark-no-vote = I have no vote to explain.
remark-stand-by = I stand by what I said.
remark-no-claim = I claim nothing.
remark-promise = I will vote against { $name }.
remark-refuse = I will not vote against { $name }.
remark-would-kill = I would choose { $name }.
remark-suspect-cattani = I think { $name } is Cattani.
remark-no-cattani = I don't know who Cattani is.
remark-follow = Choose, and I will follow.

reason-hunch = It is a hunch.
reason-voted-honest =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } voted against { $times ->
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
