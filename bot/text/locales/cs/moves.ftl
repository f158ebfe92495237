## Your move

button-move = Tvůj tah
move-suspicion = Na hru to nemá vliv a až do konce to zůstane tajné. Pak se ukáže, kdo měl správné tušení.
move-later =
    { $turn ->
        [witch] Na řadu přijdeš po mafii. Pak klepni na **Obnovit**.
       *[mafia] Na řadu přijdeš, až se probudí mafie. Pak klepni na **Obnovit**.
    }
highlight-hunch = Šestý smysl
highlight-hunch-text = { $names }: trefená noční podezření { $hits }/{ $nights }.
