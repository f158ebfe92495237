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
        [2] dvom poctivým občanom
        [3] trom poctivým občanom
        [few] štyrom poctivým občanom
       *[other] { $times } poctivým občanom
    }
said-times =
    { $times ->
        [one] {""}
        [2] , a to už dvakrát
        [3] , a to už trikrát
        [few] , a to už štyrikrát
       *[other] , a to už { $times }-krát
    }

reason-voted-honest-1 = Má na konte hlasovanie proti { said-honest }.
reason-voted-honest-2 = Má na svedomí hlasovanie proti { said-honest }.
reason-voted-honest-3 = Má za sebou zdvihnutú ruku proti { said-honest }.
reason-voted-honest-4 = To hlasovanie proti { said-honest } si pamätám.
reason-voted-honest-5 = Ktože hlasoval proti { said-honest }, há?
reason-voted-honest-6 = Vie zdvihnúť ruku aj proti { said-honest }.
reason-voted-honest-7 =
    { GENDER($name) ->
        [he] Postavil sa
        [she] Postavila sa
       *[other] Stavia sa
    } proti { said-honest }.
reason-voted-honest-8 = Hlasovať proti { said-honest }, to nie je dobrá vizitka.
reason-voted-honest-9 = V zápise má hlasovanie proti { said-honest }.
reason-voted-honest-10 =
    { GENDER($name) ->
        [he] Išiel
        [she] Išla
       *[other] Ide
    } proti { said-honest }.
reason-voted-honest-11 = Nech vysvetlí to hlasovanie proti { said-honest }.
reason-voted-honest-12 = Hlasovanie proti { said-honest } mafii náramne vyhovovalo.
reason-voted-honest-13 =
    Dnes už vieme, že { GENDER($name) ->
        [he] hlasoval
        [she] hlasovala
       *[other] hlasuje aj
    } proti { said-honest }.
reason-voted-honest-14 = Hlasovať proti { said-honest }, to bola len smola?
reason-voted-honest-15 =
    { GENDER($name) ->
        [he] Jeho
        [she] Jej
       *[other] Doterajšia
    } bilancia: hlasovanie proti { said-honest }.
reason-voted-honest-16 = Súdim podľa hlasov, a tu sa hlasovalo proti { said-honest }.
reason-voted-honest-17 = Hlasovanie proti { said-honest } sa len tak nezmyje.
reason-voted-honest-18 = Reči sú reči, ale hlasovanie proti { said-honest } je fakt.
reason-voted-honest-19 = Všetci sme videli to hlasovanie proti { said-honest }.
reason-voted-honest-20 = Leží mi v žalúdku to hlasovanie proti { said-honest }.

reason-spared-mafioso-1 =
    V prípade { $other } { GENDER($name) ->
        [he] mal
        [she] mala
       *[other] má
    } šancu hlasovať proti mafii, a nič.
reason-spared-mafioso-2 =
    V prípade { $other } { GENDER($name) ->
        [he] nepohol
        [she] nepohla
       *[other] nepohne
    } proti mafii ani prstom.
reason-spared-mafioso-3 =
    Mesto povedalo „{ $other }“, a { GENDER($name) ->
        [he] on
        [she] ona
       *[other] ten človek
    } niečo iné.
reason-spared-mafioso-4 = Keď ide do tuhého, mafiu šetrí, { said-mafioso } to môže potvrdiť.
reason-spared-mafioso-5 =
    Kde bola { GENDER($name) ->
        [he] jeho
        [she] jej
       *[other] tá
    } ruka, keď sa hlasovalo o prípade { $other }?
reason-spared-mafioso-6 =
    Dobre si pamätám, čí hlas { said-mafioso } { GENDER($other) ->
        [he] nedostal
        [she] nedostala
       *[other] nemá
    }.
reason-spared-mafioso-7 =
    Má na konte hlas inam práve v deň, keď { GENDER($other) ->
        [he] padol mafián { $other }
        [she] padla mafiánka { $other }
       *[other] padol niekto z mafie ({ $other })
    }.
reason-spared-mafioso-8 = Nemá nijakú zásluhu na tom, že { said-mafioso } už nehrá.
reason-spared-mafioso-9 = Keď ide o mafiu, pozerá sa inam, spomeňte si na prípad { $other }.
reason-spared-mafioso-10 =
    Prečo { GENDER($name) ->
        [he] hlasoval
        [she] hlasovala
       *[other] hlasuje
    } inak, keď { GENDER($other) ->
        [he] bol
        [she] bola
       *[other] je
    } v úzkych { said-mafioso }?
reason-spared-mafioso-11 =
    Radšej hlasuje proti inému, než aby si to { GENDER($other) ->
        [he] odniesol mafián { $other }
        [she] odniesla mafiánka { $other }
       *[other] odniesol niekto z mafie ({ $other })
    }.
reason-spared-mafioso-12 =
    Chýba medzi tými, na ktorých hlasy { GENDER($other) ->
        [he] doplatil
        [she] doplatila
       *[other] dopláca
    } { said-mafioso }.

reason-voted-alike-1 = Má rovnaký vkus ako { said-mafioso }, aspoň pri hlasovaní{ said-times }.
reason-voted-alike-2 =
    { GENDER($name) ->
        [he] Ťahal
        [she] Ťahala
       *[other] Ťahá
    } rovnakým smerom ako { said-mafioso }{ said-times }.
reason-voted-alike-3 =
    Vidno, že { GENDER($name) ->
        [he] hlasoval
        [she] hlasovala
       *[other] hlasuje
    } presne ako { said-mafioso }{ said-times }.
reason-voted-alike-4 = Má na konte rovnaký hlas ako { said-mafioso }{ said-times }.
reason-voted-alike-5 =
    { GENDER($name) ->
        [he] Volil
        [she] Volila
       *[other] Volí
    } to isté čo { said-mafioso }{ said-times }.
reason-voted-alike-6 =
    { GENDER($name) ->
        [he] Zdvihol
        [she] Zdvihla
       *[other] Dvíha
    } ruku za to isté ako { said-mafioso }{ said-times }.
reason-voted-alike-7 =
    Zvláštne, že { GENDER($name) ->
        [he] vybral
        [she] vybrala
       *[other] vyberá
    } rovnaké meno ako { said-mafioso }{ said-times }.
reason-voted-alike-8 =
    Pri hlasovaní { GENDER($name) ->
        [he] išiel
        [she] išla
       *[other] ide
    } rovnakou cestou ako { said-mafioso }{ said-times }.
reason-voted-alike-9 =
    { GENDER($name) ->
        [he] Spieval
        [she] Spievala
       *[other] Spieva
    } rovnakú pesničku ako { said-mafioso }{ said-times }.
reason-voted-alike-10 =
    Vrana k vrane: { GENDER($name) ->
        [he] hlasoval
        [she] hlasovala
       *[other] hlasuje
    } ako { said-mafioso }{ said-times }.
reason-voted-alike-11 =
    Porovnajte hlasy: zhoduje sa s tým, ako { GENDER($other) ->
        [he] volil
        [she] volila
       *[other] volí
    } { said-mafioso }{ said-times }.

reason-victims-suspect-1 = { $other } má rovnaký tip, potom príde noc a je preč.
reason-victims-suspect-2 =
    { GENDER($other) ->
        [he] Kým ho nevzala noc, hlasoval { $other }
        [she] Kým ju nevzala noc, hlasovala { $other }
       *[other] Ešte pred osudnou nocou hlasuje { $other }
    } práve takto.
reason-victims-suspect-3 =
    { $other } { GENDER($other) ->
        [he] mal
        [she] mala
       *[other] má
    } rovnaké podozrenie, a viete, ako to dopadlo.
reason-victims-suspect-4 =
    Náramne sa { GENDER($name) ->
        [he] mu
        [she] jej
       *[other] niekomu
    } hodí, že { $other } už svoj hlas nezopakuje.
reason-victims-suspect-5 = Týmto smerom mieril aj hlas, po ktorom { $other } už nie je medzi nami.
reason-victims-suspect-6 =
    Idem po stope, ktorú { $other } už { GENDER($other) ->
        [he] nedokončil
        [she] nedokončila
       *[other] nedokončí
    }.

reason-caught-out-1 =
    Vieme, kam patrí { $other }, a s { GENDER($name) ->
        [he] jeho
        [she] jej
       *[other] tými
    } slovami sa to nezhoduje.
reason-caught-out-2 = Tá historka o tom, kam patrí { $other }, sa rozsypala.
reason-caught-out-3 = Prečo po prípade { $other } veriť ešte niečomu?
reason-caught-out-4 =
    V prípade { $other } nás { GENDER($name) ->
        [he] uviedol
        [she] uviedla
       *[other] uvádza
    } do omylu.
reason-caught-out-5 =
    V prípade { $other } { GENDER($name) ->
        [he] sa pomýlil
        [she] sa pomýlila
       *[other] sa mýli
    } pred celým mestom.
reason-caught-out-6 =
    { GENDER($name) ->
        [he] Jeho
        [she] Jej
       *[other] To
    } slovo o tom, kam patrí { $other }, nestálo za nič.
reason-caught-out-7 = Pamätáte si ten výrok o tom, kam patrí { $other }? Nebola to pravda.
reason-caught-out-8 =
    { $other } patrí inam, než nám { GENDER($name) ->
        [he] vravel
        [she] vravela
       *[other] vraví
    }.
reason-caught-out-9 =
    Prípad { $other } { GENDER($name) ->
        [he] ho
        [she] ju
       *[other] tie reči
    } usvedčil z nepravdy.
reason-caught-out-10 = Jedno nepravdivé tvrdenie mi stačí, spomeňte si na prípad { $other }.

reason-proved-right-1 =
    { GENDER($name) ->
        [he] Vravel
        [she] Vravela
       *[other] Vraví
    }, že { $other } patrí k mafii, a sedelo to.
reason-proved-right-2 =
    V prípade { $other } { GENDER($name) ->
        [he] mal
        [she] mala
       *[other] má
    } pravdu.
reason-proved-right-3 = Kto nás varoval, že { $other } patrí k mafii?
reason-proved-right-4 =
    { GENDER($name) ->
        [he] Jeho
        [she] Jej
       *[other] To
    } slovo, že { $other } je z mafie, sa potvrdilo.
reason-proved-right-5 =
    Meno { $other } { GENDER($name) ->
        [he] povedal
        [she] povedala
       *[other] hovorí
    } skôr, než sme to vedeli.
reason-proved-right-6 = { $other }, to bol predsa presný zásah.

reason-found-1 = Moje zistenie poznáte.
reason-found-2 = Na mojom zistení sa nič nezmenilo.
reason-found-3 = Je to odo mňa v zápise a tam to zostane.
reason-found-4 = Presne o tom bolo moje hlásenie.
reason-found-5 = Slovo mafia odo mňa nepadlo len tak.
reason-found-6 = Koľko ráz mám svoje zistenie opakovať?

reason-named-1 = { $other } si nedáva servítku pred ústa: mafia.
reason-named-2 = Nemám to z vlastnej hlavy, tvrdí to { $other }.
reason-named-3 = Pred celým mestom to vyhlasuje { $other }.
reason-named-4 = Už ste zabudli, čo nám vraví { $other }?
reason-named-5 = Máme svedka, a je to { $other }.
reason-named-6 = { $other } na to stavia svoje dobré meno.
reason-named-7 = { $other } má v tom jasno: mafia.
reason-named-8 = Počuli ste, čo vraví { $other }: mafia.
reason-named-9 = Ako tvrdí { $other }, je to niekto z mafie.
reason-named-10 = { $other } to tvrdí aj do zápisu.
reason-named-11 = Riadim sa tým, čo hlási { $other }.
reason-named-12 = S tým obvinením prichádza { $other }.
reason-named-13 = { $other } hovorí o mafii, a to prejsť nemôžem.
reason-named-14 = Ak má { $other } pravdu, máme mafiu pred sebou.
reason-named-15 = { $other } to hovorí naplno.
reason-named-16 = Nech najprv vyvráti, čo tvrdí { $other }.

reason-cleared-1 = Spolieham sa na to, čo dosvedčuje { $other }.
reason-cleared-2 = Mafiu tu vylučuje { $other }.
reason-cleared-3 = V zápise je dobré slovo, a podpisuje ho { $other }.
reason-cleared-4 = { $other } tvrdí, že tu mafia nie je.
reason-cleared-5 =
    { $other } za { GENDER($name) ->
        [he] neho
        [she] ňu
       *[other] toho človeka
    } ručí.
reason-cleared-6 = Dosvedčuje to { $other }.
reason-cleared-7 = K mafii nepatrí, aspoň ako vraví { $other }.
reason-cleared-8 =
    Čistý štít { GENDER($name) ->
        [he] mu
        [she] jej
       *[other] tomu človeku
    } vystavuje { $other }.
reason-cleared-9 =
    { $other } sa { GENDER($name) ->
        [he] ho
        [she] jej
       *[other] toho človeka
    } zastáva aj do zápisu.

reason-rival-1 = { $other } tiež vraví „som Cattani“, a dvaja byť nemôžu.
reason-rival-2 = Je tu ešte { $other }, a to je o Cattaniho viac, než je zdravé.
reason-rival-3 = O ten istý odznak sa hlási { $other }.
reason-rival-4 = Palermo má jedného komisára, a hlási sa aj { $other }.
reason-rival-5 = Ak je Cattani { $other }, tak tu niekto klame.
reason-rival-6 = Za Cattaniho sa vyhlasuje aj { $other }.

reason-unharmed-1 = Priznaný Cattani, a mafia si celú noc nevšimne?
reason-unharmed-2 = Hlási sa ako Cattani, a ráno si pokojne raňajkuje.
reason-unharmed-3 = Od toho „som Cattani“ prešla noc, a stále tu sedí.
reason-unharmed-4 = Čudné, že sa známy Cattani dočká rána.
reason-unharmed-5 = Na odhaleného Cattaniho má akosi bezpečné noci.
reason-unharmed-6 = Ako to, že je ohlásený Cattani po noci stále medzi nami?

reason-uncontested-1 = Iný Cattani v zápise nie je.
reason-uncontested-2 = O odznak sa podľa zápisu hlási jediný človek.
reason-uncontested-3 = O nijakom druhom Cattanim neviem.
reason-uncontested-4 = Ak je tu iný Cattani, nech to dá do zápisu.
reason-uncontested-5 = Zatiaľ je to jediný Cattani, o ktorom viem.
reason-uncontested-6 = Nedonieslo sa ku mne, že by sa hlásil ďalší komisár.
reason-uncontested-7 = Jedno mesto, jeden ohlásený Cattani.
reason-uncontested-8 = Cattaniho narátam len jedného.
reason-uncontested-9 = Ďalší záujemca o odznak zapísaný nie je.
reason-uncontested-10 = Na druhého Cattaniho stále márne čakám.
reason-uncontested-11 = Na zozname Cattaniov je jediné meno.
reason-uncontested-12 = Na miesto komisára nemá, pokiaľ viem, konkurenciu.
reason-uncontested-13 = Nikto sa zatiaľ do zápisu neprihlásil ako protikandidát.
reason-uncontested-14 = Rad komisárov tu nevidím.

reason-voted-mafioso-1 =
    Pripočítajte k dobru hlas, ktorý { GENDER($other) ->
        [he] dostal
        [she] dostala
       *[other] nesie
    } { said-mafioso }.
reason-voted-mafioso-2 =
    V prípade { $other } { GENDER($name) ->
        [he] stál
        [she] stála
       *[other] stojí
    } na správnej strane.
reason-voted-mafioso-3 = V zápise má hlas proti mafii, konkrétne { $other }.
reason-voted-mafioso-4 = Má k dobru hlas proti mafii, spomeňte si na prípad { $other }.
reason-voted-mafioso-5 = Vie hlasovať aj proti mafii, { said-mafioso } o tom vie svoje.
reason-voted-mafioso-6 =
    Komplic by proti svojim sotva hlasoval, a tu to { GENDER($other) ->
        [he] schytal
        [she] schytala
       *[other] schytáva
    } { said-mafioso }.
reason-voted-mafioso-7 =
    Slúži { GENDER($name) ->
        [he] mu
        [she] jej
       *[other] tomu človeku
    } ku cti hlas, ktorý { GENDER($other) ->
        [he] schytal
        [she] schytala
       *[other] má na krku
    } { said-mafioso }.
reason-voted-mafioso-8 =
    Pri hlasovaní { GENDER($name) ->
        [he] ukázal
        [she] ukázala
       *[other] ukazuje
    } správne: { said-mafioso }.
reason-voted-mafioso-9 =
    { GENDER($other) ->
        [he] Mafián { $other }
        [she] Mafiánka { $other }
       *[other] { $other } z mafie
    } { GENDER($name) ->
        [he] mu
        [she] jej
       *[other] tomu človeku
    } za ten hlas určite neďakuje.

reason-mafias-target-1 =
    Proti { GENDER($name) ->
        [he] nemu
        [she] nej
       *[other] tomu človeku
    } { GENDER($other) ->
        [he] zdvihol
        [she] zdvihla
       *[other] dvíha
    } ruku { said-mafioso }.
reason-mafias-target-2 =
    Zbaviť sa { GENDER($name) ->
        [he] ho
        [she] jej
       *[other] toho človeka
    } { GENDER($other) ->
        [he] chcel
        [she] chcela
       *[other] chce
    } { said-mafioso }.
reason-mafias-target-3 =
    Prečo by hlas, ktorý { GENDER($other) ->
        [he] dal
        [she] dala
       *[other] dáva
    } { said-mafioso }, mieril na komplica?
reason-mafias-target-4 = Keď proti niekomu hlasuje { said-mafioso }, je to dobré odporúčanie.
reason-mafias-target-5 =
    Nezabudnite, že po { GENDER($name) ->
        [he] ňom
        [she] nej
       *[other] tom človeku
    } { GENDER($other) ->
        [he] išiel
        [she] išla
       *[other] ide
    } { said-mafioso }.

reason-names-me-1 = Práve mňa radí k mafii.
reason-names-me-2 = Tvrdí, že som z mafie, a ja viem svoje.
reason-names-me-3 = Do zápisu o mne vraví, že som mafia.
reason-names-me-4 = Kto ma označí za mafiu, má čo vysvetľovať.
reason-names-me-5 = Hádže na mňa, že patrím k mafii.
reason-names-me-6 = S tým tvrdením o mne to preháňa.

reason-votes-for-me-1 = Niekto ma tu nechce, a z hlasovania vidno kto.
reason-votes-for-me-2 = Za podozrivého si vyberá práve mňa.
reason-votes-for-me-3 = Ten hlas proti mne mi neušiel.
reason-votes-for-me-4 = Prečo inak by niekto hlasoval proti mne?
reason-votes-for-me-5 = Na lístok píše moje meno.
reason-votes-for-me-6 = Mieri svojím hlasom na mňa.
reason-votes-for-me-7 = Chce sa ma zbaviť, a to beriem osobne.
reason-votes-for-me-8 = Pozrite, proti komu hlasuje: proti mne!
reason-votes-for-me-9 = Hlas proti mne mestu nepomôže.
reason-votes-for-me-10 = Zo všetkých mien na lístku si vyberá moje.
reason-votes-for-me-11 = Vidím tú ruku zdvihnutú proti mne.
reason-votes-for-me-12 = Keď niekto hlasuje proti mne, pýtam sa prečo.
reason-votes-for-me-13 = Len odplácam ten hlas proti mne.

reason-seconded-1 = Cestu ukazuje { $other }.
reason-seconded-2 = Pozerám, že { $other } už tam je.
reason-seconded-3 = Keď tak hlasuje { $other }, môžem aj ja.
reason-seconded-4 = Nie je to osamelý hlas, jeden dáva aj { $other }.
reason-seconded-5 = Rovnakým smerom tlačí aj { $other }.
reason-seconded-6 = Vo viacerých sa to lepšie ťahá, a { $other } už ťahá.
reason-seconded-7 = V sčítaní je pri rovnakom mene aj { $other }.
reason-seconded-8 = { $other } a ja sa zrejme zhodneme.
reason-seconded-9 = { $other } už tak hlasuje.
reason-seconded-10 = Vidím to ako { $other }.
reason-seconded-11 = Tam mieri aj hlas, ktorý dáva { $other }.
reason-seconded-12 = { $other } je o krok predo mnou.
reason-seconded-13 = Nech v tom { $other } nie je bez podpory.
reason-seconded-14 = { $other } a ja, to sú už aspoň dva hlasy.
reason-seconded-15 = Smer udáva { $other }, ja sa držím.
reason-seconded-16 = Za rovnaké meno dvíha ruku { $other }.
reason-seconded-17 = Môj hlas bude platnejší tam, kde ho má { $other }.
reason-seconded-18 = Stačí sa pozrieť, ako hlasuje { $other }.
reason-seconded-19 = Rovnakú voľbu má { $other }.
reason-seconded-20 = Som v dobrej spoločnosti, je tam aj { $other }.
reason-seconded-21 = Podľa hlasovania si to myslí aj { $other }.
reason-seconded-22 = { $other } tam už hlas má, prikladám svoj.

own-reason-proved-right-1 = Od koho viete, že { $other } patrí k mafii?
own-reason-proved-right-2 = Meno { $other } máte odo mňa, spomeňte si.
own-reason-proved-right-3 = Moje slovo, že { $other } je z mafie, sa potvrdilo.
own-reason-proved-right-4 = To mám za svoje varovanie, že { $other } je z mafie?

own-reason-cleared-1 = { $other } vám povie, že k mafii nepatrím.
own-reason-cleared-2 = { $other } tvrdí, že mafia nie som.
own-reason-cleared-3 = Svedčí pre mňa { $other }.
own-reason-cleared-4 = Čistý štít mi vystavuje { $other }.
own-reason-cleared-5 = Vari nikto nepočuje, že sa ma zastáva { $other }?

own-reason-uncontested-1 = Som jediný Cattani v zápise.
own-reason-uncontested-2 = Vidíte tu azda iného Cattaniho?
own-reason-uncontested-3 = O môj odznak sa do zápisu nikto iný nehlási.
own-reason-uncontested-4 = Keď nie ja, kto je teda Cattani?
own-reason-uncontested-5 = O nijakom druhom komisárovi neviem.

own-reason-voted-mafioso-1 = Na mojom lístku stálo { $other }, a bola to mafia.
own-reason-voted-mafioso-2 =
    To by bola pekná mafia, keby môj hlas { GENDER($other) ->
        [he] schytal
        [she] schytala
       *[other] schytal človek ako
    } { said-mafioso }!
own-reason-voted-mafioso-3 = Súďte ma podľa hlasu, ktorý odo mňa má { said-mafioso }.
own-reason-voted-mafioso-4 = V prípade { $other } mám proti mafii odpracované.
own-reason-voted-mafioso-5 = Proti mafii hlasovať viem, spomeňte si na prípad { $other }.
own-reason-voted-mafioso-6 = Na čej strane stojím, vie najlepšie { said-mafioso }.
own-reason-voted-mafioso-7 =
    Môj hlas { GENDER($other) ->
        [he] dostal
        [she] dostala
       *[other] má
    } { said-mafioso }.
own-reason-voted-mafioso-8 =
    { GENDER($other) ->
        [he] Mafián { $other }
        [she] Mafiánka { $other }
       *[other] { $other } z mafie
    } má proti sebe môj hlas, robí toto komplic?
own-reason-voted-mafioso-9 = Pozrite sa, čí hlas má na krku { said-mafioso }.
own-reason-voted-mafioso-10 = Keby ste zabudli, môj hlas išiel správne: { said-mafioso }.
own-reason-voted-mafioso-11 =
    Každý si môže nájsť, že na mojom lístku { GENDER($other) ->
        [he] bol
        [she] bola
       *[other] je
    } { said-mafioso }.
own-reason-voted-mafioso-12 =
    { GENDER($other) ->
        [he] Mafián { $other }
        [she] Mafiánka { $other }
       *[other] { $other } z mafie
    } mi za moje hlasovanie rozhodne neďakuje.
own-reason-voted-mafioso-13 =
    Môj tip predsa { GENDER($other) ->
        [he] bol
        [she] bola
       *[other] je
    } { said-mafioso }, nie?
own-reason-voted-mafioso-14 =
    To sa neráta, že môj hlas { GENDER($other) ->
        [he] schytal
        [she] schytala
       *[other] nesie
    } { said-mafioso }?

own-reason-mafias-target-1 =
    Zbaviť sa ma { GENDER($other) ->
        [he] chcel
        [she] chcela
       *[other] chce
    } { said-mafioso }.
own-reason-mafias-target-2 =
    Prečo by proti mne { GENDER($other) ->
        [he] hlasoval
        [she] hlasovala
       *[other] išiel hlas, ktorý dáva
    } { said-mafioso }, keby sme boli spolu?
own-reason-mafias-target-3 =
    Spomeňte si, že po mne { GENDER($other) ->
        [he] išiel
        [she] išla
       *[other] ide
    } { said-mafioso }.
own-reason-mafias-target-4 =
    To isté na mňa { GENDER($other) ->
        [he] skúšal
        [she] skúšala
       *[other] skúša
    } { said-mafioso }.
own-reason-mafias-target-5 =
    Proti mne { GENDER($other) ->
        [he] zdvihol
        [she] zdvihla
       *[other] dvíha
    } ruku { said-mafioso }, lepšie odporúčanie nemám.
