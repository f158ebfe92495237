### The extra roles of Mafiáni.

role-doctor =
    { GENDER($holder) ->
        [she] doktorka
       *[other] doktor
    }
role-doctor-short = Každou noc chrání jednoho hráče
role-doctor-card =
    Každou noc ochráníš před všemi útoky jednoho hráče, klidně i sebe, ale ne dvakrát po sobě téhož.
    Vyhráváš s městečkem.
role-witch =
    { GENDER($holder) ->
        [he] čaroděj
       *[other] čarodějnice
    }
role-witch-short = Zná oběť mafie a jednou ji smí zachránit
role-witch-card =
    Probouzíš se po mafii a dozvíš se, koho si vybrala. Jednou za hru smíš oběť zachránit.
    Vyhráváš s městečkem.
role-cupid = Ámor
role-cupid-short = Spojí dva milence, kteří zemřou spolu
role-cupid-card =
    První noc spojíš dva milence, kteří zemřou spolu. Jsou-li z různých stran, vyhrají, když zbudou jako poslední.
    Vyhráváš s městečkem.
role-seeress =
    { GENDER($holder) ->
        [he] věštec
       *[other] vědma
    }
role-seeress-short = Vezme jednomu hráči na den hlas
role-seeress-card =
    Každou noc vezmeš jednomu hráči hlas na následující den.
    Vyhráváš s městečkem.
role-survivor = Mrakošlap
role-survivor-short = Přežije první noční útok
role-survivor-card =
    První noční útok přežiješ a dozvíš se o něm jen ty.
    Vyhráváš s městečkem.
role-gunman =
    { GENDER($holder) ->
        [she] šílená střelkyně
       *[other] šílený střelec
    }
role-gunman-short = Je poctivý a každou druhou noc smí střílet
role-gunman-card =
    Jsi na straně poctivých a každou sudou noc smíš jednoho hráče zastřelit. Můžeš trefit i přítele.
    Vyhráváš s městečkem.
role-hunter =
    { GENDER($holder) ->
        [she] lovkyně
       *[other] lovec
    }
role-hunter-short = Když umírá, vezme někoho s sebou
role-hunter-card =
    Když zemřeš, všichni se dozvědí tvou roli a ty smíš vzít jednoho hráče s sebou.
    Vyhráváš s městečkem.
role-mayor =
    { GENDER($holder) ->
        [she] starostka
       *[other] starosta
    }
role-mayor-short = Smí se odhalit a pak má dva hlasy
role-mayor-card =
    Během debaty se smíš odhalit přes tlačítko **Moje role** a od té chvíle máš dva hlasy.
    Vyhráváš s městečkem.
role-godfather =
    { GENDER($holder) ->
        [she] kmotra
       *[other] kmotr
    }
role-godfather-short = Mafián, kterého má Cattani za poctivého
role-godfather-card =
    Patříš k mafii a vraždíš s ní, ale Cattani se o tobě dozví, že k ní nepatříš.
    Vyhráváš s mafií.
role-jester = šašek
role-jester-short = Vyhraje sám, když ho popraví
role-jester-card =
    Nepatříš k žádné straně, i když se počítáš mezi poctivé. Tvař se provinile.
    Vyhráváš, jen když tě popraví; ostatní pak hrají dál.

## At night

others-wake =
    { $count ->
        [1] Probouzí se také { $roles }.
       *[other] Probouzejí se také { $roles }.
    }
witch-wakes = Mafiáni usínají. **Probouzí se čarodějnice** a dozvídá se, koho si vybrali.
turn-clock = Čas na tah: { $time }
ballot-protect = { $round }. noc. Koho ochráníš?
ballot-protect-about = Nesmí to být stejný hráč jako minulou noc.
ballot-save = { $round }. noc. Koho zachráníš?
ballot-save-about = Můžeš to udělat jen jednou za hru.
ballot-first-lover = { $round }. noc. Kdo bude první z milenců?
ballot-first-lover-about = Volba je konečná a hned se zeptám na druhého. Vybrat můžeš i sebe.
ballot-second-lover = { $round }. noc. Kdo bude druhý z milenců?
ballot-second-lover-about = Volba je konečná.
ballot-hex = { $round }. noc. Komu vezmeš hlas?
ballot-hex-about = Ráno se městečko dozví, kdo nesmí hlasovat, ale ne kdo jsi ty.
ballot-shoot = { $round }. noc. Koho zastřelíš?
ballot-shoot-about = Střílet nemusíš. Městečko tvou oběť od oběti mafie nerozezná.
witch-victim = Dnešní obětí mafie má být { $name }.
witch-no-victim = Dnes v noci si mafie nikoho nevybrala.
love =
    Tvou láskou je { $name } ({ $side }). Zemře-li jeden z vás, zemře i druhý.{ $pair ->
        [mixed] { " " }Stojíte každý na jiné straně a společně vyhrajete, když zbudete jako poslední dva.
       *[same] { "" }
    }
survived = V noci na tebe někdo zaútočil, ale žiješ. Druhý útok už nepřežiješ.

## By day

vote-taken = { $name } dnes nesmí hlasovat.
button-reveal = Odhalit se jako { role-mayor }
mayor-revealed = **{ GENDER($name) ->
        [he] { $name } je starosta
        [she] { $name } je starostka
       *[other] Radnici vede { $name }
    }** a od teď má dva hlasy. To potvrzuji.
mayor-counts-twice = 🎖️ { $name } má dva hlasy.
refused-cannot-reveal = To může jen živý starosta, jednou za hru a během debaty.
turn-hunter =
    🏹 **{ GENDER($name) ->
        [he] { $name } byl lovec
        [she] { $name } byla lovkyně
       *[other] { $name } má roli lovce
    }** a z posledních sil míří.
ballot-avenge = Koho vezmeš s sebou?
ballot-avenge-about = Když nikoho nevybereš, zemřeš jen ty.
held-fire = Poslední výstřel nepadl.
died =
    { $cause ->
        [heartbreak] 💔 **{ $name } umírá žalem.**
        [duel] 🤺 **{ $name } padá v souboji.**
       *[hunter] 🏹 **Poslední výstřel nemíjí. Umírá i { $name }.**
    }
dead-heartbreak = Tvá láska je mrtvá a ty bez ní žít nedokážeš.
dead-hunter = Poslední lovecká rána patřila tobě.
dead-not-yet = Ještě máš ve hře poslední chvilku. Potom platí:
jester-wins =
    🤡 Šaškem je { $name }. { GENDER($name) ->
        [he] O popravu mu šlo od začátku
        [she] O popravu jí šlo od začátku
       *[other] O popravu šlo od začátku
    }{ $side ->
        [jester] { "" }
       *[other] , a tak vyhrává také
    }.
outcome-lovers = Milenci
outcome-jester = Šašek
outcome-nobody = Nikdo
