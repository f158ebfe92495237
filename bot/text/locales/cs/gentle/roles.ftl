### Zprávy z ../roles.ftl, které u stolu s mírným příběhem znějí jinak.

role-doctor-card =
    Každou noc ochráníš před všemi únosci jednoho hráče, klidně i sebe, ale ne dvakrát po sobě téhož.
    Vyhráváš s městečkem.
role-witch-short = Ví, koho chce mafie unést, a jednou tomu smí zabránit
role-witch-card =
    Probouzíš se po mafii a dozvíš se, koho si vybrala. Jednou za hru smíš únosu zabránit.
    Vyhráváš s městečkem.
role-cupid-short = Spojí dva milence, kteří vypadnou ze hry spolu
role-cupid-card =
    První noc spojíš dva milence, kteří vypadnou ze hry spolu. Jsou-li z různých stran, vyhrají, když zbudou jako poslední.
    Vyhráváš s městečkem.
role-survivor-short = Prvnímu únosu unikne
role-survivor-card =
    Prvnímu pokusu o únos unikneš a dozvíš se o něm jen ty.
    Vyhráváš s městečkem.
role-gunman =
    { GENDER($holder) ->
        [she] kovbojka
       *[other] kovboj
    }
role-gunman-short = Je poctivý a každou druhou noc smí někoho odvézt z města
role-gunman-card =
    Jsi na straně poctivých a každou sudou noc smíš jednoho hráče chytit a odvézt z města. Můžeš chytit i přítele.
    Vyhráváš s městečkem.
role-hunter-short = Když vypadne, vezme někoho s sebou
role-hunter-card =
    Když vypadneš ze hry, všichni se dozvědí tvou roli a ty smíš vzít jednoho hráče s sebou.
    Vyhráváš s městečkem.
role-godfather-card =
    Patříš k mafii a unášíš s ní, ale Cattani se o tobě dozví, že k ní nepatříš.
    Vyhráváš s mafií.
role-jester-short = Vyhraje sám, když ho vykážou z města
role-jester-card =
    Nepatříš k žádné straně, i když se počítáš mezi poctivé. Tvař se provinile.
    Vyhráváš, jen když tě vykážou z města; ostatní pak hrají dál.
ballot-shoot = { $round }. noc. Koho odvezeš z města?
ballot-shoot-about = Můžeš i zůstat doma. Městečko nepozná, jestli za tím jsi ty, nebo mafie.
witch-victim = Dnes má být cílem únosu { $name }.
love =
    Tvou láskou je { $name } ({ $side }). Vypadne-li jeden z vás, vypadne i druhý.{ $pair ->
        [mixed] { " " }Stojíte každý na jiné straně a společně vyhrajete, když zbudete jako poslední dva.
       *[same] { "" }
    }
survived = V noci tě někdo chtěl unést, ale nepovedlo se mu to. Podruhé už neunikneš.
refused-cannot-reveal = To může jen starosta, který je ve hře, jednou za hru a během debaty.
turn-hunter =
    🐾 **{ GENDER($name) ->
        [he] { $name } byl lovec
        [she] { $name } byla lovkyně
       *[other] { $name } má roli lovce
    }** a smí vzít někoho s sebou.
ballot-avenge-about = Když nikoho nevybereš, odejdeš jen ty.
held-fire = Nikdo další z města neodchází.
died =
    { $cause ->
        [heartbreak] 💔 **{ $name } odchází za svou láskou.**
        [duel] 🥊 **{ $name } prohrává a musí z města.**
       *[hunter] 🐾 **Na cestu se chodí ve dvou. Odchází i { $name }.**
    }
dead-heartbreak = Tvá láska je pryč a ty jdeš za ní.
dead-hunter = Lovecká výprava odchází z města a ty musíš s ní.
jester-wins =
    🤡 Šaškem je { $name }. { GENDER($name) ->
        [he] O vykázání mu šlo od začátku
        [she] O vykázání jí šlo od začátku
       *[other] O vykázání šlo od začátku
    }{ $side ->
        [jester] { "" }
       *[other] , a tak vyhrává také
    }.
