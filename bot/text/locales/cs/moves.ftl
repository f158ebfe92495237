## Your move

button-move = Tvůj tah
button-clear-choice = Zrušit volbu
move-suspicion = Je to jen tušení: na hru nemá vliv a až do konce zůstane tajné.
move-later =
    { $turn ->
        [witch] Na řadu přijdeš po mafii. Pak klepni na **Obnovit**.
       *[mafia] Na řadu přijdeš, až se probudí mafie. Pak klepni na **Obnovit**.
    }
highlight-hunch = Šestý smysl
highlight-hunch-text = { $names }: správné noční tipy { $hits }/{ $nights }.

## Guesses

button-guess = Tipnout mafii
button-guess-lock = Potvrdit tip
menu-guess = Přidej nebo odeber jméno…
guess-about =
    Kdo patří k mafii? { $count ->
        [one] Vyber jedno jméno.
        [few] Vyber nejvýš { $count } jména.
       *[other] Vyber nejvýš { $count } jmen.
    } Tip máš jen jeden a až do konce zůstane tajný. Čím víc hráčů je ještě ve hře, tím cennější je trefa.
guess-before-watching = Nejdřív tipuj: kdo sleduje noc, už nemůže.
guess-so-far = Zatím máš: { $names }
guess-stands = Tvůj tip platí: { $names }. Jak dopadl, uvidíš po hře.
refused-guess-made = Svůj tip už máš.
refused-guess-playing = V téhle hře hraješ, takže tipovat nemůžeš.
refused-guess-knows = Na tipování toho o téhle hře víš moc. Až do konce se jen mlčky dívej.
refused-guess-full = Další tipy diváků se už do téhle hry nevejdou (nejvýš { $limit }). Dívat se ale můžeš dál.
refused-guess-outdated = Hra se mezitím posunula. Zkontroluj jména a potvrď tip znovu.
guesses-title = Tipy z hlediště
guesses-legend = Čím hůř by se takový tip trefil naslepo, tím výš je v pořadí.
guesses-more = Další tipy: { $count }
guess-score =
    { $hits }/{ $named }{ $odds ->
        [0] { "" }
       *[other] { " " }(šance naslepo 1 z { $odds })
    }
