### Games that take days: their times, their shared night, typed votes and last wills.

setting-pace-daily = Daily pace
setting-pace-daily-about = a round a day, at fixed hours
setting-manners-shared-night = One shared night
setting-manners-shared-night-about = All roles act at once, and the mafia meet at the deal. Slow games have it anyway
setting-manners-mafia-talk = The mafia may talk by day
setting-manners-mafia-talk-about = Through DMs to the bot, once they have met
setting-rules-last-wills = Last wills
setting-rules-last-wills-about = What a player has written is shown when they are out of the game
form-lengths = Lengths of turns
form-hours = Hours and time zone
field-cattani = Cattani's turn
field-mafia = The mafia's turn, or a shared night
field-day = A day
field-debate = The shortest debate
field-runoff = A run-off
field-day-ends-at = The day ends at (empty: by its length)
field-night-ends-at = The night ends at (empty: by its length)
field-time-zone = Time zone, or its city
refused-not-a-length = { $field }: I cannot use “{ $typed }”, so nothing has changed. Type a length from 1 second to 7 days with its unit, such as 45 s, 10 min or 2 h.
refused-not-an-hour = { $field }: “{ $typed }” is no time of day, so nothing has changed. Type one such as 20:00.
refused-not-a-zone = I know no time zone “{ $typed }”, so nothing has changed. Type a large city or a name such as { $near }.

## The units that people type, without accents

unit-seconds = s sec secs second seconds
unit-minutes = m min mins minute minutes
unit-hours = h hr hrs hour hours
unit-days = d day days

## The rules

rules-shared-night = **At night** Cattani investigates one player and the mafia pick their target, all at once and by DM. The mafia know each other from the deal. Cattani is called even when out of the game, so nobody can tell.
rules-night-ends = The night ends at { $hour } ({ $zone }).
rules-day-ends = The day ends at { $hour } ({ $zone }).
rules-vote-until-the-hour = Vote on the ballot. A majority does not end the day early; the player with the most votes at its end is chosen.
rules-talk-by-day = I pass on what you DM me at any time: among mafiosi who have met, and among those who are out of the game.
rules-last-wills = What they have written under **My role** is shown as they go.

## The shared night

mafia-wake-too = **The mafia wake** too, and choose a victim.
moment-shared-night = Night { $round }.
night-reminder = The night will not last for ever. Everyone, look under **Your move**.
partners =
    { $count ->
        [0] You work alone.
       *[other] With you in the mafia: { $partners }.
    }
mafia-talk-always = 💬 Write here to talk, by day or by night.
mafia-talk-later = 💬 On every night you can write here to talk.
refused-chat-living-by-day = Nobody else reads this. I pass messages on only among those who are out of the game, and among mafiosi who have met. Talk to the town in { $channel }.
role-witch-card-shared =
    Each night you may watch over one player. The first time that the mafia come for that player, your one potion saves them.
    You win with the town.
ballot-watch-over = Your potion is used only if the mafia choose the same player.
known-watched-over = 🧪 The player you watched over: { $target }
potion-used = The mafia chose { $name }, and your potion has been used.
standoff-at-its-hour = **Stand-off:** the mafia are at least half of the players left.{ $tie ->
        [runoff] { " " }A tie decides nothing.
       *[other] { "" }
    }

## Typed votes, and the history of votes

command-vote = vote
command-vote-about = Vote for a player by name
option-vote-player-about = Pick a name from the list, or type it
vote-unclear = I am not sure who “{ $typed }” is, so your vote is as it was. Who do you mean?
refused-no-vote-now = The town is not voting just now. Whatever you may do at night is under **Your move**.
refused-no-vote-of-yours = You have no vote on this ballot.
refused-not-on-the-ballot = { $name } is not on this ballot, so your vote is as it was.
button-vote-history = History of votes
menu-vote-history = Another day…
history-no-votes = No votes.
history-withdrawn = vote withdrawn

## Last wills

button-will = My last will
will-label = Everyone reads it once you are out
will-saved = Saved. Everyone reads this once you are out of the game, and you can change it until then.
will-withdrawn = You leave nothing in writing.
will-of = { $name } left a last will:
refused-cannot-write-will = Only a player who is still in the game can write this, so nothing has been saved.
