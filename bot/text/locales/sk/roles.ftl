### The extra roles of Mafiáni.

role-doctor =
    { GENDER($holder) ->
        [she] lekárka
       *[other] lekár
    }
role-doctor-short = Každú noc chráni jedného hráča
role-doctor-card =
    Každú noc ochrániš pred všetkými útokmi jedného hráča, pokojne aj seba, ale nie toho istého dvakrát po sebe.
    Vyhrávaš s mestečkom.
role-witch =
    { GENDER($holder) ->
        [he] čarodejník
       *[other] čarodejnica
    }
role-witch-short = Pozná obeť mafie a raz ju smie zachrániť
role-witch-card =
    Prebúdzaš sa po mafii a dozvieš sa, koho si vybrala. Raz za hru smieš obeť zachrániť.
    Vyhrávaš s mestečkom.
role-cupid = Amor
role-cupid-short = Spojí dvoch zaľúbencov, ktorí zomrú spolu
role-cupid-card =
    V prvú noc spojíš dvoch zaľúbencov, ktorí zomrú spolu. Ak sú z rôznych strán, vyhrajú, keď zostanú poslední.
    Vyhrávaš s mestečkom.
role-seeress =
    { GENDER($holder) ->
        [he] veštec
       *[other] veštica
    }
role-seeress-short = Vezme jednému hráčovi na deň hlas
role-seeress-card =
    Každú noc vezmeš jednému hráčovi hlas na nasledujúci deň.
    Vyhrávaš s mestečkom.
role-survivor = Nezmar
role-survivor-short = Prežije prvý nočný útok
role-survivor-card =
    Prvý nočný útok prežiješ a dozvieš sa o ňom len ty.
    Vyhrávaš s mestečkom.
role-gunman =
    { GENDER($holder) ->
        [she] šialená strelkyňa
       *[other] šialený strelec
    }
role-gunman-short = Je poctivý a každú druhú noc smie strieľať
role-gunman-card =
    Si na strane poctivých a každú párnu noc smieš jedného hráča zastreliť. Môžeš trafiť aj priateľa.
    Vyhrávaš s mestečkom.
role-hunter =
    { GENDER($holder) ->
        [she] lovkyňa
       *[other] lovec
    }
role-hunter-short = Keď zomiera, vezme niekoho so sebou
role-hunter-card =
    Keď zomrieš, všetci sa dozvedia tvoju rolu a ty smieš vziať jedného hráča so sebou.
    Vyhrávaš s mestečkom.
role-mayor =
    { GENDER($holder) ->
        [she] starostka
       *[other] starosta
    }
role-mayor-short = Smie sa odhaliť a potom má dva hlasy
role-mayor-card =
    Počas debaty sa smieš odhaliť cez tlačidlo **Moja rola** a od tej chvíle máš dva hlasy.
    Vyhrávaš s mestečkom.
role-godfather =
    { GENDER($holder) ->
        [she] krstná matka
       *[other] krstný otec
    }
role-godfather-short = Mafián, ktorého má Cattani za poctivého
role-godfather-card =
    Patríš k mafii a vraždíš s ňou, ale Cattani sa o tebe dozvie, že k nej nepatríš.
    Vyhrávaš s mafiou.
role-jester = šašo
role-jester-short = Vyhrá sám, keď ho popravia
role-jester-card =
    Nepatríš k žiadnej strane, hoci sa rátaš medzi poctivých. Tvár sa previnilo.
    Vyhrávaš, len ak ťa popravia; ostatní potom hrajú ďalej.

## At night

others-wake =
    { $count ->
        [1] Prebúdza sa aj { $roles }.
       *[other] Prebúdzajú sa aj { $roles }.
    }
witch-wakes = Mafiáni zaspávajú. **Prebúdza sa čarodejnica** a dozvedá sa, koho si vybrali.
turn-clock = Čas na ťah: { $time }
ballot-protect = { $round }. noc. Koho ochrániš?
ballot-protect-about = Nesmie to byť ten istý hráč ako minulú noc.
ballot-save = { $round }. noc. Koho zachrániš?
ballot-save-about = Môžeš to urobiť len raz za hru.
ballot-first-lover = { $round }. noc. Kto bude prvý zo zaľúbencov?
ballot-first-lover-about = Voľba je konečná a hneď sa opýtam na druhého. Vybrať môžeš aj seba.
ballot-second-lover = { $round }. noc. Kto bude druhý zo zaľúbencov?
ballot-second-lover-about = Voľba je konečná.
ballot-hex = { $round }. noc. Komu vezmeš hlas?
ballot-hex-about = Ráno sa mestečko dozvie, kto nesmie hlasovať, ale nie to, kto si ty.
ballot-shoot = { $round }. noc. Koho zastrelíš?
ballot-shoot-about = Strieľať nemusíš. Mestečko tvoju obeť od obete mafie nerozozná.
witch-victim = Dnešnou obeťou mafie má byť { $name }.
witch-no-victim = Dnes v noci si mafia nikoho nevybrala.
love =
    Tvojou láskou je { $name } ({ $side }). Ak zomrie jeden z vás, zomrie aj druhý.{ $pair ->
        [mixed] { " " }Stojíte každý na inej strane a spolu vyhráte, keď zostanete poslední dvaja.
       *[same] { "" }
    }
survived = V noci na teba niekto zaútočil, ale žiješ. Druhý útok už neprežiješ.

## By day

vote-taken = { $name } dnes nesmie hlasovať.
button-reveal = Odhaliť sa ako { role-mayor }
mayor-revealed = **{ GENDER($name) ->
        [he] { $name } je starosta
        [she] { $name } je starostka
       *[other] Radnicu vedie { $name }
    }** a odteraz má dva hlasy. To potvrdzujem.
mayor-counts-twice = 🎖️ { $name } má dva hlasy.
refused-cannot-reveal = To môže len živý starosta, raz za hru a počas debaty.
turn-hunter =
    🏹 **{ GENDER($name) ->
        [he] { $name } bol lovec
        [she] { $name } bola lovkyňa
       *[other] { $name } má rolu lovca
    }** a z posledných síl mieri.
ballot-avenge = Koho vezmeš so sebou?
ballot-avenge-about = Ak nikoho nevyberieš, zomrieš len ty.
held-fire = Posledný výstrel nepadol.
died =
    { $cause ->
        [heartbreak] 💔 **{ $name } zomiera od žiaľu.**
        [duel] 🤺 **{ $name } padá v súboji.**
       *[hunter] 🏹 **Posledný výstrel si našiel cieľ. Zomiera aj { $name }.**
    }
dead-heartbreak = Tvoja láska je mŕtva a ty bez nej nedokážeš žiť.
dead-hunter = Posledný lovecký výstrel patril tebe.
dead-not-yet = Ešte máš v hre poslednú chvíľku. Potom platí:
jester-wins =
    🤡 Šašom je { $name }. { GENDER($name) ->
        [he] O popravu mu išlo od začiatku
        [she] O popravu jej išlo od začiatku
       *[other] O popravu išlo od začiatku
    }{ $side ->
        [jester] { "" }
       *[other] , a tak vyhráva tiež
    }.
outcome-lovers = Zaľúbenci
outcome-jester = Šašo
outcome-nobody = Nikto
