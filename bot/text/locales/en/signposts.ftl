### What leads the reader back to a ballot, and on from the ending.

## The compact count

count-heading = **Day { $round }{ $question ->
        [runoff] , run-off
        [try] , trial
       *[other] { "" }
    }.** [Go to the ballot]({ $link })
count-others = and { $count } more
to-the-runoff = It is a tie. **[Vote again in the run-off]({ $link })**
runoff-call = It is a tie. Vote again!

## The narrator's clock

time-span = **{ $length }**, until { $end }

## In place of a private panel's countdown

panel-outdated = This is how things stood earlier.

## The ending

to-the-story = [How it happened]({ $link }): the highlights and the whole story
ending-recap = The game is over. [The result, and who was who]({ $ending }) · [How it happened]({ $story })
ending-mafia = The mafia: { $names }

## Pins

permission-name-pin-messages = Pin Messages
permission-pin-messages = **Pin Messages**, to pin a ballot when chat pushes it away
cure-too-many-pins = The channel has as many pins as Discord allows, so ballots are not pinned there. Unpin some.
