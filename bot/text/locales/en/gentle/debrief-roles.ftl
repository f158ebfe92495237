### The messages of ../debrief-roles.ftl that a gentle table reads in other words.

story-ignited = { $actor } set off the stink bombs.
story-grudge = { $name } wanted { $target } sent away.
story-to-avenge = To make up for { $name }, the mafia got a second kidnapping.
story-gift =
    { $gift ->
        [vest] { $name } was given a lucky charm.
        [gun] { $name } was given a lasso.
       *[question] { $name } was given a question.
    }
story-revived = { $name } came back to town.
story-pardoned = { $name } was pardoned, and the town sent nobody away.
