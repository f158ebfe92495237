### The messages of ../computers.ftl that a gentle table reads in other words.

reason-victims-suspect =
    { $other } voted against { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }, and was kidnapped.
reason-unharmed =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } claimed to be Cattani, and was still here in the morning.
setting-skill-expert-about = They read the votes, bluff, and give up a partner
