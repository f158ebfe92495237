### Each role's name, its line in a menu, and its card: the power, then how it wins.

## The classic roles, whose cards are in mafiani.ftl

role-citizen-short = Má jen svůj hlas
role-cattani-short = Každou noc se dozví, jestli jeden hráč patří k mafii
role-mafioso-short = V noci vraždí s ostatními mafiány

## The town

role-angel = anděl
role-angel-short = Jednou vrátí mrtvého hráče do hry
role-angel-card =
    Jednou za hru smíš v noci vybrat mrtvého hráče, který se za úsvitu vrátí mezi živé.
    Vyhráváš s městečkem.
role-bodyguard =
    { GENDER($holder) ->
        [she] bodyguardka
       *[other] bodyguard
    }
role-bodyguard-short = Každou noc střeží jednoho hráče a zemře místo něj
role-bodyguard-card =
    Každou noc střežíš jednoho z ostatních hráčů. Když na něj někdo zaútočí, zemřeš místo něj a útočníkovi se nic nestane.
    Vyhráváš s městečkem.
role-bomb =
    { GENDER($holder) ->
        [she] pyrotechnička
       *[other] pyrotechnik
    }
role-bomb-short = Vezme svého nočního vraha s sebou
role-bomb-card =
    Když tě v noci někdo zabije, výbuch zasáhne i jeho.
    Vyhráváš s městečkem.
role-courtesan =
    { GENDER($holder) ->
        [he] kurtizán
       *[other] kurtizána
    }
role-courtesan-short = Každou noc zmaří akci jednoho hráče
role-courtesan-card =
    Každou noc zabavíš jednoho z ostatních hráčů, takže jeho noční akce nevyjde.
    Vyhráváš s městečkem.
role-deputy =
    { GENDER($holder) ->
        [she] strážmistryně
       *[other] strážmistr
    }
role-deputy-short = Po Cattaniho smrti ho nahradí a teprve tehdy se to dozví
role-deputy-card =
    Dokud Cattani nezemře, máš kartu poctivého občana. Potom se každou noc zeptáš na jednoho hráče a dozvíš se, jestli patří k mafii.
    Vyhráváš s městečkem.
role-duelist =
    { GENDER($holder) ->
        [she] pistolnice
       *[other] pistolník
    }
role-duelist-short = Jednou ve dne veřejně zastřelí jednoho hráče
role-duelist-card =
    Jednou za hru smíš během denní debaty zastřelit jednoho hráče. Všichni to uvidí a dozvědí se tvou roli.
    Vyhráváš s městečkem.
role-fool = popleta
role-fool-short = Má Cattaniho kartu a dostává náhodné odpovědi
role-fool-card =
    Dostaneš Cattaniho kartu a každou noc se zeptáš na jednoho hráče, jenže tvé odpovědi jsou náhodné.
    Vyhráváš s městečkem.
role-gossip = drbna
role-gossip-short = Dozví se, jestli jsou dva hráči na stejné straně
role-gossip-card =
    Každou noc vybereš dva z ostatních hráčů a dozvíš se, jestli to vypadá, že jsou na stejné straně.
    Vyhráváš s městečkem.
role-informer =
    { GENDER($holder) ->
        [she] informátorka
       *[other] informátor
    }
role-informer-short = Každou noc se dozví roli jednoho hráče
role-informer-card =
    Každou noc vybereš jednoho z ostatních hráčů a dozvíš se jeho skutečnou roli.
    Vyhráváš s městečkem.
role-jailer =
    { GENDER($holder) ->
        [she] žalářnice
       *[other] žalářník
    }
role-jailer-short = Každou noc jednoho hráče zavře, a tím i ochrání
role-jailer-card =
    Každou noc zavřeš jednoho z ostatních hráčů. Jeho noční akce nevyjde, ale je chráněn před útokem.
    Vyhráváš s městečkem.
role-mage = mág
role-mage-short = Prohodí dva hráče, takže každého potká, co mířilo na druhého
role-mage-card =
    Každou noc prohodíš dva hráče, klidně i sebe. Každá jiná akce, která míří na jednoho z nich, dopadne na druhého.
    Vyhráváš s městečkem.
role-mason =
    { GENDER($holder) ->
        [she] spiklenkyně
       *[other] spiklenec
    }
role-mason-short = Zná ostatní spiklence a v noci s nimi mluví
role-mason-card =
    Znáš ostatní spiklence a v noci jim předám, co mi napíšeš do soukromé zprávy.
    Vyhráváš s městečkem.
role-miller =
    { GENDER($holder) ->
        [she] podezřelá
       *[other] podezřelý
    }
role-miller-short = Má kartu občana, ale Cattanimu se jeví jako mafián
role-miller-card =
    Dostaneš kartu poctivého občana a k poctivým patříš, ale Cattani se o tobě dozví, že jsi z mafie.
    Vyhráváš s městečkem.
role-neighbour =
    { GENDER($holder) ->
        [she] sousedka
       *[other] soused
    }
role-neighbour-short = Dozví se, kolik ze dvou nejbližších hráčů je z mafie
role-neighbour-card =
    Každé ráno se dozvíš, kolik z tvých dvou nejbližších živých sousedů u stolu vypadá na mafiány.
    Vyhráváš s městečkem.
role-pedlar =
    { GENDER($holder) ->
        [she] kramářka
       *[other] kramář
    }
role-pedlar-short = Každou noc někomu daruje vestu, pistoli nebo otázku
role-pedlar-card =
    Každou noc dáš jednomu z ostatních hráčů vylosovaný dárek: vestu, pistoli, nebo jednu Cattaniho otázku. Použít jde jednou.
    Vyhráváš s městečkem.
role-peeker =
    { GENDER($holder) ->
        [he] kluk s kukátkem
       *[other] holčička s kukátkem
    }
role-peeker-short = Smí vykouknout a zahlédne tři hráče, z nich jednoho mafiána
role-peeker-card =
    Každou noc smíš vykouknout a dozvíš se tři jména, z nichž jedno patří mafiánovi. V jednom případě ze tří tě mafie zahlédne.
    Vyhráváš s městečkem.
role-prince =
    { GENDER($holder) ->
        [she] kněžna
       *[other] kníže
    }
role-prince-short = Přežije první popravu
role-prince-card =
    Když tě má městečko poprvé popravit, všichni se místo toho dozvědí tvou roli a ten den se nepopravuje.
    Vyhráváš s městečkem.
role-saint =
    { GENDER($holder) ->
        [she] světice
       *[other] světec
    }
role-saint-short = Od začátku se ví, že patří k poctivým
role-saint-card =
    Při rozdání všem oznámím tvou roli, takže celé městečko ví, že patříš k poctivým.
    Vyhráváš s městečkem.
role-tracker =
    { GENDER($holder) ->
        [she] stopařka
       *[other] stopař
    }
role-tracker-short = Dozví se, koho jeden hráč navštívil
role-tracker-card =
    Každou noc sleduješ jednoho z ostatních hráčů a dozvíš se, koho navštívil.
    Vyhráváš s městečkem.
role-turncoat =
    { GENDER($holder) ->
        [she] přeběhlice
       *[other] přeběhlík
    }
role-turncoat-short = Místo smrti rukou mafie se k ní přidá
role-turncoat-card =
    Kdyby tě měla zabít mafie, místo toho se k ní přidáš.
    Vyhráváš s městečkem, a jakmile přeběhneš, s mafií.
role-undertaker =
    { GENDER($holder) ->
        [she] hrobnice
       *[other] hrobník
    }
role-undertaker-short = Dozví se roli každého popraveného
role-undertaker-card =
    Ráno po popravě se dozvíš skutečnou roli popraveného hráče.
    Vyhráváš s městečkem.
role-veteran =
    { GENDER($holder) ->
        [she] vysloužilkyně
       *[other] vysloužilec
    }
role-veteran-short = Dvakrát drží hlídku a střílí na každou návštěvu
role-veteran-card =
    Dvě noci za hru smíš držet hlídku. Ta tě chrání a střelíš při ní každého, kdo tě navštíví, i přítele.
    Vyhráváš s městečkem.
role-vigilante =
    { GENDER($holder) ->
        [she] mstitelka
       *[other] mstitel
    }
role-vigilante-short = Je poctivý a dvě noci za hru smí střílet
role-vigilante-card =
    V kterékoli dvě noci za hru smíš zastřelit jednoho hráče. Můžeš trefit i přítele.
    Vyhráváš s městečkem.
role-wanderer =
    { GENDER($holder) ->
        [she] tulačka
       *[other] tulák
    }
role-wanderer-short = Smí přespat u jiného hráče a sdílí jeho osud
role-wanderer-card =
    Každou noc smíš přespat u jiného hráče, takže tě útok na tvůj dům mine. Zemřeš, když hostitele té noci někdo zabije nebo když je to mafián, sériový vrah či žhář.
    Vyhráváš s městečkem.
role-watcher =
    { GENDER($holder) ->
        [she] ponocná
       *[other] ponocný
    }
role-watcher-short = Dozví se, kdo navštívil jednoho hráče
role-watcher-card =
    Každou noc pozoruješ dům jednoho z ostatních hráčů a dozvíš se, kdo ho navštívil.
    Vyhráváš s městečkem.

## The mafia

role-blackmailer =
    { GENDER($holder) ->
        [she] vyděračka
       *[other] vyděrač
    }
role-blackmailer-short = Mafián, který jednoho hráče na den umlčí
role-blackmailer-card =
    Vraždíš s mafií a každou noc navíc vybereš hráče, který musí následující den mlčet. Hlasovat smí dál.
    Vyhráváš s mafií.
role-consigliere = consigliere
role-consigliere-short = Mafián, který se každou noc dozví roli jednoho hráče
role-consigliere-card =
    Vraždíš s mafií a každou noc se navíc dozvíš skutečnou roli jednoho hráče.
    Vyhráváš s mafií.
role-framer =
    { GENDER($holder) ->
        [she] intrikánka
       *[other] intrikán
    }
role-framer-short = Mafián, který na jednoho hráče hodí podezření
role-framer-card =
    Vraždíš s mafií a každou noc navíc očerníš jednoho hráče, který pak tu noc vypadá jako mafián.
    Vyhráváš s mafií.
role-hitman = zabiják
role-hitman-short = Mafián, před kterým oběť nic neochrání
role-hitman-card =
    Vraždíš s mafií. Když na oběť ukážeš jako poslední, provedeš vraždu ty a oběť nic neochrání.
    Vyhráváš s mafií.
role-janitor =
    { GENDER($holder) ->
        [she] uklízečka
       *[other] uklízeč
    }
role-janitor-short = Mafián, který dvakrát utají, co by smrt prozradila
role-janitor-card =
    Vraždíš s mafií a dvě noci za hru smíš navíc vybrat hráče. Zemře-li té noci nebo následující den, městečku neoznámím jeho stranu ani roli a ty se roli dozvíš.
    Vyhráváš s mafií.
role-mole = krtek
role-mole-short = Zná mafii, která o něm neví, a vypadá poctivě
role-mole-card =
    Znáš mafiány, ale oni tebe ne, a Cattani se o tobě dozví, že k mafii nepatříš. Vraždíš, teprve když jiný mafián nezbývá.
    Vyhráváš s mafií.
role-nephew =
    { GENDER($holder) ->
        [she] neteř
       *[other] synovec
    }
role-nephew-short = Mafián, po jehož smrti mafie jednou vraždí dvakrát
role-nephew-card =
    Vraždíš s mafií. Po tvé smrti si mafie příští noc vybere dvě oběti.
    Vyhráváš s mafií.
role-seductress =
    { GENDER($holder) ->
        [he] svůdník
       *[other] svůdnice
    }
role-seductress-short = Mafiánka, která každou noc zmaří akci jednoho hráče
role-seductress-card =
    Vraždíš s mafií a každou noc navíc zabavíš jednoho hráče, takže jeho noční akce nevyjde.
    Vyhráváš s mafií.

## On their own

role-arsonist =
    { GENDER($holder) ->
        [she] žhářka
       *[other] žhář
    }
role-arsonist-short = Každou noc polije jeden dům benzínem, nebo všechny polité zapálí
role-arsonist-card =
    Každou noc buď tajně poliješ benzínem dům jiného hráče, nebo zapálíš všechny, které už máš polité.
    Vyhráváš na vlastní pěst, když zůstaneš naživu jako poslední. Dokud žiješ, žádná strana vyhrát nemůže.
role-drifter =
    { GENDER($holder) ->
        [she] cizinka
       *[other] cizinec
    }
role-drifter-short = Vyhraje s kýmkoli, když zůstane naživu
role-drifter-card =
    Nepatříš k žádné straně, i když se počítáš mezi poctivé. Do ničeho se nepleť.
    Vyhráváš, když jsi na konci naživu, ať vyhraje kdokoli další.
role-executioner =
    { GENDER($holder) ->
        [she] udavačka
       *[other] udavač
    }
role-executioner-short = Vyhraje, když městečko popraví určeného poctivého hráče
role-executioner-card =
    Nepatříš k žádné straně, i když se počítáš mezi poctivé. Určím ti jednoho poctivého hráče; poštvi proti němu městečko.
    Vyhráváš, jen když ho městečko popraví; ostatní pak hrají dál.
role-heir =
    { GENDER($holder) ->
        [she] dědička
       *[other] dědic
    }
role-heir-short = Vybere si hráče a po jeho smrti převezme jeho roli i stranu
role-heir-card =
    První noc si vybereš jiného hráče, a když zemře, převezmeš jeho roli i stranu. Do té doby se počítáš mezi poctivé.
    Vyhráváš podle své nové role; bez ní vyhrát nemůžeš.
role-piper =
    { GENDER($holder) ->
        [she] krysařka
       *[other] krysař
    }
role-piper-short = Každou noc okouzlí dva hráče a vyhraje, až okouzlí všechny
role-piper-card =
    Každou noc okouzlíš dva z ostatních hráčů. Dozvědí se, že jsou okouzleni, ale ne kým.
    Vyhráváš na vlastní pěst, když žiješ a všichni ostatní živí jsou okouzleni.
role-preacher =
    { GENDER($holder) ->
        [she] kazatelka
       *[other] kazatel
    }
role-preacher-short = Každou druhou noc získá poctivého hráče pro sektu
role-preacher-card =
    Každou sudou noc kážeš jednomu hráči. Pokud hraje za městečko a není spiklenec, vstoupí do tvé sekty a svou roli si ponechá.
    Vyhráváš se sektou, jakmile tvoří víc než polovinu živých.
role-serial_killer =
    { GENDER($holder) ->
        [she] sériová vražedkyně
       *[other] sériový vrah
    }
role-serial_killer-short = Každou noc vraždí a vyhraje jako poslední živý
role-serial_killer-card =
    Každou noc zabiješ jednoho hráče. Cattani se o tobě dozví, že k mafii nepatříš.
    Vyhráváš na vlastní pěst, když zůstaneš naživu jako poslední. Dokud žiješ, žádná strana vyhrát nemůže.

## Factions

faction-town = městečko
faction-mafia = mafie
faction-serial-killer = sériový vrah
faction-arsonist = žhář
faction-sect = sekta
faction-piper = krysař
group-town = Městečko
group-mafia = Mafie
group-alone = Na vlastní pěst
role-citizen-card-with-killers =
    V noci spíš. Ve dne odhaluj lháře a hlasuj o jejich popravě.
    Vyhráváš s městečkem, když nezbude žádný mafián ani nikdo, kdo vraždí na vlastní pěst.
