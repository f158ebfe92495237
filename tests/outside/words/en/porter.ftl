role-porter = Porter
role-porter-short = Protects one player each night, and learns who visited them
role-porter-card =
    Each night you mind another player's door. They are protected, and you learn who came.
    You win with the town.
ability-mind-door = Door duty
ballot-mind-door = Night { $round }. Whose door do you mind?
ballot-mind-door-about = They are protected, and at dawn you learn who visited them.
