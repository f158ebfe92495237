### Výjevy, které nejsou pro děti. Každý má pod stejným klíčem náhradu v gentle/scenes.ftl.

scene-nightfall-19 = Funebrák Cipresso si na ráno kartáčuje cylindr a tiše si u toho píská.
scene-nightfall-20 = Holič Zito obtahuje břitvu. Prý ho to uklidňuje. Sousedy ne.
scene-nightfall-21 = Ve Zpravodaji nechávají na poslední straně volné místo. Černá kronika má uzávěrku až ráno.
scene-nightfall-22 = Kostelník si večer vykope jednu do zásoby. Ráno bývá zem tvrdá.
scene-nightfall-23 = Na hřbitově vrzne branka. Je to jediné místo, kde se dnes nikdo nebojí.
scene-nightfall-24 = Pojišťovák sundává z výlohy ceduli „Životní pojistky“. Do rána nic neuzavírá.

scene-first-night-8 = Funebrák Cipresso si stěžuje, že je tu moc zdravý vzduch. Manželka ho těší, že se to zlomí.

scene-late-night-8 = Páter Anselmo má víc farníků za kostelem než v kostele.

scene-murder-11 = Umíráček se rozezní dřív než budíky. Páter Anselmo ho tahá ještě v pyžamu.
scene-murder-12 = Funebrák Cipresso kráčí přes náměstí a dává si velký pozor, aby nešel svižně.
scene-murder-13 = Na vratech radnice přibylo parte. Lepidlo ještě neuschlo a lidé už v něm hledají chyby.
scene-murder-14 = Úřední zpráva mluví o nešťastné náhodě. Tajemník ji měl předtištěnou.
scene-murder-15 = Dechovka shání černé kravaty. Hraje nerada, ale na funusech bývá řízek.
scene-murder-16 = Pappalardo dnes peče pohřební koláčky. Stydí se, jak dobře jdou na odbyt.
scene-murder-17 = Osla Senátora zapřahají do černého vozu. Jako jediný v průvodu nebude nic předstírat.
scene-murder-18 = Domovnice drhne chodník a hubuje, že tohle se dřív dělávalo za městem.
scene-murder-19 = Příbuzní z Messiny přijeli prvním přívozem. Pláčou a přeměřují kredenc.
scene-murder-20 = Kostelník si plivne do dlaní. Na nic se neptá, odpovědi stejně končí u něj.
scene-murder-21 = Květinářka váže věnec a ptá se, co na stuhu. „Nic jsme neviděli,“ navrhuje ulice.
scene-murder-22 = Rybáři dnes vytáhli sítě a hned je zase pustili. Pak šli pro pátera.
scene-murder-23 = Na stole vystydla večeře a gramofon se točí naprázdno. Sousedé ho nechají, než přijde úřad.
scene-murder-24 = Matrikář namočí pero, povzdechne si a otevře tu tlustší knihu.

scene-several-murders-7 = Funebrák Cipresso zavádí množstevní slevu.
scene-several-murders-8 = Dechovka má dnes víc funusů než pochodů. Bude se opakovat.

scene-quiet-morning-21 = Funebrák Cipresso stojí před krámem a každé „dobré ráno“ bere osobně.
scene-quiet-morning-22 = Kostelník přikryje čerstvou jámu prkny. Však ona se nezkazí.
scene-quiet-morning-23 = Dechovka cvičila smuteční pochod zbytečně. Zahraje ho tedy rychleji a je z toho kvapík.
scene-quiet-morning-24 = Umíráček mlčí. Vrabci si na něm po dlouhé době v klidu posedí.

scene-hurry-21 = Kat se ptá, jestli to bude ještě dnes. Od šesti má příplatek.
scene-hurry-22 = Funebrák Cipresso si krátí čekání tím, že skládá a rozkládá metr.
scene-hurry-23 = Na šibenici si mezitím začaly stavět vlaštovky.
scene-hurry-24 = Kostelník se opřel o lopatu a vzkazuje, že on má času dost. On si počká na každého.

scene-execution-15 = Kat si sbalí nářadí a jde domů. Doma o práci nemluví.
scene-execution-16 = Funebrák Cipresso smekne přesně na tak dlouho, jak má v ceníku.
scene-execution-17 = Páter Anselmo zaklapne breviář. Zbytek už je věcí vyšší instance.
scene-execution-18 = Buben dovíří a je slyšet, jak někde v kuchyni přetéká mléko.
scene-execution-19 = Poslední přání znělo „ještě to probrat“. Nebylo mu vyhověno.
scene-execution-20 = Kostelník uplácá hlínu lopatou. U něj mají všichni stejně.
scene-execution-21 = Dechovka spustí tu pomalou. Křídlovka to jako vždycky nevydrží a zrychlí.
scene-execution-22 = Provaz jde zpátky do obecního skladu, proti podpisu.
scene-execution-23 = Vrány na radnici si poposednou. Tyhle schůze mají rády.
scene-execution-24 = Stín šibenice se natáhne přes celé náměstí. Cestou domů ho všichni překračují.

scene-honest-executed-17 = Městečko se skládá na pomník. Vybralo se tolik, že je to skoro přiznání.
scene-honest-executed-18 = Kat si vyžádá písemně, že to nebyl jeho nápad.
scene-honest-executed-19 = Funebrák Cipresso přidá zdarma mosazná držadla. I on má někde srdce.
scene-honest-executed-20 = Na věnci stojí „Nezapomeneme“. Všichni doufají, že ano.
scene-honest-executed-21 = Rehabilitace proběhne bez průtahů. Jen o čtvrt hodiny později, než by se hodilo.
scene-honest-executed-22 = Kostelník vybral místo na sluníčku, pod cypřišem. Víc se toho už napravit nedá.
scene-honest-executed-23 = Kameník tesá „Zde leží omyl“ a ptá se, jestli má nechat místo na další.
scene-honest-executed-24 = Na okně zůstal kanárek. Zpívá celé ulici a celá ulice by byla radši, kdyby přestal.

scene-mafioso-executed-17 = Kat má po dlouhé době pocit, že dělá práci, která má smysl.
scene-mafioso-executed-18 = Z kabátu vypadl boxer, dvě břitvy a svatý obrázek. Obrázek byl kradený.
scene-mafioso-executed-19 = Poslední slova zněla: „To si vypijete.“ Městečko poslechlo a šlo do Etny.
scene-mafioso-executed-20 = Funebrák Cipresso dává do víka o dva hřebíky víc. Na vlastní náklady.
scene-mafioso-executed-21 = Na pohřeb přijede šest černých aut z Neapole. Nikdo nevystoupí.
scene-mafioso-executed-22 = V dlužní knížce pod matrací je půl městečka. Nešťastnou náhodou spadne do kamen.
scene-mafioso-executed-23 = Kostelník kope a zpívá si. Lidé říkají, že má docela pěkný hlas.
scene-mafioso-executed-24 = Nabídka, která se neodmítá, přišla ještě pod šibenicí. Městečko ji odmítlo.

scene-third-innocent-8 = Tři poctiví za sebou. Kat se nesměle ptá, pro koho že to vlastně pracuje.

scene-unanimous-8 = Jedním hlasem, jako na kůru. Páter Anselmo by si přál, aby jim to tak šlo i při rekviem.

scene-by-one-vote-8 = O jediný hlas. Funebrák Cipresso měl pro jistotu připravené obě velikosti.

scene-by-lot-8 = Spravedlnost je slepá, a tak dnes sáhla do klobouku. Kat se díval jinam.

scene-no-votes-8 = Kat celé odpoledne proseděl na schůdcích. Vyluštil křížovku, tajenka zněla „Trpělivost“.

scene-tie-8 = Kat si sundá kápi a jde na pivo. Remízy se neproplácejí.

scene-mercy-8 = Na šibenici se dnes houpou jen děti. Kat jim to výjimečně dovolil.

scene-town-won-9 = Funebrák Cipresso přechází na výrobu kredencí. Jsou trochu úzké a dlouhé.
scene-town-won-10 = Ze šibenice je májka. Kat ji zdobil sám a pentle uvázal nečekaně odborně.
scene-town-won-11 = Na hřbitově dnes hoří svíčka na každém hrobě. I na těch, za které si městečko může samo.
scene-town-won-12 = Kostelník zapíchne lopatu do země a zasadí k ní rajčata.

scene-mafia-won-9 = V Palermu je konečně klid. Takový, jakému se říká hrobový.
scene-mafia-won-10 = Funebrák Cipresso otevírá pobočku. Pásku stříhá někdo v černých rukavicích.
scene-mafia-won-11 = Páter Anselmo slouží zádušní mši za poctivost. V první lavici se usmívají.
scene-mafia-won-12 = Poctivých občanů je v Palermu pořád dost. Leží v řadách a mají to tam hezky upravené.

scene-lovers-won-8 = Slíbili si lásku až za hrob. Neřekli čí.

scene-jester-won-8 = V závěti stojí jediné slovo: „Apríl.“

scene-nobody-won-8 = Spor je vyřešen, obě strany leží ve stejné řadě. Kostelník mezi nimi nechal uličku.
