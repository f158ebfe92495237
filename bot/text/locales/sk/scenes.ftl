### Scenes that suit every tone. They are no translations, and the English file has the rules for them.
###
### To the usual people of Palermo, Slovak adds the town drummer, the aunts on their doorsteps, the notary, the sexton
### and the night watchman.

scene-nightfall-1 = Bubeník dáva na známosť, že je noc. Bubnuje len prstom, aby na seba zbytočne neupozorňoval.
scene-nightfall-2 = Tetky si berú z priedomia stoličky. Klebety nechávajú vonku, do rána nakysnú.
scene-nightfall-3 = Kostolník odzvoní klekanie tak rýchlo, že je doma skôr, než zvon doznie.
scene-nightfall-4 = Pani Baldiniová polieva na balkóne muškáty. Sú umelé, ale výhľad je odtiaľ pravý.
scene-nightfall-5 = Pekár Pappalardo berie kvások so sebou do spálne. Majú ho v rodine dlhšie ako dom.
scene-nightfall-6 = Notár zamkne kanceláriu, kľúč uloží do trezora a až potom sa zamyslí.
scene-nightfall-7 = V kaviarni Etna sa pije kapurková. Už štvrtá, lebo ku kapurke sa nikomu nechce.
scene-nightfall-8 = Somár Senátor strihá ušami do tmy. Počuje všetko a ako správny senátor s tým nič neurobí.
scene-nightfall-9 = Tma schádza z kopcov cez vinice a nikoho sa nepýta na cestu. Chodí sem už dlho.
scene-nightfall-10 = Páter Anselmo ráta pred spaním ovečky. Svoje, po mene, a pri každej si vzdychne.
scene-nightfall-11 = Za každými dverami stojí metla, valček alebo aspoň väčšia varecha. Palermo je pripravené.
scene-nightfall-12 = Holič Zito zahaľuje zrkadlá. Minule sa po tme zľakol sám seba a dodnes sa nepozdravili.
scene-nightfall-13 = Na šnúre zostala visieť košeľa a máva. Tri susedy jej pre istotu odzdravili.
scene-nightfall-14 = Hodiny na radnici meškajú sedem minút. Kto sa bojí, má aspoň o sedem minút dlhší večer.
scene-nightfall-15 = Nočný strážnik spieva, že odbila desiata hodina. Druhú slohu už dospieva v pivnici.
scene-nightfall-16 = Cvrčky spustia, potom naraz stíchnu. Celé mestečko leží a čaká, kedy zase spustia.
scene-nightfall-17 = Okenice sa zatvárajú jedna za druhou, dolu celou ulicou, ako keď sa zapína kabát.
scene-nightfall-18 = Kto si zabudol na dvore čiapku, usúdi, že mu aj tak nikdy nepristala.

scene-first-night-1 = Kde bolo, tam bolo, bolo raz mestečko, v ktorom sa nezamykalo. Zámočník dnes vypredal sklad.
scene-first-night-2 = Bubeník dáva na známosť, že v Palerme nijaká mafia nie je. Dovtedy to nikomu ani nenapadlo.
scene-first-night-3 = Tetky na priedomí sa zhodli, že sa tu nikdy nič nestane. Ani jedna nezaklopala na drevo.
scene-first-night-4 = V Palerme je každý s každým rodina. Až dnes večer to slovo znie akosi inak.
scene-first-night-5 = Pappalardovi spadol krajec maslom nahor. To neveští nič dobré, vravia starí ľudia.
scene-first-night-6 = Pani Baldiniová si kúpila nový ďalekohľad. Na hviezdy, povedala, a namierila ho nadol.
scene-first-night-7 = Večer vonia citrónmi a more je hladké ako obrus. Škoda, že ho niekto drží za cíp.

scene-late-night-1 = Bubeník si už bubon neberie. Čo treba dať na známosť, povie pri jednom stole.
scene-late-night-2 = Na priedomí je viac stoličiek ako klebiet. Tetky začínajú ohovárať tie staré odznova.
scene-late-night-3 = Pappalardo krája jediný bochník a pýta sa, kto chce kôrku. Nemusí ani zvýšiť hlas.
scene-late-night-4 = Kostolník zvoní už len zľahka. Tých pár ľudí by zvolal aj lyžičkou o pohár.
scene-late-night-5 = Už sa nevraví „niekto z nás“. Už sa len pozerá.
scene-late-night-6 = Holič Zito strihá každého dvakrát denne, aby nevyšiel z cviku.
scene-late-night-7 = Somár Senátor spí uprostred hlavnej ulice. Nemá komu zavadzať.

scene-murder-1 = Bubeník zabubnuje, rozvinie papier a zloží si čiapku. Ďalej už čítať nemusí.
scene-murder-2 = Tetky sedia na priedomí od piatej a mlčia. Také ticho tu nepamätá ani lavička.
scene-murder-3 = Zlá správa obehla mestečko skôr ako mliekar. A ten ju pritom roznášal.
scene-murder-4 = Pappalardo zo zvyku odložil jeden chlieb pod pult. Teraz nevie, ako ho odtiaľ vybrať.
scene-murder-5 = Pani Baldiniová videla všetko úplne presne. Žiaľ, bez okuliarov.
scene-murder-6 = V jednom dvore visí bielizeň od včera. Začína pršať a nikto po ňu nebeží.
scene-murder-7 = Notár spisuje svedectvá. Zatiaľ má dvanásťkrát „ja nič“ a raz „ja muzikant“.
scene-murder-8 = V Etne postavil čašník na stôl o kávu viac. Stojí tam, chladne a všetci sa jej vyhýbajú pohľadom.
scene-murder-9 = Somár Senátor čaká pri bránke, kde dostával kôrku. Je tvrdohlavý, bude tam aj zajtra.
scene-murder-10 = Nočný strážnik prisahá, že celú noc oka nezažmúril. Vo vlasoch má perie.

scene-several-murders-1 = Bubeník dočíta, zloží papier a ľudia si vydýchnu. Potom ho obráti na druhú stranu.
scene-several-murders-2 = Tetky si museli správy rozdeliť. Jedna berie horný koniec, druhá dolný.
scene-several-murders-3 = Nešťastie nechodí po horách, ale po ľuďoch. Dnes v noci si nadbehlo a vzalo to okruhom.
scene-several-murders-4 = Notár si prvý raz v živote pýta kopirák.
scene-several-murders-5 = Pani Baldiniová si od obzerania sem a tam natiahla krk.
scene-several-murders-6 = Nočný strážnik začul v noci čosi zľava a čosi sprava. Spravodlivo nešiel ani za jedným.

scene-quiet-morning-1 = Bubeník dáva na známosť, že nič. Zožne najväčší potlesk svojej kariéry.
scene-quiet-morning-2 = Tetky vyniesli stoličky, usadili sa a nemajú o čom. Z núdze chvália nevesty.
scene-quiet-morning-3 = Kostolník zvoní na rannú a pridá aj čosi, čo sa nápadne podobá na čardáš.
scene-quiet-morning-4 = Pani Baldiniová si do nočného denníka zapísala: „Pol tretej, spadla hruška.“
scene-quiet-morning-5 = Pappalardo má pred pekárňou celý rad. Od dojatia dáva každému správnu váhu.
scene-quiet-morning-6 = Notár mal už navlhčenú pečiatku. Aby nevyschla, overí si desiatu.
scene-quiet-morning-7 = Nočný strážnik to pripisuje svojmu spevu. Kto ho počul, nevylučuje to.
scene-quiet-morning-8 = Somár Senátor zahíka na celé námestie. Prvý raz mu nikto nepovie, nech je ticho.
scene-quiet-morning-9 = Z dverí vykukne jedna hlava, potom druhá. Napokon sú vonku všetci.
scene-quiet-morning-10 = V Etne sa minuli šálky. Čašník už aj zabudol, koľko ich treba, keď nikto nechýba.
scene-quiet-morning-11 = Kto sa včera pre istotu so všetkými udobril, dnes to začína ľutovať.
scene-quiet-morning-12 = Páter Anselmo v noci sľúbil nebu, že ak to dobre dopadne, nechá zákusky. Teraz v tom sľube hľadá medzeru.
scene-quiet-morning-13 = Holič Zito prezerá zákazníkom hlavy. Nikomu sa neskrivil ani vlas.
scene-quiet-morning-14 = Vestník vyšiel s titulkom „Citróny dozrievajú“. Ľudia si ho odkladajú na pamiatku.
scene-quiet-morning-15 = Spoza dverí sa odsúvajú skrine. Pri tej príležitosti sa našlo veľa stratených ponožiek.
scene-quiet-morning-16 = Slnko vyšlo, porátalo strechy a spokojne sa pustilo do sušenia paradajok.
scene-quiet-morning-17 = Susedia sa objímajú cez plot. Potom si spomenú, že ten plot stojí o pol metra vedľa.
scene-quiet-morning-18 = Jediné, čo v noci zmizlo, je pol pekáča buchiet. Vyšetrovanie sa na žiadosť rodiny nekoná.
scene-quiet-morning-19 = Mliekar našiel pred každým prahom prázdnu fľašu. Krajší pohľad si nevie predstaviť.
scene-quiet-morning-20 = Ráno je také pokojné, že aj hodiny na radnici meškajú akosi s chuťou.

scene-hurry-1 = Bubeník drží paličky vo vzduchu tak dlho, že mu na jednu sadol holub.
scene-hurry-2 = Tetky mali vinníka už o deviatej. Odvtedy stihli aj jeho rodinu do tretieho kolena.
scene-hurry-3 = Reči sa vravia a chlieb sa je. Pappalardo hlási, že chlieb už došiel.
scene-hurry-4 = Notár pripomína, že je platený od strany. Nikoho nesúri, len to pripomína.
scene-hurry-5 = Pani Baldiniová spúšťa z balkóna košík s lístkom: „Tak čo bude?“
scene-hurry-6 = Kostolník sa pýta, či má zvoniť na obed, alebo už rovno na večeru.
scene-hurry-7 = Somár Senátor medzitým obžral rečnícky pult. Debate to neublížilo.
scene-hurry-8 = Okolo horúcej kaše je už vyšliapaný chodník. Kaša medzitým vychladla.
scene-hurry-9 = Tieň radnice prešiel cez celé námestie. Zatiaľ ako jediný niekam dospel.
scene-hurry-10 = V Etne stihli hostia vymyslieť novú vládu aj zostavu na nedeľu. Len jedno meno nie.
scene-hurry-11 = Holič Zito ponúka, že kto skončí vetu do minúty, má strihanie zadarmo. Nič neriskuje.
scene-hurry-12 = Páter Anselmo si robí poznámky. Netušil, že sa dá hovoriť tak dlho a ľudia neodídu.
scene-hurry-13 = Z okien volajú, že halušky sa lepia. To je v Palerme posledné varovanie.
scene-hurry-14 = Každý už povedal „ja len jednu vec“. Niektorí aj šesťkrát.
scene-hurry-15 = Nočný strážnik sa ide pred službou vyspať. Prosí, aby sa kričalo rovnomerne.
scene-hurry-16 = Citróny nad námestím boli na začiatku schôdze zelené.
scene-hurry-17 = Niekto navrhuje vrátiť sa na začiatok. Odvádzajú ho do tieňa a dávajú mu vodu.
scene-hurry-18 = Vestník má článok hotový, chýba mu len meno. Ak nepríde, dajú tam recept.
scene-hurry-19 = Aj hodiny na radnici už ukazujú, že je neskoro. A tie sa s tým nikdy neponáhľajú.
scene-hurry-20 = Prázdna slama je vymlátená do posledného stebla. Zrno stále nikde.

scene-execution-1 = Bubeník dáva na známosť, že sa stalo. Či dobre, to v papieri nemá.
scene-execution-2 = Tetky skladajú stoličky. Dnes videli dosť a zvyšok si domyslia.
scene-execution-3 = Notár osuší podpis pijakom. Na pijaku to zostane naopak a vyzerá to rovnako presvedčivo.
scene-execution-4 = Pani Baldiniová obráti muškáty kvetmi k stene. Nemusia vidieť všetko.
scene-execution-5 = Cestou z námestia každý vysvetľuje susedovi, že on sa len pridal.
scene-execution-6 = Kostolník nevie, či zvoniť smutne, alebo veselo. Cinkne raz a nechá to na ľuďoch.
scene-execution-7 = V Etne prisunú jednu stoličku k stolu. Vŕzga to dlhšie, než by muselo.
scene-execution-8 = Pappalardo dnes miesi dlho a mlčky. Zajtra bude chlieb výborný.
scene-execution-9 = Somár Senátor sa na každého dlho zadíva. Nič tým nemyslí, ale nikto to nevydrží.
scene-execution-10 = Holič Zito zametá pred dverami. Prvý raz niekto v Palerme začal od vlastného prahu.
scene-execution-11 = Čo sa stalo, už sa neodstane. Vestník to aspoň dá na tretiu stranu.
scene-execution-12 = Vietor prevráti na námestí hlasovacie lístky. Z druhej strany sú všetky rovnako čisté.
scene-execution-13 = Večera dnes chutí akosi úradne.
scene-execution-14 = Páter Anselmo necháva kostol otvorený dlhšie. Keby niekto, náhodou, cestou.

scene-honest-executed-1 = Bubeník dáva na známosť, že sa obec pomýlila. Slovo „obec“ prečíta čo najtichšie.
scene-honest-executed-2 = Tetky vždy vraveli, že je to zlatý človek. Len to doteraz vraveli inými slovami.
scene-honest-executed-3 = Notár hľadá v zákone, ako sa to berie späť. Nájde len, koľko stojí kolok.
scene-honest-executed-4 = Pani Baldiniová si dlho čistí okuliare. Nie sú špinavé.
scene-honest-executed-5 = V podozrivej debni pod posteľou boli zaváraniny. Každá s menom suseda, ktorému bola určená.
scene-honest-executed-6 = Na zlodejovi čiapka horí. Táto, ako sa ukázalo, bola len červená.
scene-honest-executed-7 = Pappalardo nájde v zošite dlžníkov jediné meno, pri ktorom je všetko zaplatené. Áno, to.
scene-honest-executed-8 = Páter Anselmo mení nedeľnú kázeň. Bude o kameňoch a o tom, kto hodil prvý.
scene-honest-executed-9 = Somár Senátor sa obráti k námestiu zadkom. Stanovisko sa berie na vedomie.
scene-honest-executed-10 = Holič Zito má plno. Každý chce vyzerať ako niekto iný.
scene-honest-executed-11 = Tie tajné nočné pochôdzky? Ukázalo sa, kto celé roky polieval obecné kvety.
scene-honest-executed-12 = V Etne sa dnes nikto nepýta, kto to začal. Mohlo by sa to zistiť.
scene-honest-executed-13 = Kostolník zbiera do zvončeka a ľudia hádžu papierové. Svedomie drobné neberie.
scene-honest-executed-14 = Vestník uverejní opravu: vo včerajšom čísle malo namiesto „lotor“ stáť „vzor nás všetkých“.
scene-honest-executed-15 = Mestečko si sype popol na hlavu. Pappalardo musel vymiesť obe pece.
scene-honest-executed-16 = Múdry sa učí na cudzích chybách. Palermo si radšej robí vlastné, domáce.

scene-mafioso-executed-1 = Bubeník to dáva na známosť tak od srdca, že zvyšok musí odbubnovať na hrnci.
scene-mafioso-executed-2 = Tetky to vedeli podľa záclon. Poctivý človek také husté nemá.
scene-mafioso-executed-3 = Dovtedy sa chodí s krčahom po vodu, kým sa nezíde schôdza.
scene-mafioso-executed-4 = V puzdre na husle neboli husle. Dychovka si vydýchla, bála sa konkurencie.
scene-mafioso-executed-5 = Notár spisuje zaistený majetok. Pri položke štrnásť spoznáva vlastný bicykel.
scene-mafioso-executed-6 = Pani Baldiniová sa na balkóne ukláňa. Nikto nevie za čo, ale tlieska sa.
scene-mafioso-executed-7 = Kostolník sa od radosti rozhojdá na zvone tak, že ho musia dávať dolu.
scene-mafioso-executed-8 = Pappalardo pečie praclíky v tvare pút. Idú na dračku.
scene-mafioso-executed-9 = Somár Senátor sa pri tom dome vždy zaťal. Dnes mu za to udelili mrkvu prvej triedy.
scene-mafioso-executed-10 = V Etne platí rundu ten, kto to tušil prvý. Zrazu to netušil nikto.
scene-mafioso-executed-11 = Holič Zito vraví, že to videl na temene. Dva víry, to nikdy nie je len tak.
scene-mafioso-executed-12 = Božie mlyny melú pomaly, vraví páter Anselmo. Ale dnes mali zjavne dobrú vodu.
scene-mafioso-executed-13 = Vestník má konečne titulok cez celú stranu. Na článok už nezostalo miesto.
scene-mafioso-executed-14 = Lož má krátke nohy. Táto ich mala v talianskych topánkach, a aj tak nedobehla.
scene-mafioso-executed-15 = Nočný strážnik vypína hruď. Okolo toho domu predsa každú noc chodil zvlášť veľkým oblúkom.
scene-mafioso-executed-16 = Na námestí sa tancuje odzemok. Nikto nevie, kde sa ho Sicílčania naučili.

scene-third-innocent-1 = Tretí omyl za sebou. Bubeník už ospravedlnenie nečíta, vie ho naspamäť.
scene-third-innocent-2 = Traja poctiví v rade. Notár si dal na to vyrobiť pečiatku.
scene-third-innocent-3 = V rozprávkach to na tretí raz vždy vyjde. Palermo práve zistilo, že nie je v rozprávke.
scene-third-innocent-4 = Tri razy meraj a raz strihaj, vraví holič Zito. Mestečko to zatiaľ robí naopak.
scene-third-innocent-5 = Tretí raz vedľa. Tetky navrhujú nabudúce vybrať toho, kto sa nezdá nikomu.
scene-third-innocent-6 = Traja nevinní po sebe. Mafia vraj uvažuje, že si vezme dovolenku.
scene-third-innocent-7 = Po tretej chybe sa ozývajú hlasy, aby odteraz rozhodoval somár Senátor. Odmietol.

scene-unanimous-1 = Toľko rúk naraz, že na námestí bol na chvíľu tieň.
scene-unanimous-2 = Zhodli sa horný koniec s dolným. Najstarší občania si museli sadnúť.
scene-unanimous-3 = Notár nemá čo rátať. Zaúčtuje to teda paušálom.
scene-unanimous-4 = Aj tetky sú zajedno. Pozerajú na seba a nevedia, čo s načatým večerom.
scene-unanimous-5 = Svornosť ako z čítanky. Svätoplukove prúty by sa mohli prísť učiť.
scene-unanimous-6 = Ruky vyleteli tak naraz, že pani Baldiniovej sfúklo z balkóna obrus.
scene-unanimous-7 = Bubeník chcel výsledok dať na známosť, ale nenašiel nikoho, kto by ho nevedel.

scene-by-one-vote-1 = O jeden hlas. Každý ide domov s pocitom, že to bol ten jeho.
scene-by-one-vote-2 = Jediný hlas rozdielu. Notár si na to berie okuliare na blízko.
scene-by-one-vote-3 = Tesnejšie to už býva len v nedeľu v Pappalardovej veste.
scene-by-one-vote-4 = O chlp. Holič Zito si ho odkladá na pamiatku.
scene-by-one-vote-5 = Rozhodla jedna ruka. Tetky už zisťujú, či sa nechcela len poškrabať.
scene-by-one-vote-6 = O hlas. Vraj na jednom nezáleží, hovorievalo sa v Etne. Dnes sa tam hovorí o futbale.
scene-by-one-vote-7 = Váhy sa chvíľu kolísali a potom na jednu misku sadla mucha.

scene-by-lot-1 = Ťahali sa slamky. Dlho to trvalo, lebo somár Senátor ich priebežne skracoval.
scene-by-lot-2 = Minca sa kotúľala dolu celou ulicou a mestečko dôstojne bežalo za ňou.
scene-by-lot-3 = Žrebovalo sa z kostolníkovho zvončeka. Najprv vyšli tri gombíky.
scene-by-lot-4 = Pappalardo zapiekol do jednej buchty fazuľu. Nikdy sa v Palerme nežulo tak opatrne.
scene-by-lot-5 = Keď rozum nestačí, nastupuje klobúk. Notár overil, že nemá dvojité dno ani názor.
scene-by-lot-6 = Pani Baldiniová pustila z balkóna lupienok a čakalo sa, ku komu doletí.
scene-by-lot-7 = Náhoda je slepá, ale v Palerme trafí všade.

scene-no-votes-1 = Bubeník vyzval ľud, aby sa vyjadril. Ľud sa zahľadel na svoje topánky.
scene-no-votes-2 = Notár otvoril urnu, zakričal do nej a ozvenu zapísal ako zdržanie sa.
scene-no-votes-3 = Čo ťa nepáli, nehas. Palermo dnes nepálilo vôbec nič.
scene-no-votes-4 = Každý čakal, ako zahlasuje ten vedľa. Ten vedľa tiež.
scene-no-votes-5 = Jediný, kto niečo zdvihol, bol somár Senátor. Chvost sa však neráta.
scene-no-votes-6 = Tetky mali rečí na tri dni. Keď prišlo na ruky, práve v nich mali pletenie.
scene-no-votes-7 = Sedí mucha na stene, sedí a spí. Zápis zo schôdze je tým úplný.

scene-tie-1 = Horný koniec proti dolnému, ako vždy. A ako vždy z toho nič nebude.
scene-tie-2 = Notár podčiarkol oba stĺpce a chvíľu sa kochal. Takú súmernosť vidí málokedy.
scene-tie-3 = Bubeník dáva na známosť, že áno aj nie.
scene-tie-4 = Pol na pol. Pappalardo prihodí na váhu palec, ale tu mu to neuznajú.
scene-tie-5 = Ani áno, ani nie. V Etne to hneď zaradili do denného menu ako polovičnú porciu.
scene-tie-6 = Mestečko ťahalo za jeden koniec a za druhý rovnako. Repa zostala v zemi.
scene-tie-7 = Holič Zito uznanlivo prikyvuje. Takú rovnú cestičku by neurobil ani on.

scene-mercy-1 = Bubeník dáva na známosť, že dnes sa odpúšťa. Dlhov v Etne sa to netýka.
scene-mercy-2 = Tetky sú pohoršené. Držali si miesta od rána.
scene-mercy-3 = Čo môžeš urobiť dnes, odlož na zajtra. Notár to má vyšité nad stolom.
scene-mercy-4 = Páter Anselmo sa pozrie na nebo, potom na farníkov a znova na nebo. Takže to predsa počúvali.
scene-mercy-5 = Nijaká kaša sa neje taká horúca, ako sa uvarí. Túto odložili do špajze.
scene-mercy-6 = Pappalardo láme na zmierenie chlieb. Ľudia si berú a jeden druhému pozerajú na prsty.
scene-mercy-7 = Mestečko dnes prižmúrilo obe oči. V noci to urobí ešte raz.

scene-town-won-1 = Bubeník dáva na známosť, že je po mafii. Potom predá bubon a ide spať.
scene-town-won-2 = Tetky vynášajú stoličky aj na noc. Majú látku na dvadsať rokov a nechcú strácať čas.
scene-town-won-3 = Od radnice po prístav stojí jeden dlhý stôl. Kto ide okolo, musí jesť.
scene-town-won-4 = Kostolník zvoní, až sa hodiny na radnici spamätajú a dobehnú svojich sedem minút.
scene-town-won-5 = Pani Baldiniová zaspala na balkóne. Ulica chodí po špičkách a niekto ju prikryl.
scene-town-won-6 = Notár uzavrie spis, previaže ho stužkou a prvý raz v živote si nič nezaúčtuje.
scene-town-won-7 = Somár Senátor nesie na čele sprievodu veniec. Do cieľa z neho donesie drôt.
scene-town-won-8 = Večer niekto zabudne zamknúť. Ráno zistí, že sa nič nestalo, a rozplače sa.

scene-mafia-won-1 = Bubeník dáva na známosť, že všetko je v najlepšom poriadku. Papier mu pri tom niekto drží.
scene-mafia-won-2 = Tetky sedia na priedomí a nič nevideli. Učia sa rýchlo.
scene-mafia-won-3 = Notár prepísal mestečko na nového majiteľa. Zmluva bola pripravená od utorka.
scene-mafia-won-4 = Pappalardo pečie ako predtým. Len z každého praclíka mu teraz patrí iba tá diera.
scene-mafia-won-5 = Pani Baldiniová dostala darom krásne husté záclony. Pochopila.
scene-mafia-won-6 = Somár Senátor si funkciu udržal. Vychádza s každou vládou.
scene-mafia-won-7 = Hodiny na radnici meškajú ďalej, ale už sa to nesmie hovoriť. Ostatné sa nastavili podľa nich.
scene-mafia-won-8 = Holič Zito sa už nepýta, ako to bude. Všetci vedia, ako to bude.

scene-lovers-won-1 = Bubeník dáva na známosť, že sa majú radi. Adresáti ho nepočúvajú.
scene-lovers-won-2 = Tetky vraveli, že im to nevydrží. Vydržalo im to dlhšie ako mestečko.
scene-lovers-won-3 = Láska ide cez žalúdok. Táto išla cez celé Palermo.
scene-lovers-won-4 = Notár spisuje, čo je čie. Stačí mu jedna veta: všetko je ich.
scene-lovers-won-5 = Na svadbe nebude hádka o to, kto kde sedí.
scene-lovers-won-6 = Pani Baldiniová púšťa z balkóna ryžu. Po zrnku, nech jej to dlhšie vydrží.
scene-lovers-won-7 = Somár Senátor ťahá koč s dvoma pasažiermi. Ide pomaly a raz to nikomu neprekáža.

scene-jester-won-1 = Bubeník dáva na známosť, že obec naletela. Na pravé poludnie a v plnom počte.
scene-jester-won-2 = Tetky prvý raz nevedia, čo na to povedať. Už len pre to sa to oplatilo.
scene-jester-won-3 = Notár číta rozsudok znova a nachádza pod ním drobným písmom „ďakujem“.
scene-jester-won-4 = Jeden blázon sto bláznov narobí. V Palerme mu na to stačilo jedno hlasovanie.
scene-jester-won-5 = Kocúrkovo posiela blahoprajný telegram a ponúka družbu.
scene-jester-won-6 = Holič Zito má plno. Celé mestečko si prišlo dať skrátiť dlhý nos.
scene-jester-won-7 = Somár Senátor híka a híka. Až po chvíli ľuďom dôjde, že sa smeje.

scene-nobody-won-1 = Bubeník dáva na známosť. Nemá komu, ale poriadok je poriadok.
scene-nobody-won-2 = Tetky ohovorili prázdne námestie. Že vraj je zanedbané.
scene-nobody-won-3 = Notár hľadá, na koho prepísať mestečko. Somár Senátor si odkašle.
scene-nobody-won-4 = Kde nič nie je, ani mafia neberie.
scene-nobody-won-5 = Hodiny na radnici meškajú sedem minút a nikto pre ne nepríde neskoro.
scene-nobody-won-6 = Citróny dozreli, popadali a kotúľajú sa dolu ulicou. Majú ju celú pre seba.
scene-nobody-won-7 = Vestník uverejnil inzerát: „Dám do prenájmu mestečko. Tiché.“

scene-interrupted-1 = Bubeník dáva na známosť, že… a ďalej je papier odtrhnutý.
scene-interrupted-2 = Tetky si koniec domyslia. Bude lepší ako ten skutočný.
scene-interrupted-3 = Notárovi sa skončili úradné hodiny. Zločin nech príde v stredu.
scene-interrupted-4 = Niekto zavolal, že obed je na stole. Pred tým ustúpi v Palerme všetko.
scene-interrupted-5 = Spustil sa lejak a každý beží zbierať bielizeň. Spravodlivosť počká, plachty nie.
scene-interrupted-6 = Somár Senátor sa zaťal uprostred príbehu. Ďalej sa nejde.
scene-interrupted-7 = Pani Baldiniová si do denníka vloží záložku. Ona si počká.
scene-interrupted-8 = Kostolník omylom zazvonil zvonec, a tak je rozprávky koniec.

## One player has the town to themselves

scene-loner-won-1 = Bubeník by dal na známosť, kto vyhral, ale aj bubon už patrí víťazovi.
scene-loner-won-2 = V krčme zostal jediný hosť. Naleje si sám a sám si aj zapíše dlh.
scene-loner-won-3 = Obecná schôdza má jedného účastníka. Všetko prejde jednohlasne.
scene-loner-won-4 = Kde sa dvaja bijú, tretí víťazí. A ešte po nich aj pozametá.
scene-loner-won-5 = V celom Palerme svieti jediné okno. Konečne je pokoj na čítanie.
scene-loner-won-6 = Sčítanie ľudu sa tento rok skončilo skôr, než vychladla káva.
scene-loner-won-7 = Všetci strážili mafiu a nikto sa neobzrel, kto stojí za ním.
scene-loner-won-8 = Na lavičke pred radnicou je konečne voľné miesto. Všetky.

## The town follows one player

scene-leader-won-1 = Bubeník dáva na známosť, čo si obec myslí. Obec prikývne ešte pred bubnovaním.
scene-leader-won-2 = Tetky majú prvý raz všetky rovnaký názor. Nevedia, o čom sa teraz budú rozprávať.
scene-leader-won-3 = Holič Zito strihá už len jeden účes. Nikto iný nechce.
scene-leader-won-4 = Kapela vie už len jednu pesničku a tvrdí, že inú nikdy nehrala.
scene-leader-won-5 = Celé mestečko prejde námestím rovnakým krokom a bez povelu zahne za roh.
scene-leader-won-6 = V krčme si objedná jeden a ostatní povedia: „To isté.“
scene-leader-won-7 = Notár overuje podpisy celej obce. Všetky majú rovnaký rukopis.
scene-leader-won-8 = Kniha prianí a sťažností sa ruší. Prianie je jedno a sťažnosť nijaká.

## A draw

scene-draw-1 = Bubeník dáva na známosť, že nič. Zajtra to zopakuje.
scene-draw-2 = Každý podozrieva každého a v nedeľu spolu obedujú.
scene-draw-3 = Notár odloží spis do spodnej zásuvky, pod ten o zatúlanej koze.
scene-draw-4 = Stoličky zo schôdze treba na svadbu, a tým sa to končí.
scene-draw-5 = Tetkám došli novinky. Začali ohovárať počasie.
scene-draw-6 = Holič Zito ostrihal obe strany rovnako a viac sa do toho nemieša.
scene-draw-7 = Vlk nie je sýty, ovca je celá a obaja sa nudia.
scene-draw-8 = Ráno múdrejšie večera. Palermo to skúsilo päťkrát a nepomohlo to.
