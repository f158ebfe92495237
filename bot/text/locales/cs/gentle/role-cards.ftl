### The messages of ../role-cards.ftl that a gentle table reads in other words.

role-angel-short = Jednou vrátí vyřazeného hráče do hry
role-angel-card =
    Jednou za hru smíš v noci vybrat vyřazeného hráče, který se za úsvitu vrátí do hry.
    Vyhráváš s městečkem.
role-bodyguard-short = Každou noc střeží jednoho hráče a nechá se unést místo něj
role-bodyguard-card =
    Každou noc střežíš jednoho z ostatních hráčů. Když si pro něj někdo přijde, odvede místo něj tebe.
    Vyhráváš s městečkem.
role-bomb = klíště
role-bomb-short = Vezme svého únosce s sebou
role-bomb-card =
    Když tě v noci někdo vyřadí ze hry, pevně se ho chytíš a stáhneš ho s sebou.
    Vyhráváš s městečkem.
role-courtesan =
    { GENDER($holder) ->
        [she] povídalka
       *[other] povídálek
    }
role-deputy-short = Když Cattani vypadne, nahradí ho a teprve tehdy se to dozví
role-deputy-card =
    Dokud Cattani nevypadne, máš kartu poctivého občana. Potom se každou noc zeptáš na jednoho hráče a dozvíš se, jestli patří k mafii.
    Vyhráváš s městečkem.
role-duelist =
    { GENDER($holder) ->
        [she] vyzyvatelka
       *[other] vyzyvatel
    }
role-duelist-short = Jednou ve dne vyžene jednoho hráče z města
role-duelist-card =
    Jednou za hru smíš během denní debaty vyhnat jednoho hráče z města. Všichni to uvidí a dozvědí se tvou roli.
    Vyhráváš s městečkem.
role-jailer-card =
    Každou noc zavřeš jednoho z ostatních hráčů. Jeho noční akce nevyjde, ale je chráněn před únosci.
    Vyhráváš s městečkem.
role-neighbour-card =
    Každé ráno se dozvíš, kolik z tvých dvou nejbližších sousedů, kteří jsou ještě ve hře, vypadá na mafiány.
    Vyhráváš s městečkem.
role-pedlar-short = Každou noc někomu daruje talisman, laso nebo otázku
role-pedlar-card =
    Každou noc dáš jednomu z ostatních hráčů vylosovaný dárek: talisman, laso, nebo jednu Cattaniho otázku. Použít jde jednou.
    Vyhráváš s městečkem.
role-prince-short = Při prvním vykázání ve městě zůstane
role-prince-card =
    Když tě má městečko poprvé vykázat, všichni se místo toho dozvědí tvou roli a ten den není vykázán nikdo.
    Vyhráváš s městečkem.
role-turncoat-short = Když si pro něj přijde mafie, přidá se k ní
role-turncoat-card =
    Kdyby tě měla unést mafie, místo toho se k ní přidáš.
    Vyhráváš s městečkem, a jakmile přeběhneš, s mafií.
role-undertaker =
    { GENDER($holder) ->
        [she] vrátná
       *[other] vrátný
    }
role-undertaker-short = Dozví se roli každého, koho městečko vykáže
role-undertaker-card =
    Když městečko někoho vykáže, příští ráno se dozvíš jeho skutečnou roli.
    Vyhráváš s městečkem.
role-veteran-short = Dvakrát drží hlídku a každou návštěvu vyžene z města
role-veteran-card =
    Dvě noci za hru smíš držet hlídku. Ta tě chrání a vyženeš při ní z města každého, kdo tě navštíví, i přítele.
    Vyhráváš s městečkem.
role-vigilante-short = Je poctivý a dvě noci za hru smí někoho odvézt z města
role-vigilante-card =
    V kterékoli dvě noci za hru smíš jednoho hráče chytit a odvézt z města. Můžeš chytit i přítele.
    Vyhráváš s městečkem.
role-wanderer-card =
    Každou noc smíš přespat u jiného hráče, takže tě doma nikdo nenajde. Vypadneš, když hostitele té noci někdo vyřadí nebo když je to mafián, loupežník či šprýmař.
    Vyhráváš s městečkem.
role-blackmailer-card =
    Unášíš s mafií a každou noc navíc vybereš hráče, který musí následující den mlčet. Hlasovat smí dál.
    Vyhráváš s mafií.
role-consigliere-card =
    Unášíš s mafií a každou noc se navíc dozvíš skutečnou roli jednoho hráče.
    Vyhráváš s mafií.
role-framer-card =
    Unášíš s mafií a každou noc navíc očerníš jednoho hráče, který pak tu noc vypadá jako mafián.
    Vyhráváš s mafií.
role-hitman =
    { GENDER($holder) ->
        [she] kasařka
       *[other] kasař
    }
role-hitman-short = Mafián, před kterým nic neochrání
role-hitman-card =
    Unášíš s mafií. Když na cíl ukážeš jako poslední, provedeš únos ty a vybraného hráče nic neochrání.
    Vyhráváš s mafií.
role-janitor-short = Mafián, který dvakrát utají, kým vyřazený hráč byl
role-janitor-card =
    Unášíš s mafií a dvě noci za hru smíš navíc vybrat hráče. Vypadne-li té noci nebo následující den, městečku neoznámím jeho stranu ani roli a ty se roli dozvíš.
    Vyhráváš s mafií.
role-mole-card =
    Znáš mafiány, ale oni tebe ne, a Cattani se o tobě dozví, že k mafii nepatříš. Unášíš, teprve když jiný mafián nezbývá.
    Vyhráváš s mafií.
role-nephew-short = Mafián, po jehož vyřazení mafie jednou unáší dvakrát
role-nephew-card =
    Unášíš s mafií. Když vypadneš, vybere si mafie příští noc dva cíle.
    Vyhráváš s mafií.
role-seductress = volavka
role-seductress-card =
    Unášíš s mafií a každou noc navíc zabavíš jednoho hráče, takže jeho noční akce nevyjde.
    Vyhráváš s mafií.
role-arsonist =
    { GENDER($holder) ->
        [she] šprýmařka
       *[other] šprýmař
    }
role-arsonist-short = Každou noc schová jednu smradlavou kuličku, nebo všechny rozbije
role-arsonist-card =
    Každou noc buď schováš v domě jiného hráče smradlavou kuličku, nebo všechny schované rozbiješ, a tím ty hráče vyženeš z města.
    Vyhráváš na vlastní pěst, když zůstaneš ve městě jako poslední. Dokud jsi ve hře, žádná strana vyhrát nemůže.
role-drifter-short = Vyhraje s kýmkoli, když zůstane ve hře
role-drifter-card =
    Nepatříš k žádné straně, i když se počítáš mezi poctivé. Do ničeho se nepleť.
    Vyhráváš, když jsi na konci ve hře, ať vyhraje kdokoli další.
role-executioner =
    { GENDER($holder) ->
        [she] žalobnice
       *[other] žalobníček
    }
role-executioner-short = Vyhraje, když městečko vykáže určeného poctivého hráče
role-executioner-card =
    Nepatříš k žádné straně, i když se počítáš mezi poctivé. Určím ti jednoho poctivého hráče; poštvi proti němu městečko.
    Vyhráváš, jen když ho městečko vykáže; ostatní pak hrají dál.
role-heir-short = Vybere si hráče, a když ten vypadne, převezme jeho roli i stranu
role-heir-card =
    První noc si vybereš jiného hráče, a když vypadne, převezmeš jeho roli i stranu. Do té doby se počítáš mezi poctivé.
    Vyhráváš podle své nové role; bez ní vyhrát nemůžeš.
role-piper-card =
    Každou noc okouzlíš dva z ostatních hráčů. Dozvědí se, že jsou okouzleni, ale ne kým.
    Vyhráváš na vlastní pěst, když jsi ve hře a všichni ostatní v ní jsou okouzleni.
role-preacher-card =
    Každou sudou noc kážeš jednomu hráči. Pokud hraje za městečko a není spiklenec, vstoupí do tvé sekty a svou roli si ponechá.
    Vyhráváš se sektou, jakmile tvoří víc než polovinu zbylých hráčů.
role-serial_killer =
    { GENDER($holder) ->
        [she] loupežnice
       *[other] loupežník
    }
role-serial_killer-short = Každou noc unáší a vyhraje jako poslední ve městě
role-serial_killer-card =
    Každou noc uneseš jednoho hráče. Cattani se o tobě dozví, že k mafii nepatříš.
    Vyhráváš na vlastní pěst, když zůstaneš ve městě jako poslední. Dokud jsi ve hře, žádná strana vyhrát nemůže.
faction-serial-killer = loupežník
faction-arsonist = šprýmař
role-mafioso-short = V noci unáší s ostatními mafiány
role-citizen-card-with-killers =
    V noci spíš. Ve dne odhaluj lháře a hlasuj, kdo opustí město.
    Vyhráváš s městečkem, když nezbude žádný mafián ani nikdo, kdo škodí na vlastní pěst.
