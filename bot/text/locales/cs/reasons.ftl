### The facts that computers give as reasons. Each follows a remark about $name, and says no more than its fact.
### An own-reason is about the speaker. The messages said-… are parts of the others.

said-mafioso =
    { GENDER($other) ->
        [he] mafián { $other }
        [she] mafiánka { $other }
       *[other] { $other } z mafie
    }
said-honest =
    { $times ->
        [one] poctivému občanovi
        [2] dvěma poctivým občanům
        [3] třem poctivým občanům
        [few] čtyřem poctivým občanům
       *[other] { $times } poctivým občanům
    }
said-times =
    { $times ->
        [one] {""}
        [2] , a to už dvakrát
        [3] , a to už třikrát
        [few] , a to už čtyřikrát
       *[other] , a to už { $times }×
    }

reason-voted-honest-1 = Má na kontě hlasování proti { said-honest }.
reason-voted-honest-2 = Má na svědomí hlasování proti { said-honest }.
reason-voted-honest-3 = Má za sebou zvednutou ruku proti { said-honest }.
reason-voted-honest-4 = To hlasování proti { said-honest } si pamatuju.
reason-voted-honest-5 = Kdopak hlasoval proti { said-honest }, co?
reason-voted-honest-6 = Umí zvednout ruku i proti { said-honest }.
reason-voted-honest-7 =
    { GENDER($name) ->
        [he] Postavil se
        [she] Postavila se
       *[other] Staví se
    } proti { said-honest }.
reason-voted-honest-8 = Hlasovat proti { said-honest }, to není dobrá vizitka.
reason-voted-honest-9 = V zápisu má hlasování proti { said-honest }.
reason-voted-honest-10 =
    { GENDER($name) ->
        [he] Šel
        [she] Šla
       *[other] Jde
    } proti { said-honest }.
reason-voted-honest-11 = Ať vysvětlí to hlasování proti { said-honest }.
reason-voted-honest-12 = Hlasování proti { said-honest } se mafii náramně hodilo.
reason-voted-honest-13 =
    Dnes už víme, že { GENDER($name) ->
        [he] hlasoval
        [she] hlasovala
       *[other] hlasuje i
    } proti { said-honest }.
reason-voted-honest-14 = Hlasovat proti { said-honest }, to byla jen smůla?
reason-voted-honest-15 =
    { GENDER($name) ->
        [he] Jeho
        [she] Její
       *[other] Dosavadní
    } bilance: hlasování proti { said-honest }.
reason-voted-honest-16 = Soudím podle hlasů, a tady se hlasovalo proti { said-honest }.
reason-voted-honest-17 = Hlasování proti { said-honest } se jen tak nesmyje.
reason-voted-honest-18 = Řeči jsou řeči, ale hlasování proti { said-honest } je fakt.
reason-voted-honest-19 = Všichni jsme viděli to hlasování proti { said-honest }.
reason-voted-honest-20 = Leží mi v žaludku to hlasování proti { said-honest }.

reason-spared-mafioso-1 =
    V případu { $other } { GENDER($name) ->
        [he] měl
        [she] měla
       *[other] má
    } šanci hlasovat proti mafii, a nic.
reason-spared-mafioso-2 =
    V případu { $other } { GENDER($name) ->
        [he] nehnul
        [she] nehnula
       *[other] nehne
    } proti mafii ani prstem.
reason-spared-mafioso-3 =
    Město řeklo „{ $other }“, a { GENDER($name) ->
        [he] on
        [she] ona
       *[other] ten člověk
    } něco jiného.
reason-spared-mafioso-4 = Když jde do tuhého, mafii šetří, { said-mafioso } to může potvrdit.
reason-spared-mafioso-5 =
    Kde byla { GENDER($name) ->
        [he] jeho
        [she] její
       *[other] ta
    } ruka, když se hlasovalo o případu { $other }?
reason-spared-mafioso-6 =
    Dobře si pamatuju, čí hlas { said-mafioso } { GENDER($other) ->
        [he] nedostal
        [she] nedostala
       *[other] nemá
    }.
reason-spared-mafioso-7 =
    Má na kontě hlas jinam zrovna v den, kdy { GENDER($other) ->
        [he] padl mafián { $other }
        [she] padla mafiánka { $other }
       *[other] padl někdo z mafie ({ $other })
    }.
reason-spared-mafioso-8 = Nemá žádnou zásluhu na tom, že { said-mafioso } už nehraje.
reason-spared-mafioso-9 = Když jde o mafii, dívá se jinam, viz případ { $other }.
reason-spared-mafioso-10 =
    Proč { GENDER($name) ->
        [he] hlasoval
        [she] hlasovala
       *[other] hlasuje
    } jinak, když { GENDER($other) ->
        [he] byl
        [she] byla
       *[other] je
    } v úzkých { said-mafioso }?
reason-spared-mafioso-11 =
    Radši hlasuje proti jinému, než aby to { GENDER($other) ->
        [he] odnesl mafián { $other }
        [she] odnesla mafiánka { $other }
       *[other] odnesl někdo z mafie ({ $other })
    }.
reason-spared-mafioso-12 =
    Chybí mezi těmi, na jejichž hlasy { GENDER($other) ->
        [he] doplatil
        [she] doplatila
       *[other] doplácí
    } { said-mafioso }.

reason-voted-alike-1 = Má stejný vkus jako { said-mafioso }, aspoň při hlasování{ said-times }.
reason-voted-alike-2 =
    { GENDER($name) ->
        [he] Táhl
        [she] Táhla
       *[other] Táhne
    } za stejný provaz jako { said-mafioso }{ said-times }.
reason-voted-alike-3 =
    Je vidět, že { GENDER($name) ->
        [he] hlasoval
        [she] hlasovala
       *[other] hlasuje
    } přesně jako { said-mafioso }{ said-times }.
reason-voted-alike-4 = Má na kontě stejný hlas jako { said-mafioso }{ said-times }.
reason-voted-alike-5 =
    { GENDER($name) ->
        [he] Volil
        [she] Volila
       *[other] Volí
    } totéž co { said-mafioso }{ said-times }.
reason-voted-alike-6 =
    { GENDER($name) ->
        [he] Zvedl
        [she] Zvedla
       *[other] Zvedá
    } ruku pro totéž jako { said-mafioso }{ said-times }.
reason-voted-alike-7 =
    Zvláštní, že { GENDER($name) ->
        [he] vybral
        [she] vybrala
       *[other] vybírá
    } stejné jméno jako { said-mafioso }{ said-times }.
reason-voted-alike-8 =
    Při hlasování { GENDER($name) ->
        [he] šel
        [she] šla
       *[other] jde
    } stejnou cestou jako { said-mafioso }{ said-times }.
reason-voted-alike-9 =
    { GENDER($name) ->
        [he] Zpíval
        [she] Zpívala
       *[other] Zpívá
    } stejnou písničku jako { said-mafioso }{ said-times }.
reason-voted-alike-10 =
    Vrána k vráně: { GENDER($name) ->
        [he] hlasoval
        [she] hlasovala
       *[other] hlasuje
    } jako { said-mafioso }{ said-times }.
reason-voted-alike-11 =
    Porovnejte hlasy: shoduje se s tím, jak { GENDER($other) ->
        [he] volil
        [she] volila
       *[other] volí
    } { said-mafioso }{ said-times }.

reason-victims-suspect-1 = { $other } má stejný tip, pak přijde noc a je pryč.
reason-victims-suspect-2 =
    { GENDER($other) ->
        [he] Než ho vzala noc, hlasoval { $other }
        [she] Než ji vzala noc, hlasovala { $other }
       *[other] Ještě před osudnou nocí hlasuje { $other }
    } právě takhle.
reason-victims-suspect-3 =
    { $other } { GENDER($other) ->
        [he] měl
        [she] měla
       *[other] má
    } stejné podezření, a víte, jak to dopadlo.
reason-victims-suspect-4 =
    Náramně se { GENDER($name) ->
        [he] mu
        [she] jí
       *[other] někomu
    } hodí, že { $other } už svůj hlas nezopakuje.
reason-victims-suspect-5 = Tímhle směrem mířil i hlas, po kterém { $other } už není mezi námi.
reason-victims-suspect-6 =
    Jdu po stopě, kterou { $other } už { GENDER($other) ->
        [he] nedošel
        [she] nedošla
       *[other] nedojde
    }.

reason-caught-out-1 =
    Víme, kam patří { $other }, a s { GENDER($name) ->
        [he] jeho
        [she] jejími
       *[other] těmi
    } slovy se to neshoduje.
reason-caught-out-2 = Ta historka o tom, kam patří { $other }, se rozsypala.
reason-caught-out-3 = Proč po případu { $other } věřit ještě něčemu?
reason-caught-out-4 =
    V případu { $other } nás { GENDER($name) ->
        [he] uvedl
        [she] uvedla
       *[other] uvádí
    } v omyl.
reason-caught-out-5 =
    V případu { $other } { GENDER($name) ->
        [he] se spletl
        [she] se spletla
       *[other] se plete
    } před celým městem.
reason-caught-out-6 =
    { GENDER($name) ->
        [he] Jeho
        [she] Její
       *[other] To
    } slovo o tom, kam patří { $other }, nestálo za nic.
reason-caught-out-7 = Pamatujete na ten výrok o tom, kam patří { $other }? Nebyla to pravda.
reason-caught-out-8 =
    { $other } patří jinam, než nám { GENDER($name) ->
        [he] říkal
        [she] říkala
       *[other] říká
    }.
reason-caught-out-9 =
    Případ { $other } { GENDER($name) ->
        [he] ho
        [she] ji
       *[other] ty řeči
    } usvědčil z nepravdy.
reason-caught-out-10 = Jedno nepravdivé tvrzení mi stačí, viz případ { $other }.

reason-proved-right-1 =
    { GENDER($name) ->
        [he] Říkal
        [she] Říkala
       *[other] Říká
    }, že { $other } patří k mafii, a sedělo to.
reason-proved-right-2 =
    V případu { $other } { GENDER($name) ->
        [he] měl
        [she] měla
       *[other] má
    } pravdu.
reason-proved-right-3 = Kdo nás varoval, že { $other } patří k mafii?
reason-proved-right-4 =
    { GENDER($name) ->
        [he] Jeho
        [she] Její
       *[other] To
    } slovo, že { $other } je z mafie, se potvrdilo.
reason-proved-right-5 =
    Jméno { $other } { GENDER($name) ->
        [he] řekl
        [she] řekla
       *[other] říká
    } dřív, než jsme to věděli.
reason-proved-right-6 = { $other }, to byla přece trefa.

reason-found-1 = Moje zjištění znáte.
reason-found-2 = Na mém zjištění se nic nezměnilo.
reason-found-3 = Je to ode mě v zápise a tam to zůstane.
reason-found-4 = Přesně o tom bylo moje hlášení.
reason-found-5 = Slovo mafie ode mě nepadlo jen tak.
reason-found-6 = Kolikrát mám své zjištění opakovat?

reason-named-1 = { $other } si nebere servítky: mafie.
reason-named-2 = Nemám to z vlastní hlavy, tvrdí to { $other }.
reason-named-3 = Před celým městem to prohlašuje { $other }.
reason-named-4 = Už jste zapomněli, co nám říká { $other }?
reason-named-5 = Máme svědka, a je to { $other }.
reason-named-6 = { $other } na to sází své dobré jméno.
reason-named-7 = { $other } v tom má jasno: mafie.
reason-named-8 = Slyšeli jste, co říká { $other }: mafie.
reason-named-9 = Jak tvrdí { $other }, je to někdo z mafie.
reason-named-10 = { $other } to tvrdí i do zápisu.
reason-named-11 = Řídím se tím, co hlásí { $other }.
reason-named-12 = S tím obviněním přichází { $other }.
reason-named-13 = { $other } mluví o mafii, a to přejít nemůžu.
reason-named-14 = Jestli má { $other } pravdu, máme mafii před sebou.
reason-named-15 = { $other } to říká naplno.
reason-named-16 = Ať napřed vyvrátí, co tvrdí { $other }.

reason-cleared-1 = Spoléhám na to, co dosvědčuje { $other }.
reason-cleared-2 = Mafii tady vylučuje { $other }.
reason-cleared-3 = V zápise je přímluva, a podepisuje ji { $other }.
reason-cleared-4 = { $other } tvrdí, že tady mafie není.
reason-cleared-5 =
    { $other } za { GENDER($name) ->
        [he] něj
        [she] ni
       *[other] toho člověka
    } ručí.
reason-cleared-6 = Dosvědčuje to { $other }.
reason-cleared-7 = K mafii nepatří, aspoň jak říká { $other }.
reason-cleared-8 =
    Čistý štít { GENDER($name) ->
        [he] mu
        [she] jí
       *[other] tomu člověku
    } vystavuje { $other }.
reason-cleared-9 =
    { $other } se { GENDER($name) ->
        [he] ho
        [she] jí
       *[other] toho člověka
    } zastává i do zápisu.

reason-rival-1 = { $other } taky říká „jsem Cattani“, a dva být nemůžou.
reason-rival-2 = Je tu ještě { $other }, a to je o Cattaniho víc, než je zdrávo.
reason-rival-3 = O stejný odznak se hlásí { $other }.
reason-rival-4 = Palermo má jednoho komisaře, a hlásí se i { $other }.
reason-rival-5 = Jestli je Cattani { $other }, tak tady někdo lže.
reason-rival-6 = Za Cattaniho se prohlašuje také { $other }.

reason-unharmed-1 = Přiznaný Cattani, a mafie si celou noc nevšimne?
reason-unharmed-2 = Hlásí se jako Cattani, a ráno si klidně snídá.
reason-unharmed-3 = Od toho „jsem Cattani“ uběhla noc, a pořád tu sedí.
reason-unharmed-4 = Divné, že se známý Cattani dočká rána.
reason-unharmed-5 = Na odhaleného Cattaniho má nějak bezpečné noci.
reason-unharmed-6 = Jak to, že je ohlášený Cattani po noci pořád mezi námi?

reason-uncontested-1 = Jiný Cattani v zápise není.
reason-uncontested-2 = O odznak se podle zápisu hlásí jediný člověk.
reason-uncontested-3 = O žádném druhém Cattanim nevím.
reason-uncontested-4 = Jestli je tu jiný Cattani, ať to dá do zápisu.
reason-uncontested-5 = Zatím je to jediný Cattani, o kterém vím.
reason-uncontested-6 = Nedoneslo se ke mně, že by se hlásil další komisař.
reason-uncontested-7 = Jedno město, jeden ohlášený Cattani.
reason-uncontested-8 = Cattaniho napočítám jen jednoho.
reason-uncontested-9 = Další zájemce o odznak zapsán není.
reason-uncontested-10 = Na druhého Cattaniho pořád marně čekám.
reason-uncontested-11 = Na seznamu Cattaniů je jediné jméno.
reason-uncontested-12 = Na místo komisaře nemá, pokud vím, konkurenci.
reason-uncontested-13 = Žádný protikandidát se zatím do zápisu nepřihlásil.
reason-uncontested-14 = Frontu komisařů tu nevidím.

reason-voted-mafioso-1 =
    Přičtěte k dobru hlas, který { GENDER($other) ->
        [he] dostal
        [she] dostala
       *[other] nese
    } { said-mafioso }.
reason-voted-mafioso-2 =
    V případu { $other } { GENDER($name) ->
        [he] stál
        [she] stála
       *[other] stojí
    } na správné straně.
reason-voted-mafioso-3 = V zápisu má hlas proti mafii, konkrétně { $other }.
reason-voted-mafioso-4 = Má k dobru hlas proti mafii, viz případ { $other }.
reason-voted-mafioso-5 = Umí hlasovat i proti mafii, { said-mafioso } o tom ví své.
reason-voted-mafioso-6 =
    Komplic by proti svým sotva hlasoval, a tady to { GENDER($other) ->
        [he] schytal
        [she] schytala
       *[other] schytává
    } { said-mafioso }.
reason-voted-mafioso-7 =
    Slouží { GENDER($name) ->
        [he] mu
        [she] jí
       *[other] tomu člověku
    } ke cti hlas, který { GENDER($other) ->
        [he] schytal
        [she] schytala
       *[other] má na krku
    } { said-mafioso }.
reason-voted-mafioso-8 =
    Při hlasování { GENDER($name) ->
        [he] ukázal
        [she] ukázala
       *[other] ukazuje
    } správně: { said-mafioso }.
reason-voted-mafioso-9 =
    { GENDER($other) ->
        [he] Mafián { $other }
        [she] Mafiánka { $other }
       *[other] { $other } z mafie
    } { GENDER($name) ->
        [he] mu
        [she] jí
       *[other] tomu člověku
    } za ten hlas jistě neděkuje.

reason-mafias-target-1 =
    Proti { GENDER($name) ->
        [he] němu
        [she] ní
       *[other] tomu člověku
    } { GENDER($other) ->
        [he] zvedl
        [she] zvedla
       *[other] zvedá
    } ruku { said-mafioso }.
reason-mafias-target-2 =
    Zbavit se { GENDER($name) ->
        [he] ho
        [she] jí
       *[other] toho člověka
    } { GENDER($other) ->
        [he] chtěl
        [she] chtěla
       *[other] chce
    } { said-mafioso }.
reason-mafias-target-3 =
    Proč by hlas, který { GENDER($other) ->
        [he] dal
        [she] dala
       *[other] dává
    } { said-mafioso }, mířil na komplice?
reason-mafias-target-4 = Když proti někomu hlasuje { said-mafioso }, je to dobré doporučení.
reason-mafias-target-5 =
    Nezapomeňte, že po { GENDER($name) ->
        [he] něm
        [she] ní
       *[other] tom člověku
    } { GENDER($other) ->
        [he] šel
        [she] šla
       *[other] jde
    } { said-mafioso }.

reason-names-me-1 = Zrovna mě řadí k mafii.
reason-names-me-2 = Tvrdí, že jsem z mafie, a já vím své.
reason-names-me-3 = Do zápisu o mně říká, že jsem mafie.
reason-names-me-4 = Kdo mě označí za mafii, má co vysvětlovat.
reason-names-me-5 = Hází na mě, že patřím k mafii.
reason-names-me-6 = S tím tvrzením o mně to přehání.

reason-votes-for-me-1 = Někdo mě tu nechce, a z hlasování je vidět kdo.
reason-votes-for-me-2 = Za podezřelého si vybírá zrovna mě.
reason-votes-for-me-3 = Ten hlas proti mně mi neušel.
reason-votes-for-me-4 = Proč jinak by někdo hlasoval proti mně?
reason-votes-for-me-5 = Na lístek píše moje jméno.
reason-votes-for-me-6 = Míří svým hlasem na mě.
reason-votes-for-me-7 = Chce se mě zbavit, a to si beru osobně.
reason-votes-for-me-8 = Podívejte, proti komu hlasuje: proti mně!
reason-votes-for-me-9 = Hlas proti mně městu nepomůže.
reason-votes-for-me-10 = Ze všech jmen na lístku si vybírá moje.
reason-votes-for-me-11 = Vidím tu ruku zvednutou proti mně.
reason-votes-for-me-12 = Když někdo hlasuje proti mně, ptám se proč.
reason-votes-for-me-13 = Jen oplácím ten hlas proti mně.

reason-seconded-1 = Cestu ukazuje { $other }.
reason-seconded-2 = Koukám, že { $other } už tam je.
reason-seconded-3 = Když tak hlasuje { $other }, můžu i já.
reason-seconded-4 = Není to osamělý hlas, jeden dává i { $other }.
reason-seconded-5 = Stejným směrem tlačí i { $other }.
reason-seconded-6 = Ve více lidech se to lépe táhne, a { $other } už táhne.
reason-seconded-7 = Ve sčítání je u stejného jména i { $other }.
reason-seconded-8 = { $other } a já se zřejmě shodneme.
reason-seconded-9 = { $other } už tak hlasuje.
reason-seconded-10 = Vidím to jako { $other }.
reason-seconded-11 = Tam míří i hlas, který dává { $other }.
reason-seconded-12 = { $other } je o krok přede mnou.
reason-seconded-13 = Ať v tom { $other } není bez podpory.
reason-seconded-14 = { $other } a já, to už jsou aspoň dva hlasy.
reason-seconded-15 = Směr udává { $other }, já se držím.
reason-seconded-16 = Pro stejné jméno zvedá ruku { $other }.
reason-seconded-17 = Můj hlas bude víc platný tam, kde ho má { $other }.
reason-seconded-18 = Stačí se podívat, jak hlasuje { $other }.
reason-seconded-19 = Stejnou volbu má { $other }.
reason-seconded-20 = Jsem v dobré společnosti, je tam i { $other }.
reason-seconded-21 = Podle hlasování si to myslí i { $other }.
reason-seconded-22 = { $other } už tam hlas má, přikládám svůj.

own-reason-proved-right-1 = Od koho víte, že { $other } patří k mafii?
own-reason-proved-right-2 = Jméno { $other } máte ode mě, vzpomeňte si.
own-reason-proved-right-3 = Moje slovo, že { $other } je z mafie, se potvrdilo.
own-reason-proved-right-4 = To mám za své varování, že { $other } je z mafie?

own-reason-cleared-1 = { $other } vám řekne, že k mafii nepatřím.
own-reason-cleared-2 = { $other } tvrdí, že mafie nejsem.
own-reason-cleared-3 = Svědčí pro mě { $other }.
own-reason-cleared-4 = Čistý štít mi vystavuje { $other }.
own-reason-cleared-5 = Copak nikdo neslyší, že se mě zastává { $other }?

own-reason-uncontested-1 = Jsem jediný Cattani v zápise.
own-reason-uncontested-2 = Vidíte tu snad jiného Cattaniho?
own-reason-uncontested-3 = O můj odznak se do zápisu nikdo jiný nehlásí.
own-reason-uncontested-4 = Když ne já, kdo je tedy Cattani?
own-reason-uncontested-5 = O žádném druhém komisaři nevím.

own-reason-voted-mafioso-1 = Na mém lístku stálo { $other }, a byla to mafie.
own-reason-voted-mafioso-2 =
    To by byla pěkná mafie, aby můj hlas { GENDER($other) ->
        [he] schytal
        [she] schytala
       *[other] schytal člověk jako
    } { said-mafioso }!
own-reason-voted-mafioso-3 = Suďte mě podle hlasu, který ode mě má { said-mafioso }.
own-reason-voted-mafioso-4 = V případu { $other } mám proti mafii odpracováno.
own-reason-voted-mafioso-5 = Proti mafii hlasovat umím, vzpomeňte na případ { $other }.
own-reason-voted-mafioso-6 = Na čí straně stojím, ví nejlíp { said-mafioso }.
own-reason-voted-mafioso-7 =
    Můj hlas { GENDER($other) ->
        [he] dostal
        [she] dostala
       *[other] má
    } { said-mafioso }.
own-reason-voted-mafioso-8 =
    { GENDER($other) ->
        [he] Mafián { $other }
        [she] Mafiánka { $other }
       *[other] { $other } z mafie
    } má proti sobě můj hlas, dělá tohle komplic?
own-reason-voted-mafioso-9 = Podívejte se, čí hlas má na krku { said-mafioso }.
own-reason-voted-mafioso-10 = Kdybyste zapomněli, můj hlas šel správně: { said-mafioso }.
own-reason-voted-mafioso-11 =
    Každý si může najít, že na mém lístku { GENDER($other) ->
        [he] byl
        [she] byla
       *[other] je
    } { said-mafioso }.
own-reason-voted-mafioso-12 =
    { GENDER($other) ->
        [he] Mafián { $other }
        [she] Mafiánka { $other }
       *[other] { $other } z mafie
    } mi za moje hlasování rozhodně neděkuje.
own-reason-voted-mafioso-13 =
    Můj tip přece { GENDER($other) ->
        [he] byl
        [she] byla
       *[other] je
    } { said-mafioso }, ne?
own-reason-voted-mafioso-14 =
    To se nepočítá, že můj hlas { GENDER($other) ->
        [he] schytal
        [she] schytala
       *[other] nese
    } { said-mafioso }?

own-reason-mafias-target-1 =
    Zbavit se mě { GENDER($other) ->
        [he] chtěl
        [she] chtěla
       *[other] chce
    } { said-mafioso }.
own-reason-mafias-target-2 =
    Proč by proti mně { GENDER($other) ->
        [he] hlasoval
        [she] hlasovala
       *[other] šel hlas, který dává
    } { said-mafioso }, kdybychom byli spolu?
own-reason-mafias-target-3 =
    Vzpomeňte si, že po mně { GENDER($other) ->
        [he] šel
        [she] šla
       *[other] jde
    } { said-mafioso }.
own-reason-mafias-target-4 =
    Totéž na mě { GENDER($other) ->
        [he] zkoušel
        [she] zkoušela
       *[other] zkouší
    } { said-mafioso }.
own-reason-mafias-target-5 =
    Proti mně { GENDER($other) ->
        [he] zvedl
        [she] zvedla
       *[other] zvedá
    } ruku { said-mafioso }, lepší doporučení nemám.
