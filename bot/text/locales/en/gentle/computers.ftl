### The messages of ../computers.ftl that a gentle table reads in other words.

remark-defend =
    { $n ->
        [0] Leave { $name } alone.
        [1] I don't think { $name } is mafia.
        [2] { $name } looks honest to me.
       *[3] We would regret sending { $name } away.
    }
remark-come-out =
    { $n ->
        [0] Cards on the table: **I am Cattani.**
        [1] It's time you knew. **I am Cattani.**
        [2] This may get me kidnapped, but **I am Cattani.**
       *[3] Listen, all of you. **I am Cattani.**
    }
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
