### The messages of ../picture.ftl that a gentle table hears differently.

picture-role =
    { $role ->
        [cattani] Cattani
        [citizen] { GENDER($holder) ->
                [she] občianka
               *[other] občan
            }
        [gunman] { GENDER($holder) ->
                [she] kovbojka
               *[other] kovboj
            }
       *[other] { $name }
    }
picture-how-to-read = Cez deň je v riadku hráča ten, koho chce vyhostiť z mesta.
picture-how-to-read-night = V noci ten, koho chce uniesť, preveriť, ochrániť alebo zakliať.
picture-sign-murdered = únos
picture-sign-executed = vyhostenie
picture-sign-shot-gunman = kovbojov úlovok
picture-sign-hunted = odchod s lovcom
picture-sign-heartbreak = odchod za láskou
picture-sign-survived = nevydarený únos
picture-sign-last-victim = list uneseného
picture-sign-shot = nočné zmiznutie
picture-sign-burnt = smradľavá guľôčka
picture-sign-blast = odchod s kliešťom
picture-sign-lodged = smolný nocľah
picture-sign-duel = výzva
picture-alt-alive = Na konci v hre: { $names }.
