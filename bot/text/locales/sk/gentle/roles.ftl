### The messages of ../roles.ftl that a gentle table hears differently.

role-doctor-card =
    Každú noc ochrániš pred všetkými únoscami jedného hráča, pokojne aj seba, ale nie toho istého dvakrát po sebe.
    Vyhrávaš s mestečkom.
role-witch-short = Vie, koho chce mafia uniesť, a raz tomu smie zabrániť
role-witch-card =
    Prebúdzaš sa po mafii a dozvieš sa, koho si vybrala. Raz za hru smieš únosu zabrániť.
    Vyhrávaš s mestečkom.
role-cupid-short = Spojí dvoch zaľúbencov, ktorí vypadnú z hry spolu
role-cupid-card =
    V prvú noc spojíš dvoch zaľúbencov, ktorí vypadnú z hry spolu. Ak sú z rôznych strán, vyhrajú, keď zostanú poslední.
    Vyhrávaš s mestečkom.
role-survivor-short = Prvému únosu unikne
role-survivor-card =
    Prvému pokusu o únos unikneš a dozvieš sa o ňom len ty.
    Vyhrávaš s mestečkom.
role-gunman =
    { GENDER($holder) ->
        [she] kovbojka
       *[other] kovboj
    }
role-gunman-short = Je poctivý a každú druhú noc smie niekoho odviezť z mesta
role-gunman-card =
    Si na strane poctivých a každú párnu noc smieš jedného hráča chytiť a odviezť z mesta. Môžeš chytiť aj priateľa.
    Vyhrávaš s mestečkom.
role-hunter-short = Keď vypadne, vezme niekoho so sebou
role-hunter-card =
    Keď vypadneš z hry, všetci sa dozvedia tvoju rolu a ty smieš vziať jedného hráča so sebou.
    Vyhrávaš s mestečkom.
role-godfather-card =
    Patríš k mafii a unášaš s ňou, ale Cattani sa o tebe dozvie, že k nej nepatríš.
    Vyhrávaš s mafiou.
role-jester-short = Vyhrá sám, keď ho vyhostia z mesta
role-jester-card =
    Nepatríš k žiadnej strane, hoci sa rátaš medzi poctivých. Tvár sa previnilo.
    Vyhrávaš, len ak ťa vyhostia z mesta; ostatní potom hrajú ďalej.
ballot-shoot = { $round }. noc. Koho odvezieš z mesta?
ballot-shoot-about = Môžeš aj zostať doma. Mestečko nezistí, či si za tým ty, alebo mafia.
witch-victim = Dnes má byť cieľom únosu { $name }.
love =
    Tvojou láskou je { $name } ({ $side }). Ak vypadne jeden z vás, vypadne aj druhý.{ $pair ->
        [mixed] { " " }Stojíte každý na inej strane a spolu vyhráte, keď zostanete poslední dvaja.
       *[same] { "" }
    }
survived = V noci ťa chcel niekto uniesť, ale nepodarilo sa mu to. Druhý raz už neunikneš.
refused-cannot-reveal = To môže len starosta, ktorý je v hre, raz za hru a počas debaty.
turn-hunter =
    🐾 **{ GENDER($name) ->
        [he] { $name } bol lovec
        [she] { $name } bola lovkyňa
       *[other] { $name } má rolu lovca
    }** a smie vziať niekoho so sebou.
ballot-avenge-about = Ak nikoho nevyberieš, odídeš len ty.
held-fire = Nikto ďalší z mesta neodchádza.
died =
    { $cause ->
        [heartbreak] 💔 **{ $name } odchádza za svojou láskou.**
        [duel] 🥊 **{ $name } prehráva a musí z mesta.**
       *[hunter] 🐾 **Vo dvojici sa ide lepšie. Odchádza aj { $name }.**
    }
dead-heartbreak = Tvoja láska je preč a ty ideš za ňou.
dead-hunter = Lovecká výprava odchádza z mesta a ty musíš ísť s ňou.
jester-wins =
    🤡 Šašom je { $name }. { GENDER($name) ->
        [he] O vyhostenie mu išlo od začiatku
        [she] O vyhostenie jej išlo od začiatku
       *[other] O vyhostenie išlo od začiatku
    }{ $side ->
        [jester] { "" }
       *[other] , a tak vyhráva tiež
    }.
