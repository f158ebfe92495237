### The facts that computers give as reasons. Each follows a remark about $name, and says no more than its fact.
### An own-reason is about the speaker. The messages said-… are parts of the others.

said-mafioso = the mafioso { $other }
said-honest =
    { $times ->
        [one] an honest player
        [2] two honest players
       *[other] { $times } honest players
    }
said-times =
    { $times ->
        [one] {""}
        [2] , twice
       *[other] , { $times } times
    }

reason-voted-honest-1 =
    Look at the record: { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } went after { said-honest }.
reason-voted-honest-2 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } used { GENDER($name) ->
        [he] his
        [she] her
       *[other] their
    } vote against { said-honest }.
reason-voted-honest-3 =
    { GENDER($name) ->
        [he] His
        [she] Her
       *[other] Their
    } hand went up against { said-honest }.
reason-voted-honest-4 =
    I haven't forgotten { GENDER($name) ->
        [he] his
        [she] her
       *[other] their
    } voting against { said-honest }.
reason-voted-honest-5 = Who voted against { said-honest }, eh?
reason-voted-honest-6 =
    { GENDER($name) ->
        [he] His
        [she] Her
       *[other] Their
    } votes have landed on { said-honest }.
reason-voted-honest-7 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } pointed the finger at { said-honest }.
reason-voted-honest-8 = Voting against { said-honest } is no recommendation.
reason-voted-honest-9 =
    The ballots show { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } against { said-honest }.
reason-voted-honest-10 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } wanted to be rid of { said-honest }.
reason-voted-honest-11 =
    Let { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } explain voting against { said-honest }.
reason-voted-honest-12 =
    It suits the mafia nicely that { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } voted against { said-honest }.
reason-voted-honest-13 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } picked on { said-honest }, as we now know.
reason-voted-honest-14 = Was it only bad luck, voting against { said-honest }?
reason-voted-honest-15 =
    { GENDER($name) ->
        [he] His
        [she] Her
       *[other] Their
    } score so far includes { said-honest }.
reason-voted-honest-16 =
    I go by votes, and { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } went against { said-honest }.
reason-voted-honest-17 = A vote against { said-honest } leaves a stain.
reason-voted-honest-18 =
    Talk is cheap, but { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } voted against { said-honest }.
reason-voted-honest-19 =
    We have seen { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } turn on { said-honest }.
reason-voted-honest-20 =
    It sticks in my throat that { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } voted against { said-honest }.

reason-spared-mafioso-1 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } had a chance to vote against the mafioso { $other }, and passed it up.
reason-spared-mafioso-2 =
    Not one finger did { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } lift against the mafioso { $other }.
reason-spared-mafioso-3 =
    The town wanted the mafioso { $other }, and { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } wanted somebody else.
reason-spared-mafioso-4 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } went easy on { said-mafioso } when it counted.
reason-spared-mafioso-5 =
    Where was { GENDER($name) ->
        [he] his
        [she] her
       *[other] their
    } hand when we voted out the mafioso { $other }?
reason-spared-mafioso-6 = I noticed who didn't vote against { said-mafioso }.
reason-spared-mafioso-7 =
    The day we caught the mafioso { $other }, { GENDER($name) ->
        [he] his
        [she] her
       *[other] their
    } vote went elsewhere.
reason-spared-mafioso-8 =
    We got { said-mafioso } with no help from { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }.
reason-spared-mafioso-9 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } looked the other way when the mafioso { $other } was condemned.
reason-spared-mafioso-10 =
    Why did { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } vote for somebody else when we had { said-mafioso }?
reason-spared-mafioso-11 =
    If it had been up to { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }, the mafioso { $other } would have walked.
reason-spared-mafioso-12 =
    { GENDER($name) ->
        [he] His
        [she] Her
       *[other] Their
    } vote is missing from those that sank { said-mafioso }.

reason-voted-alike-1 =
    { GENDER($name) ->
        [he] His
        [she] Her
       *[other] Their
    } choice was also the choice of { said-mafioso }{ said-times }.
reason-voted-alike-2 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } pulled the same way as { said-mafioso }{ said-times }.
reason-voted-alike-3 =
    I saw { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } vote just like { said-mafioso }{ said-times }.
reason-voted-alike-4 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } and { said-mafioso } voted as one{ said-times }.
reason-voted-alike-5 =
    { GENDER($name) ->
        [he] His
        [she] Her
       *[other] Their
    } vote matched that of { said-mafioso }{ said-times }.
reason-voted-alike-6 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } raised a hand together with { said-mafioso }{ said-times }.
reason-voted-alike-7 =
    Funny how { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } picked the same name as { said-mafioso }{ said-times }.
reason-voted-alike-8 =
    At the ballot { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } kept step with { said-mafioso }{ said-times }.
reason-voted-alike-9 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } sang from the same sheet as { said-mafioso }{ said-times }.
reason-voted-alike-10 =
    Birds of a feather: { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } voted with { said-mafioso }{ said-times }.
reason-voted-alike-11 =
    Lay { GENDER($name) ->
        [he] his
        [she] her
       *[other] their
    } votes beside those of { said-mafioso }, and they meet{ said-times }.

reason-victims-suspect-1 =
    { $other } voted against { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }, and was taken in the night.
reason-victims-suspect-2 =
    The last vote that { $other } ever cast was against { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }.
reason-victims-suspect-3 =
    { $other } suspected { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }, and look how that ended.
reason-victims-suspect-4 =
    It's handy for { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } that { $other } can no longer vote that way.
reason-victims-suspect-5 =
    We lost { $other } in the night, after a vote against { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }.
reason-victims-suspect-6 = I'm picking up the trail where { $other } had to leave it.

reason-caught-out-1 =
    We know what { $other } was, and it isn't what { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } said.
reason-caught-out-2 = That story about { $other } fell apart.
reason-caught-out-3 = After { $other }, why believe another word?
reason-caught-out-4 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } misled us about { $other }.
reason-caught-out-5 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } got { $other } wrong, and we all saw it.
reason-caught-out-6 =
    { GENDER($name) ->
        [he] His
        [she] Her
       *[other] Their
    } word on { $other } turned out to be worthless.
reason-caught-out-7 =
    Remember what { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } told us about { $other }? False.
reason-caught-out-8 =
    The truth about { $other } was not what { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } claimed.
reason-caught-out-9 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } tripped up over { $other }.
reason-caught-out-10 = One false claim, about { $other }, is enough for me.

reason-proved-right-1 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } told us that { $other } was mafia, and so it proved.
reason-proved-right-2 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } had { $other } right.
reason-proved-right-3 = Who warned us about { $other }, after all?
reason-proved-right-4 =
    { GENDER($name) ->
        [he] His
        [she] Her
       *[other] Their
    } word on { $other } came true.
reason-proved-right-5 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } named { $other } before we knew.
reason-proved-right-6 = That call on { $other } was a bull's-eye.

reason-found-1 = I told you what I found.
reason-found-2 = My finding hasn't changed.
reason-found-3 = I have put it on record, and it stays there.
reason-found-4 = This is the mafioso that I reported.
reason-found-5 = I said mafia, and I meant it.
reason-found-6 = How often must I repeat my finding?

reason-named-1 = { $other } didn't mince words: mafia.
reason-named-2 = I didn't make it up, { $other } said it.
reason-named-3 =
    { $other } has accused { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } before the whole town.
reason-named-4 = Have you forgotten what { $other } told us?
reason-named-5 = We have a witness, and it's { $other }.
reason-named-6 = { $other } has staked a reputation on it.
reason-named-7 =
    { $other } calls { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } mafia.
reason-named-8 = You heard { $other }: mafia.
reason-named-9 = According to { $other }, that's one of the mafia.
reason-named-10 =
    { $other } has put { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } on record as mafia.
reason-named-11 = I'm going by what { $other } reports.
reason-named-12 = The charge comes from { $other }.
reason-named-13 =
    { $other } has named { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }, and I can't ignore that.
reason-named-14 = If { $other } is right, there's our mafioso.
reason-named-15 = Ask { $other }, who says so outright.
reason-named-16 = There's the claim by { $other } to answer.

reason-cleared-1 = I'm relying on what { $other } has testified.
reason-cleared-2 =
    { $other } has ruled { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } out as mafia.
reason-cleared-3 = There's a good word from { $other } on record.
reason-cleared-4 =
    { $other } says that { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } can be trusted.
reason-cleared-5 =
    { $other } has cleared { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }.
reason-cleared-6 = { $other } will tell you the same.
reason-cleared-7 = Not mafia, according to { $other }.
reason-cleared-8 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } got a clean sheet from { $other }.
reason-cleared-9 =
    { $other } speaks for { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }, on the record.

reason-rival-1 = { $other } says “I am Cattani” too, and they can't both be.
reason-rival-2 = Counting { $other }, that's one Cattani too many.
reason-rival-3 = { $other } lays claim to the same badge.
reason-rival-4 = Palermo has one commissioner, and { $other } wants the job too.
reason-rival-5 = If { $other } is Cattani, this one isn't.
reason-rival-6 = We have also heard “Cattani” from { $other }.

reason-unharmed-1 =
    A declared Cattani, and the mafia left { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } alone all night?
reason-unharmed-2 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } came out as Cattani, and still got to breakfast.
reason-unharmed-3 =
    A night has passed since { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } said “Cattani”, and here { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } { GENDER($name) ->
        [he] is
        [she] is
       *[other] are
    }.
reason-unharmed-4 = Odd that a known Cattani should see the morning.
reason-unharmed-5 =
    For a Cattani in plain sight, { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } had a very safe night.
reason-unharmed-6 = Why is a self-declared Cattani still with us after the night?

reason-uncontested-1 = No other Cattani is on record.
reason-uncontested-2 = The record shows only one claim to the badge.
reason-uncontested-3 = I have heard no rival for the name of Cattani.
reason-uncontested-4 = If there's another Cattani, let them put it on record.
reason-uncontested-5 = So far it's the only Cattani that I know of.
reason-uncontested-6 = No counter-claim has reached me.
reason-uncontested-7 = One town, one Cattani on record.
reason-uncontested-8 = I count just one Cattani.
reason-uncontested-9 = The badge has no other taker on record.
reason-uncontested-10 = I'm still waiting for a second Cattani to turn up.
reason-uncontested-11 = On the list of Cattanis there's a single name.
reason-uncontested-12 =
    As commissioner, { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } { GENDER($name) ->
        [he] has
        [she] has
       *[other] have
    } no competition that I know of.
reason-uncontested-13 = Nobody has entered a rival claim.
reason-uncontested-14 = I see no queue of commissioners.

reason-voted-mafioso-1 =
    Give { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } credit for voting against { said-mafioso }.
reason-voted-mafioso-2 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } stood on the right side against the mafioso { $other }.
reason-voted-mafioso-3 =
    The record has { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } voting against the mafioso { $other }.
reason-voted-mafioso-4 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } went after the mafioso { $other }.
reason-voted-mafioso-5 =
    { GENDER($name) ->
        [he] His
        [she] Her
       *[other] Their
    } hand went up against { said-mafioso }.
reason-voted-mafioso-6 = Would a partner have voted against { said-mafioso }?
reason-voted-mafioso-7 =
    That vote against { said-mafioso } speaks for { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }.
reason-voted-mafioso-8 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } picked out { said-mafioso } at the ballot.
reason-voted-mafioso-9 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } did the mafioso { $other } no favours with that vote.

reason-mafias-target-1 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } had { said-mafioso } voting against { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }.
reason-mafias-target-2 =
    It was { said-mafioso } who wanted { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    } out.
reason-mafias-target-3 = Why would { said-mafioso } vote against a partner?
reason-mafias-target-4 = Being voted against by { said-mafioso } is a good reference.
reason-mafias-target-5 =
    Remember that { said-mafioso } went after { GENDER($name) ->
        [he] him
        [she] her
       *[other] them
    }.

reason-names-me-1 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } called me mafia, of all people.
reason-names-me-2 =
    { GENDER($name) ->
        [he] His
        [she] Her
       *[other] Their
    } story makes me mafia, and I know better.
reason-names-me-3 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } put me on record as mafia.
reason-names-me-4 = Whoever calls me mafia has some explaining to do.
reason-names-me-5 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } pinned the mafia on me.
reason-names-me-6 =
    That claim about me is where { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } went wrong.

reason-votes-for-me-1 =
    Somebody wants me gone, and { GENDER($name) ->
        [he] his
        [she] her
       *[other] their
    } vote says who.
reason-votes-for-me-2 =
    I'm the one { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } chose to vote against.
reason-votes-for-me-3 = That vote against me didn't go unnoticed.
reason-votes-for-me-4 = Why else would anybody vote against me?
reason-votes-for-me-5 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } put my name on the ballot.
reason-votes-for-me-6 =
    { GENDER($name) ->
        [he] His
        [she] Her
       *[other] Their
    } vote is on me.
reason-votes-for-me-7 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } { GENDER($name) ->
        [he] wants
        [she] wants
       *[other] want
    } me out, and I take that personally.
reason-votes-for-me-8 =
    Look whom { GENDER($name) ->
        [he] he
        [she] she
       *[other] they
    } voted against: me!
reason-votes-for-me-9 = A vote against me does the town no good.
reason-votes-for-me-10 =
    { GENDER($name) ->
        [he] He
        [she] She
       *[other] They
    } picked me, of all the names on the ballot.
reason-votes-for-me-11 =
    I can see { GENDER($name) ->
        [he] his
        [she] her
       *[other] their
    } hand up against me.
reason-votes-for-me-12 = Vote against me, and I start to wonder why.
reason-votes-for-me-13 = I'm returning the compliment of that vote.

reason-seconded-1 = { $other } has pointed the way.
reason-seconded-2 = I see that { $other } is there already.
reason-seconded-3 = If it's good enough for { $other }, it's good enough for me.
reason-seconded-4 = It's no lone vote, { $other } has cast one too.
reason-seconded-5 = { $other } is pushing the same way.
reason-seconded-6 = Better to pull with { $other } than to pull alone.
reason-seconded-7 = The tally shows { $other } on the same name.
reason-seconded-8 = { $other } and I seem to agree.
reason-seconded-9 = { $other } has voted that way already.
reason-seconded-10 = I'm with { $other } on this.
reason-seconded-11 = That's where { $other } has put a vote.
reason-seconded-12 = { $other } got there before me.
reason-seconded-13 = I won't leave { $other } to vote alone.
reason-seconded-14 = With { $other }, that makes at least two of us.
reason-seconded-15 = { $other } leads, and I follow.
reason-seconded-16 = { $other } has a hand up for the same name.
reason-seconded-17 = My vote does more good where { $other } has one already.
reason-seconded-18 = Just look at how { $other } is voting.
reason-seconded-19 = { $other } has made the same choice.
reason-seconded-20 = I'm in good company with { $other }.
reason-seconded-21 = { $other } thinks so too, going by the ballot.
reason-seconded-22 = { $other } has a vote there, and I'm adding mine.

own-reason-proved-right-1 = Who told you that { $other } was mafia?
own-reason-proved-right-2 = I gave you { $other }, remember.
own-reason-proved-right-3 = My word on { $other } came true.
own-reason-proved-right-4 = Is this my thanks for naming { $other }?

own-reason-cleared-1 = Ask { $other }, who has cleared me.
own-reason-cleared-2 = { $other } says that I'm not mafia.
own-reason-cleared-3 = { $other } is my witness.
own-reason-cleared-4 = { $other } gave me a clean sheet.
own-reason-cleared-5 = Did nobody hear { $other } speak for me?

own-reason-uncontested-1 = I'm the only Cattani on record.
own-reason-uncontested-2 = Do you see another Cattani?
own-reason-uncontested-3 = Nobody has entered a claim to my badge.
own-reason-uncontested-4 = If I'm not Cattani, who is?
own-reason-uncontested-5 = I know of no rival for the commissioner's chair.

own-reason-voted-mafioso-1 = My ballot said { $other }, and that was mafia.
own-reason-voted-mafioso-2 = A fine mafioso I'd be, voting against { said-mafioso }!
own-reason-voted-mafioso-3 = Judge me by my vote against { said-mafioso }.
own-reason-voted-mafioso-4 = I did my bit against the mafioso { $other }.
own-reason-voted-mafioso-5 = I have voted against the mafia: think of { $other }.
own-reason-voted-mafioso-6 = I showed my colours against { said-mafioso }.
own-reason-voted-mafioso-7 = My hand went up against { said-mafioso }.
own-reason-voted-mafioso-8 = Would I have voted against the mafioso { $other } if we were partners?
own-reason-voted-mafioso-9 = Check who voted against { said-mafioso }.
own-reason-voted-mafioso-10 = I went after { said-mafioso }, in case you've forgotten.
own-reason-voted-mafioso-11 = My vote against { said-mafioso } is there for all to see.
own-reason-voted-mafioso-12 = I was no friend to the mafioso { $other } at the ballot.
own-reason-voted-mafioso-13 = I picked out { said-mafioso }, didn't I?
own-reason-voted-mafioso-14 = Does my vote against { said-mafioso } count for nothing?

own-reason-mafias-target-1 = It was { said-mafioso } who wanted me out.
own-reason-mafias-target-2 = Why would { said-mafioso } vote against me if we were partners?
own-reason-mafias-target-3 = I had { said-mafioso } voting against me, remember.
own-reason-mafias-target-4 = You're taking up where { said-mafioso } left off.
own-reason-mafias-target-5 = Having { said-mafioso } vote against me is my best reference.
