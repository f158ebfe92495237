### The picture of a game. Room is scarce: what is too long comes out smaller.

picture-place = Mafiáni · Palermo
picture-no-result = An unfinished game.
picture-players = { $count } players
picture-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
picture-end-only = only the last are shown
picture-seat = Player { $seat }
picture-role =
    { $role ->
        [cattani] Cattani
        [citizen] Citizen
        [gunman] Gunman
       *[other] { $name }
    }
picture-outcome = Outcome
picture-score = votes

## The legend

picture-how-to-read = By day, each row shows who that player voted for.
picture-how-to-read-night = By night, who they chose to kill, investigate, protect or block.
picture-token-citizen = honest
picture-token-mafioso = mafia
picture-token-cattani = Cattani
picture-sign-night = night
picture-sign-day = day
picture-sign-runoff = run-off
picture-sign-trial = trial
picture-sign-found = answer: mafia
picture-sign-cleared = answer: not mafia
picture-sign-murdered = murdered
picture-sign-executed = executed
picture-sign-shot-gunman = gunman’s shot
picture-sign-hunted = hunter’s shot
picture-sign-heartbreak = broken heart
picture-sign-protected-doctor = doctor’s care
picture-sign-potion-witch = witch’s rescue
picture-sign-survived = survived an attack
picture-sign-love = Cupid’s lovers
picture-sign-hexed-seeress = vote blocked
picture-sign-voteless = may not vote
picture-sign-double = mayor’s two votes
picture-sign-guilty = guilty
picture-sign-innocent = not guilty
picture-sign-nobody = nobody
picture-sign-tie = tie
picture-sign-lot = by lot
picture-sign-last-victim = last victim’s choice
picture-sign-winner = winner
picture-sign-computer = computer
picture-sign-substitute = substitute joins
picture-by = by the { $role }
picture-sign-shot = attacked at night
picture-sign-burnt = fire
picture-sign-ambushed = ran into an alert
picture-sign-blast = explosion
picture-sign-lodged = fatal night away
picture-sign-duel = duel
picture-sign-stopped = was blocked
picture-sign-diverted = diverted by a swap
picture-sign-pardoned = pardoned
picture-sign-changed = new role or side
picture-sign-returned = back in the game

## The alt text

picture-alt = A chart of a game of Mafiáni for { $players } players, with their roles, night moves and votes.
picture-alt-cattani = Cattani: { $name }.
picture-alt-mafia = Mafia: { $names }.
picture-alt-side = Also playing, as { $side }: { $names }.
picture-alt-changed = { $name }, from then on { $role }.
picture-alt-when =
    { $when ->
        [night] Night
       *[day] Day
    } { $round }:
picture-alt-death = { $name } ({ $role }), { $cause }.
picture-alt-alive = Alive at the end: { $names }.
