### Each role's name, its line in a menu, and its card: the power, then how it wins.

## The classic roles, whose cards are in mafiani.ftl

role-citizen-short = Má len svoj hlas
role-cattani-short = Každú noc sa dozvie, či jeden hráč patrí k mafii
role-mafioso-short = V noci vraždí s ostatnými mafiánmi

## The town

role-angel = anjel
role-angel-short = Raz vráti mŕtveho hráča do hry
role-angel-card =
    Raz za hru smieš v noci vybrať mŕtveho hráča, ktorý sa na úsvite vráti medzi živých.
    Vyhrávaš s mestečkom.
role-bodyguard =
    { GENDER($holder) ->
        [she] bodyguardka
       *[other] bodyguard
    }
role-bodyguard-short = Každú noc stráži jedného hráča a zomrie namiesto neho
role-bodyguard-card =
    Každú noc strážiš jedného z ostatných hráčov. Ak naňho niekto zaútočí, zomrieš namiesto neho a útočníkovi sa nič nestane.
    Vyhrávaš s mestečkom.
role-bomb =
    { GENDER($holder) ->
        [she] pyrotechnička
       *[other] pyrotechnik
    }
role-bomb-short = Vezme svojho nočného vraha so sebou
role-bomb-card =
    Ak ťa v noci niekto zabije, výbuch zasiahne aj jeho.
    Vyhrávaš s mestečkom.
role-courtesan =
    { GENDER($holder) ->
        [he] kurtizán
       *[other] kurtizána
    }
role-courtesan-short = Každú noc zmarí akciu jedného hráča
role-courtesan-card =
    Každú noc zabavíš jedného z ostatných hráčov, takže jeho nočná akcia nevyjde.
    Vyhrávaš s mestečkom.
role-deputy =
    { GENDER($holder) ->
        [she] strážmajsterka
       *[other] strážmajster
    }
role-deputy-short = Po Cattaniho smrti ho nahradí a až vtedy sa to dozvie
role-deputy-card =
    Kým Cattani nezomrie, máš kartu poctivého občana. Potom sa každú noc opýtaš na jedného hráča a dozvieš sa, či patrí k mafii.
    Vyhrávaš s mestečkom.
role-duelist =
    { GENDER($holder) ->
        [she] pištoľníčka
       *[other] pištoľník
    }
role-duelist-short = Raz cez deň verejne zastrelí jedného hráča
role-duelist-card =
    Raz za hru smieš počas dennej debaty zastreliť jedného hráča. Všetci to uvidia a dozvedia sa tvoju rolu.
    Vyhrávaš s mestečkom.
role-fool =
    { GENDER($holder) ->
        [she] popletená
       *[other] popletenec
    }
role-fool-short = Má Cattaniho kartu a dostáva náhodné odpovede
role-fool-card =
    Dostaneš Cattaniho kartu a každú noc sa opýtaš na jedného hráča, lenže tvoje odpovede sú náhodné.
    Vyhrávaš s mestečkom.
role-gossip =
    { GENDER($holder) ->
        [he] klebetník
       *[other] klebetnica
    }
role-gossip-short = Dozvie sa, či sú dvaja hráči na rovnakej strane
role-gossip-card =
    Každú noc vyberieš dvoch z ostatných hráčov a dozvieš sa, či to vyzerá, že sú na rovnakej strane.
    Vyhrávaš s mestečkom.
role-informer =
    { GENDER($holder) ->
        [she] informátorka
       *[other] informátor
    }
role-informer-short = Každú noc sa dozvie rolu jedného hráča
role-informer-card =
    Každú noc vyberieš jedného z ostatných hráčov a dozvieš sa jeho skutočnú rolu.
    Vyhrávaš s mestečkom.
role-jailer =
    { GENDER($holder) ->
        [she] žalárnička
       *[other] žalárnik
    }
role-jailer-short = Každú noc jedného hráča zavrie, a tým aj ochráni
role-jailer-card =
    Každú noc zavrieš jedného z ostatných hráčov. Jeho nočná akcia nevyjde, ale je chránený pred útokom.
    Vyhrávaš s mestečkom.
role-mage = mág
role-mage-short = Vymení dvoch hráčov, takže každého stretne, čo mierilo na druhého
role-mage-card =
    Každú noc vymeníš dvoch hráčov, pokojne aj seba. Každá iná akcia, ktorá smeruje na jedného z nich, dopadne na druhého.
    Vyhrávaš s mestečkom.
role-mason =
    { GENDER($holder) ->
        [she] sprisahankyňa
       *[other] sprisahanec
    }
role-mason-short = Pozná ostatných sprisahancov a v noci sa s nimi rozpráva
role-mason-card =
    Poznáš ostatných sprisahancov a v noci im odovzdám, čo mi napíšeš do súkromnej správy.
    Vyhrávaš s mestečkom.
role-miller =
    { GENDER($holder) ->
        [she] podozrivá
       *[other] podozrivý
    }
role-miller-short = Má kartu občana, ale Cattanimu sa javí ako mafián
role-miller-card =
    Dostaneš kartu poctivého občana a k poctivým patríš, ale Cattani sa o tebe dozvie, že si z mafie.
    Vyhrávaš s mestečkom.
role-neighbour =
    { GENDER($holder) ->
        [she] suseda
       *[other] sused
    }
role-neighbour-short = Dozvie sa, koľkí z dvoch najbližších hráčov sú z mafie
role-neighbour-card =
    Každé ráno sa dozvieš, koľkí z tvojich dvoch najbližších živých susedov pri stole vyzerajú na mafiánov.
    Vyhrávaš s mestečkom.
role-pedlar =
    { GENDER($holder) ->
        [she] kramárka
       *[other] kramár
    }
role-pedlar-short = Každú noc niekomu daruje vestu, pištoľ alebo otázku
role-pedlar-card =
    Každú noc dáš jednému z ostatných hráčov vyžrebovaný darček: vestu, pištoľ alebo jednu Cattaniho otázku. Použiť sa dá raz.
    Vyhrávaš s mestečkom.
role-peeker =
    { GENDER($holder) ->
        [he] chlapec s ďalekohľadom
       *[other] dievčatko s ďalekohľadom
    }
role-peeker-short = Smie vykuknúť a zazrie troch hráčov, z nich jedného mafiána
role-peeker-card =
    Každú noc smieš vykuknúť a dozvieš sa tri mená, z ktorých jedno patrí mafiánovi. V jednom prípade z troch ťa mafia zazrie.
    Vyhrávaš s mestečkom.
role-prince =
    { GENDER($holder) ->
        [she] kňažná
       *[other] knieža
    }
role-prince-short = Prežije prvú popravu
role-prince-card =
    Keď ťa má mestečko prvý raz popraviť, všetci sa namiesto toho dozvedia tvoju rolu a v ten deň sa nepopravuje.
    Vyhrávaš s mestečkom.
role-saint =
    { GENDER($holder) ->
        [she] svätica
       *[other] svätec
    }
role-saint-short = Od začiatku sa vie, že patrí k poctivým
role-saint-card =
    Pri rozdaní všetkým oznámim tvoju rolu, takže celé mestečko vie, že patríš k poctivým.
    Vyhrávaš s mestečkom.
role-tracker =
    { GENDER($holder) ->
        [she] stopárka
       *[other] stopár
    }
role-tracker-short = Dozvie sa, koho jeden hráč navštívil
role-tracker-card =
    Každú noc sleduješ jedného z ostatných hráčov a dozvieš sa, koho navštívil.
    Vyhrávaš s mestečkom.
role-turncoat =
    { GENDER($holder) ->
        [she] prebehlíčka
       *[other] prebehlík
    }
role-turncoat-short = Namiesto smrti rukou mafie sa k nej pridá
role-turncoat-card =
    Keby ťa mala zabiť mafia, namiesto toho sa k nej pridáš.
    Vyhrávaš s mestečkom, a len čo prebehneš, s mafiou.
role-undertaker =
    { GENDER($holder) ->
        [she] hrobárka
       *[other] hrobár
    }
role-undertaker-short = Dozvie sa rolu každého popraveného
role-undertaker-card =
    Ráno po poprave sa dozvieš skutočnú rolu popraveného hráča.
    Vyhrávaš s mestečkom.
role-veteran =
    { GENDER($holder) ->
        [she] vyslúžilkyňa
       *[other] vyslúžilec
    }
role-veteran-short = Dvakrát drží hliadku a strieľa na každú návštevu
role-veteran-card =
    Dve noci za hru smieš držať hliadku. Tá ťa chráni a strelíš pri nej každého, kto ťa navštívi, aj priateľa.
    Vyhrávaš s mestečkom.
role-vigilante =
    { GENDER($holder) ->
        [she] pomstiteľka
       *[other] pomstiteľ
    }
role-vigilante-short = Je poctivý a dve noci za hru smie strieľať
role-vigilante-card =
    V ktorékoľvek dve noci za hru smieš zastreliť jedného hráča. Môžeš trafiť aj priateľa.
    Vyhrávaš s mestečkom.
role-wanderer =
    { GENDER($holder) ->
        [she] tuláčka
       *[other] tulák
    }
role-wanderer-short = Smie prespať u iného hráča a má s ním spoločný osud
role-wanderer-card =
    Každú noc smieš prespať u iného hráča, takže ťa útok na tvoj dom minie. Zomrieš, ak hostiteľa v tú noc niekto zabije alebo ak je to mafián, sériový vrah či podpaľač.
    Vyhrávaš s mestečkom.
role-watcher =
    { GENDER($holder) ->
        [she] hlásnička
       *[other] hlásnik
    }
role-watcher-short = Dozvie sa, kto navštívil jedného hráča
role-watcher-card =
    Každú noc pozoruješ dom jedného z ostatných hráčov a dozvieš sa, kto ho navštívil.
    Vyhrávaš s mestečkom.

## The mafia

role-blackmailer =
    { GENDER($holder) ->
        [she] vydieračka
       *[other] vydierač
    }
role-blackmailer-short = Mafián, ktorý jedného hráča na deň umlčí
role-blackmailer-card =
    Vraždíš s mafiou a každú noc navyše vyberieš hráča, ktorý musí nasledujúci deň mlčať. Hlasovať smie ďalej.
    Vyhrávaš s mafiou.
role-consigliere = consigliere
role-consigliere-short = Mafián, ktorý sa každú noc dozvie rolu jedného hráča
role-consigliere-card =
    Vraždíš s mafiou a každú noc sa navyše dozvieš skutočnú rolu jedného hráča.
    Vyhrávaš s mafiou.
role-framer =
    { GENDER($holder) ->
        [she] intrigánka
       *[other] intrigán
    }
role-framer-short = Mafián, ktorý na jedného hráča hodí podozrenie
role-framer-card =
    Vraždíš s mafiou a každú noc navyše očierniš jedného hráča, ktorý potom v tú noc vyzerá ako mafián.
    Vyhrávaš s mafiou.
role-hitman = zabijak
role-hitman-short = Mafián, pred ktorým obeť nič neochráni
role-hitman-card =
    Vraždíš s mafiou. Ak tvoj hlas pre obeť padne ako posledný, vykonáš vraždu ty a obeť nič neochráni.
    Vyhrávaš s mafiou.
role-janitor =
    { GENDER($holder) ->
        [she] upratovačka
       *[other] upratovač
    }
role-janitor-short = Mafián, ktorý dvakrát utají, čo by smrť prezradila
role-janitor-card =
    Vraždíš s mafiou a dve noci za hru smieš navyše vybrať hráča. Ak v tú noc alebo nasledujúci deň zomrie, mestečku neoznámim jeho stranu ani rolu a ty sa rolu dozvieš.
    Vyhrávaš s mafiou.
role-mole = krt
role-mole-short = Pozná mafiu, ktorá o ňom nevie, a vyzerá poctivo
role-mole-card =
    Poznáš mafiánov, ale oni teba nie, a Cattani sa o tebe dozvie, že k mafii nepatríš. Vraždíš, až keď iný mafián nezostáva.
    Vyhrávaš s mafiou.
role-nephew =
    { GENDER($holder) ->
        [she] neter
       *[other] synovec
    }
role-nephew-short = Mafián, po ktorého smrti mafia raz vraždí dvakrát
role-nephew-card =
    Vraždíš s mafiou. Po tvojej smrti si mafia nasledujúcu noc vyberie dve obete.
    Vyhrávaš s mafiou.
role-seductress =
    { GENDER($holder) ->
        [he] zvodca
       *[other] zvodkyňa
    }
role-seductress-short = Mafiánka, ktorá každú noc zmarí akciu jedného hráča
role-seductress-card =
    Vraždíš s mafiou a každú noc navyše zabavíš jedného hráča, takže jeho nočná akcia nevyjde.
    Vyhrávaš s mafiou.

## On their own

role-arsonist =
    { GENDER($holder) ->
        [she] podpaľačka
       *[other] podpaľač
    }
role-arsonist-short = Každú noc poleje jeden dom benzínom, alebo všetky poliate zapáli
role-arsonist-card =
    Každú noc buď tajne poleješ benzínom dom iného hráča, alebo zapáliš všetky, ktoré už máš poliate.
    Vyhrávaš na vlastnú päsť, keď nažive zostaneš len ty. Kým žiješ, žiadna strana vyhrať nemôže.
role-drifter =
    { GENDER($holder) ->
        [she] cudzinka
       *[other] cudzinec
    }
role-drifter-short = Vyhrá s kýmkoľvek, keď zostane nažive
role-drifter-card =
    Nepatríš k žiadnej strane, hoci sa rátaš medzi poctivých. Do ničoho sa nepleť.
    Vyhrávaš, ak si na konci nažive, nech vyhrá ktokoľvek ďalší.
role-executioner =
    { GENDER($holder) ->
        [she] udavačka
       *[other] udavač
    }
role-executioner-short = Vyhrá, keď mestečko popraví určeného poctivého hráča
role-executioner-card =
    Nepatríš k žiadnej strane, hoci sa rátaš medzi poctivých. Určím ti jedného poctivého hráča; poštvi proti nemu mestečko.
    Vyhrávaš, len ak ho mestečko popraví; ostatní potom hrajú ďalej.
role-heir =
    { GENDER($holder) ->
        [she] dedička
       *[other] dedič
    }
role-heir-short = Vyberie si hráča a po jeho smrti prevezme jeho rolu aj stranu
role-heir-card =
    V prvú noc si vyberieš iného hráča, a keď zomrie, prevezmeš jeho rolu aj stranu. Dovtedy sa rátaš medzi poctivých.
    Vyhrávaš podľa svojej novej roly; bez nej vyhrať nemôžeš.
role-piper =
    { GENDER($holder) ->
        [she] potkaniarka
       *[other] potkaniar
    }
role-piper-short = Každú noc očarí dvoch hráčov a vyhrá, keď očarí všetkých
role-piper-card =
    Každú noc očaríš dvoch z ostatných hráčov. Dozvedia sa, že sú očarení, ale nie kým.
    Vyhrávaš na vlastnú päsť, keď žiješ a všetci ostatní živí sú očarení.
role-preacher =
    { GENDER($holder) ->
        [she] kazateľka
       *[other] kazateľ
    }
role-preacher-short = Každú druhú noc získa poctivého hráča pre sektu
role-preacher-card =
    Každú párnu noc kážeš jednému hráčovi. Ak hrá za mestečko a nie je sprisahanec, vstúpi do tvojej sekty a svoju rolu si ponechá.
    Vyhrávaš so sektou, len čo tvorí viac než polovicu živých.
role-serial_killer =
    { GENDER($holder) ->
        [she] sériová vrahyňa
       *[other] sériový vrah
    }
role-serial_killer-short = Každú noc vraždí a vyhrá ako posledný živý
role-serial_killer-card =
    Každú noc zabiješ jedného hráča. Cattani sa o tebe dozvie, že k mafii nepatríš.
    Vyhrávaš na vlastnú päsť, keď nažive zostaneš len ty. Kým žiješ, žiadna strana vyhrať nemôže.

## Factions

faction-town = mestečko
faction-mafia = mafia
faction-serial-killer = sériový vrah
faction-arsonist = podpaľač
faction-sect = sekta
faction-piper = potkaniar
group-town = Mestečko
group-mafia = Mafia
group-alone = Na vlastnú päsť
role-citizen-card-with-killers =
    V noci spíš. Cez deň odhaľuj klamárov a hlasuj o ich poprave.
    Vyhrávaš s mestečkom, keď nezostane žiadny mafián ani nikto, kto vraždí na vlastnú päsť.
