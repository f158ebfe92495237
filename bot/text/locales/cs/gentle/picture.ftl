### Zprávy z ../picture.ftl, které u stolu s mírným příběhem znějí jinak.

picture-role =
    { $role ->
        [cattani] Cattani
        [citizen] { GENDER($holder) ->
                [she] občanka
               *[other] občan
            }
        [gunman] { GENDER($holder) ->
                [she] kovbojka
               *[other] kovboj
            }
       *[other] { $name }
    }
picture-how-to-read = Ve dne je v řádku hráče ten, koho chce vykázat z města.
picture-how-to-read-night = V noci ten, koho chce unést, prověřit, ochránit nebo zaklít.
picture-sign-murdered = únos
picture-sign-executed = vykázání
picture-sign-shot-gunman = kovbojův úlovek
picture-sign-hunted = odchod s lovcem
picture-sign-heartbreak = odchod za láskou
picture-sign-survived = nezdařený únos
picture-sign-last-victim = dopis uneseného
picture-sign-shot = noční zmizení
picture-sign-burnt = smradlavá kulička
picture-sign-blast = odchod s klíštětem
picture-sign-lodged = smolný nocleh
picture-sign-duel = výzva
picture-alt-alive = Na konci ve hře: { $names }.
