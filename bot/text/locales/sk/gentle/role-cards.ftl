### The messages of ../role-cards.ftl that a gentle table reads in other words.

role-angel-short = Raz vráti vyradeného hráča do hry
role-angel-card =
    Raz za hru smieš v noci vybrať vyradeného hráča, ktorý sa na úsvite vráti do hry.
    Vyhrávaš s mestečkom.
role-bodyguard-short = Každú noc stráži jedného hráča a nechá sa uniesť namiesto neho
role-bodyguard-card =
    Každú noc strážiš jedného z ostatných hráčov. Ak si poňho niekto príde, odvedie namiesto neho teba.
    Vyhrávaš s mestečkom.
role-bomb = kliešť
role-bomb-short = Vezme svojho únoscu so sebou
role-bomb-card =
    Ak ťa v noci niekto vyradí z hry, pevne sa ho chytíš a stiahneš ho so sebou.
    Vyhrávaš s mestečkom.
role-courtesan =
    { GENDER($holder) ->
        [she] tárajka
       *[other] táraj
    }
role-deputy-short = Keď Cattani vypadne, nahradí ho a až vtedy sa to dozvie
role-deputy-card =
    Kým Cattani nevypadne, máš kartu poctivého občana. Potom sa každú noc opýtaš na jedného hráča a dozvieš sa, či patrí k mafii.
    Vyhrávaš s mestečkom.
role-duelist =
    { GENDER($holder) ->
        [she] vyzývateľka
       *[other] vyzývateľ
    }
role-duelist-short = Raz cez deň vyženie jedného hráča z mesta
role-duelist-card =
    Raz za hru smieš počas dennej debaty vyhnať jedného hráča z mesta. Všetci to uvidia a dozvedia sa tvoju rolu.
    Vyhrávaš s mestečkom.
role-jailer-card =
    Každú noc zavrieš jedného z ostatných hráčov. Jeho nočná akcia nevyjde, ale je chránený pred únoscami.
    Vyhrávaš s mestečkom.
role-neighbour-card =
    Každé ráno sa dozvieš, koľkí z tvojich dvoch najbližších susedov, ktorí sú ešte v hre, vyzerajú na mafiánov.
    Vyhrávaš s mestečkom.
role-pedlar-short = Každú noc niekomu daruje talizman, laso alebo otázku
role-pedlar-card =
    Každú noc dáš jednému z ostatných hráčov vyžrebovaný darček: talizman, laso alebo jednu Cattaniho otázku. Použiť sa dá raz.
    Vyhrávaš s mestečkom.
role-prince-short = Pri prvom vyhostení v meste zostane
role-prince-card =
    Keď ťa má mestečko prvý raz vyhostiť, všetci sa namiesto toho dozvedia tvoju rolu a v ten deň nie je vyhostený nikto.
    Vyhrávaš s mestečkom.
role-turncoat-short = Keď si poňho príde mafia, pridá sa k nej
role-turncoat-card =
    Keby ťa mala uniesť mafia, namiesto toho sa k nej pridáš.
    Vyhrávaš s mestečkom, a len čo prebehneš, s mafiou.
role-undertaker =
    { GENDER($holder) ->
        [she] vrátnička
       *[other] vrátnik
    }
role-undertaker-short = Dozvie sa rolu každého, koho mestečko vyhostí
role-undertaker-card =
    Keď mestečko niekoho vyhostí, nasledujúce ráno sa dozvieš jeho skutočnú rolu.
    Vyhrávaš s mestečkom.
role-veteran-short = Dvakrát drží hliadku a každú návštevu vyženie z mesta
role-veteran-card =
    Dve noci za hru smieš držať hliadku. Tá ťa chráni a vyženieš pri nej z mesta každého, kto ťa navštívi, aj priateľa.
    Vyhrávaš s mestečkom.
role-vigilante-short = Je poctivý a dve noci za hru smie niekoho odviezť z mesta
role-vigilante-card =
    V ktorékoľvek dve noci za hru smieš jedného hráča chytiť a odviezť z mesta. Môžeš chytiť aj priateľa.
    Vyhrávaš s mestečkom.
role-wanderer-card =
    Každú noc smieš prespať u iného hráča, takže ťa doma nikto nenájde. Vypadneš, ak hostiteľa v tú noc niekto vyradí alebo ak je to mafián, lúpežník či šibal.
    Vyhrávaš s mestečkom.
role-blackmailer-card =
    Unášaš s mafiou a každú noc navyše vyberieš hráča, ktorý musí nasledujúci deň mlčať. Hlasovať smie ďalej.
    Vyhrávaš s mafiou.
role-consigliere-card =
    Unášaš s mafiou a každú noc sa navyše dozvieš skutočnú rolu jedného hráča.
    Vyhrávaš s mafiou.
role-framer-card =
    Unášaš s mafiou a každú noc navyše očierniš jedného hráča, ktorý potom v tú noc vyzerá ako mafián.
    Vyhrávaš s mafiou.
role-hitman =
    { GENDER($holder) ->
        [she] kasárka
       *[other] kasár
    }
role-hitman-short = Mafián, pred ktorým nič neochráni
role-hitman-card =
    Unášaš s mafiou. Ak tvoj hlas pre cieľ padne ako posledný, vykonáš únos ty a vybraného hráča nič neochráni.
    Vyhrávaš s mafiou.
role-janitor-short = Mafián, ktorý dvakrát utají, kým vyradený hráč bol
role-janitor-card =
    Unášaš s mafiou a dve noci za hru smieš navyše vybrať hráča. Ak v tú noc alebo nasledujúci deň vypadne, mestečku neoznámim jeho stranu ani rolu a ty sa rolu dozvieš.
    Vyhrávaš s mafiou.
role-mole-card =
    Poznáš mafiánov, ale oni teba nie, a Cattani sa o tebe dozvie, že k mafii nepatríš. Unášaš, až keď iný mafián nezostáva.
    Vyhrávaš s mafiou.
role-nephew-short = Mafián, po ktorého vyradení mafia raz unáša dvakrát
role-nephew-card =
    Unášaš s mafiou. Keď vypadneš, vyberie si mafia nasledujúcu noc dva ciele.
    Vyhrávaš s mafiou.
role-seductress = volavka
role-seductress-card =
    Unášaš s mafiou a každú noc navyše zabavíš jedného hráča, takže jeho nočná akcia nevyjde.
    Vyhrávaš s mafiou.
role-arsonist =
    { GENDER($holder) ->
        [she] šibalka
       *[other] šibal
    }
role-arsonist-short = Každú noc schová jednu smradľavú guľôčku, alebo všetky rozbije
role-arsonist-card =
    Každú noc buď schováš v dome iného hráča smradľavú guľôčku, alebo všetky schované rozbiješ, a tým tých hráčov vyženieš z mesta.
    Vyhrávaš na vlastnú päsť, keď v meste zostaneš len ty. Kým si v hre, žiadna strana vyhrať nemôže.
role-drifter-short = Vyhrá s kýmkoľvek, keď zostane v hre
role-drifter-card =
    Nepatríš k žiadnej strane, hoci sa rátaš medzi poctivých. Do ničoho sa nepleť.
    Vyhrávaš, ak si na konci v hre, nech vyhrá ktokoľvek ďalší.
role-executioner = žalobaba
role-executioner-short = Vyhrá, keď mestečko vyhostí určeného poctivého hráča
role-executioner-card =
    Nepatríš k žiadnej strane, hoci sa rátaš medzi poctivých. Určím ti jedného poctivého hráča; poštvi proti nemu mestečko.
    Vyhrávaš, len ak ho mestečko vyhostí; ostatní potom hrajú ďalej.
role-heir-short = Vyberie si hráča, a keď ten vypadne, prevezme jeho rolu aj stranu
role-heir-card =
    V prvú noc si vyberieš iného hráča, a keď vypadne, prevezmeš jeho rolu aj stranu. Dovtedy sa rátaš medzi poctivých.
    Vyhrávaš podľa svojej novej roly; bez nej vyhrať nemôžeš.
role-piper-card =
    Každú noc očaríš dvoch z ostatných hráčov. Dozvedia sa, že sú očarení, ale nie kým.
    Vyhrávaš na vlastnú päsť, keď si v hre a všetci ostatní v nej sú očarení.
role-preacher-card =
    Každú párnu noc kážeš jednému hráčovi. Ak hrá za mestečko a nie je sprisahanec, vstúpi do tvojej sekty a svoju rolu si ponechá.
    Vyhrávaš so sektou, len čo tvorí viac než polovicu zvyšných hráčov.
role-serial_killer =
    { GENDER($holder) ->
        [she] lúpežníčka
       *[other] lúpežník
    }
role-serial_killer-short = Každú noc unáša a vyhrá ako posledný v meste
role-serial_killer-card =
    Každú noc unesieš jedného hráča. Cattani sa o tebe dozvie, že k mafii nepatríš.
    Vyhrávaš na vlastnú päsť, keď v meste zostaneš len ty. Kým si v hre, žiadna strana vyhrať nemôže.
faction-serial-killer = lúpežník
faction-arsonist = šibal
role-mafioso-short = V noci unáša s ostatnými mafiánmi
role-citizen-card-with-killers =
    V noci spíš. Cez deň odhaľuj klamárov a hlasuj, kto opustí mesto.
    Vyhrávaš s mestečkom, keď nezostane žiadny mafián ani nikto, kto škodí na vlastnú päsť.
