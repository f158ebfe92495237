### Seasons and achievements.

command-season = season
command-season-about = The season's table. A server manager starts and ends seasons here
season-title = The season
no-season = This server has had no season yet. A server manager can start one here.
season-rule = In every finished game of at least { $people } people, a win is worth { $win } points and a loss { $stay }, unless you left early.
season-since = since { $date }
season-empty = No game has counted yet.
season-score = **{ $points }** { $points ->
        [one] point
       *[other] points
    } · won { $wins } of { $games }
season-so-far = The table so far
season-final = The final table
season-example = Winter 2027
season-end-question = End the season “{ $name }”? Its table stays, but no further game will count for it.
season-exported = The table of “{ $name }”, for a spreadsheet.
field-season = Name of the season
menu-season = Another season…
button-begin-season = Start a season
button-end-season = End the season
button-post-season = Post it here
button-export-season = Export as CSV
column-place = Place
column-player = Player
column-points = Points
column-games = Games
column-wins = Wins
refused-season-manager-only = Only a server manager can start or end a season.
refused-season-name = A season needs a name with a letter or a digit, of at most { $limit } characters.
refused-season-running = The season “{ $name }” is still running. End it first.
refused-season-twin = This server has had a season called “{ $name }”. Please choose another name.
refused-too-many-seasons = A server can have { $limit } seasons.
refused-post-after-the-game = A game is running in this channel. Post the table after it, or in another channel.
refused-too-many-posts = The table can be posted in a channel { $limit } times in { $minutes } minutes.
refused-cannot-post = I could not post in this channel. I need View Channel, Send Messages and Embed Links here.

## Achievements. Their words suit every tone.

command-achievements = achievements
command-achievements-about = The achievements that you, or another player, have earned on this server
achievements-title = Achievements
achievements-count = **{ $name }**: { $count } of { $of }
achievement-first-hunch = First hunch
achievement-first-hunch-about = As Cattani, find a mafioso on the first night.
achievement-bloodhound = Keen nose
achievement-bloodhound-about = As Cattani, find two mafiosi.
achievement-case-closed = Case closed
achievement-case-closed-about = As Cattani, stay in the game and win.
achievement-sharp-eye = Sharp eye
achievement-sharp-eye-about = For the town, vote on three days or more, and only for mafiosi.
achievement-sixth-sense = Sixth sense
achievement-sixth-sense-about = Suspect a mafioso on two nights, without being Cattani.
achievement-first-stone = First stone
achievement-first-stone-about = Be the first of three or more who vote a mafioso out.
achievement-lone-voice = Lone voice
achievement-lone-voice-about = Vote alone for a mafioso while the town picks somebody honest.
achievement-clean-hands = Clean hands
achievement-clean-hands-about = Win by voting out two mafiosi or more, and nobody else.
achievement-martyr = No hard feelings
achievement-martyr-about = Be voted out by your own town, and win with it.
achievement-early-night = Early night
achievement-early-night-about = Go out of the game on the first night.
achievement-decoy = Decoy
achievement-decoy-about = Pose as Cattani for the town, and go out at night before he does.
achievement-last-stand = By a whisker
achievement-last-stand-about = Win for the town as one of the last two in the game.
achievement-close-shave = Close shave
achievement-close-shave-about = Come through a run-off, and stay in the game to the end.
achievement-guardian = Guardian angel
achievement-guardian-about = Save the player whom the mafia chose.
achievement-untouchable = Above suspicion
achievement-untouchable-about = Win as a mafioso after two days or more with no vote standing on you.
achievement-lone-wolf = Lone wolf
achievement-lone-wolf-about = Win for the mafia after losing every partner.
achievement-family-business = Family business
achievement-family-business-about = Win with a mafia of two or more that has lost nobody.
achievement-judas = Nothing personal
achievement-judas-about = As a mafioso, vote a partner out, and win.
achievement-impostor = False badge
achievement-impostor-about = As a mafioso, claim to be Cattani, and win.
achievement-case-dropped = Case dropped
achievement-case-dropped-about = As a mafioso, pick Cattani on the night that he goes out.
achievement-last-laugh = Last laugh
achievement-last-laugh-about = Win as the jester.
achievement-true-love = Against all odds
achievement-true-love-about = Win as one of two lovers from opposite sides.
