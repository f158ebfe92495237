## Your move

button-move = Tvoj ťah
button-clear-choice = Zrušiť voľbu
move-suspicion = Je to len tušenie: na hru nemá vplyv a až do konca zostane tajné.
move-later =
    { $turn ->
        [witch] Na rad prídeš po mafii. Potom ťukni na **Obnoviť**.
       *[mafia] Na rad prídeš, keď sa prebudí mafia. Potom ťukni na **Obnoviť**.
    }
highlight-hunch = Šiesty zmysel
highlight-hunch-text = { $names }: správne nočné tipy { $hits }/{ $nights }.

## Guesses

button-guess = Tipnúť si mafiu
button-guess-lock = Potvrdiť tip
menu-guess = Pridaj alebo odober meno…
guess-about =
    Kto patrí k mafii? { $count ->
        [one] Vyber jedno meno.
        [few] Vyber najviac { $count } mená.
       *[other] Vyber najviac { $count } mien.
    } Tip máš len jeden a až do konca zostane tajný. Čím viac hráčov je ešte v hre, tým má správny tip väčšiu cenu.
guess-before-watching = Najprv si tipni: kto sleduje noc, už nemôže.
guess-so-far = Zatiaľ máš: { $names }
guess-stands = Tvoj tip platí: { $names }. Ako dopadol, uvidíš po hre.
refused-guess-made = Svoj tip už máš.
refused-guess-playing = V tejto hre hráš, takže tipovať nemôžeš.
refused-guess-knows = Na tipovanie vieš o tejto hre priveľa. Až do konca sa len mlčky pozeraj.
refused-guess-full = Ďalšie tipy divákov sa už do tejto hry nezmestia (najviac { $limit }). Pozerať sa však môžeš ďalej.
refused-guess-outdated = Hra sa medzitým posunula. Skontroluj mená a potvrď tip znova.
guesses-title = Tipy z hľadiska
guesses-legend = Čím ťažšie by sa taký tip uhádol naslepo, tým vyššie je v poradí.
guesses-more = Ďalšie tipy: { $count }
guess-score =
    { $hits }/{ $named }{ $odds ->
        [0] { "" }
       *[other] { " " }(šanca naslepo 1 z { $odds })
    }
