### The story of what any role does. `$actor`, and mostly `$name`, come with the role in brackets.

story-deed = { $actor } · { $ability }: { $target }.
story-deed-alone = { $actor } · { $ability }.
story-unused = { $actor } · { $ability }: not used.
story-linked = { $actor } chose { $target } as lovers.
story-ignited = { $actor } struck a match.
story-blocked = A block stopped it.
story-swapped = After a swap, it reached { $target }.
story-answer = Result: { $answer }.
story-answer-nobody = nobody
story-answer-side =
    { $side ->
        [mafia] Result: mafia.
       *[town] Result: not mafia.
    }
story-answer-alike =
    { $number ->
        [1] Result: the same side.
       *[other] Result: different sides.
    }
story-answer-count = Mafiosi among them: { $number }.
story-random = It was a random answer.
story-framed = But { $name } had been framed.
story-misled = Appearances deceived: { $name }.
story-disguised = { $name } was shown another card: { $role }.
story-under-cover = { $name } was with the mafia, who did not know it.
story-vouched = { $name } was known to be honest from the start.
story-acquainted = These knew each other: { $names }.
story-grudge = { $name } wanted { $target } executed.
story-to-avenge = To avenge { $name }, the mafia got a second kill.
story-charmed = { $name } was charmed.
story-gift =
    { $gift ->
        [vest] { $name } was given a vest.
        [gun] { $name } was given a gun.
       *[question] { $name } was given a question.
    }
story-spotted = The mafia saw { $name } peeking.
story-converted = { $name } joined { $side }.
story-became =
    { $why ->
        [turned] { $name } went over to the mafia. New role: { $role }.
        [promoted] { $name } was promoted, and took up the vacant post.
       *[inherited] { $name } inherited a role: { $role }.
    }
story-revived = { $name } came back to life.
story-pardoned = { $name } was pardoned, and the town executed nobody.
