### Co děti slyší místo scenes-dark.ftl. Koho městečko vykáže, toho přívoz odveze na ostrov.

scene-nightfall-19 = Pekařův kocour obchází střechy a kontroluje, jestli jsou všechny komíny na svém místě.
scene-nightfall-20 = Holič Zito si na noc natáčí knír. Kdyby se něco dělo, ať u toho nějak vypadá.
scene-nightfall-21 = Paní učitelka opraví poslední sešit a napíše pod dnešek: „Mohlo to být lepší.“
scene-nightfall-22 = Maják mrká na městečko čím dál pomaleji. Taky už toho má za celý den dost.
scene-nightfall-23 = Babičky dovyprávěly pohádky a samy se teď bojí jít přes chodbu.
scene-nightfall-24 = Zmrzlinář zamyká vozík a pistáciovou si bere domů. Jeden nikdy neví.

scene-first-night-8 = Kronikář zapíše „Opět nic“ a jde spát. Netuší, že bude potřebovat nový sešit.

scene-late-night-8 = Pošťák by zítřejší poštu unesl v náprsní kapse. Brašnu si bere, jen aby nešel sám.

scene-murder-11 = Páter Anselmo hledal ve zvonici, v sakristii i pod kazatelnou. Našel jen své brýle.
scene-murder-12 = Na dveřích je lístek: „Uneseno. Vrátíme v dobrém stavu.“
scene-murder-13 = Na vratech radnice visí oznámení o pohřešované osobě. Hned vedle ztraceného deštníku.
scene-murder-14 = Tajemník vyhlašuje pátrání. Kdo něco najde, ať to přinese v úředních hodinách.
scene-murder-15 = Dechovka vyráží pátrat do polí. Kdyby nic nenašla, aspoň se sama neztratí.
scene-murder-16 = Pappalardo nechává na zídce koláč, kdyby měli únosci hlad. Přikládá lístek, ať se rozdělí.
scene-murder-17 = Osel Senátor je povolán k pátrání. Po hodině usilovné práce vypátrá seno.
scene-murder-18 = Domovnice hubuje, že unášet se má v přezůvkách. Zrovna měla vytřeno.
scene-murder-19 = Příbuzní z Messiny posílají únoscům šálu a vzkaz, že večer bývá chladno.
scene-murder-20 = Děti prohledaly všechny schovávačky, které znají. Únosci zřejmě znají o jednu víc.
scene-murder-21 = Únosci poslali dopis z vystřižených písmenek. Paní učitelka v něm našla tři hrubky.
scene-murder-22 = Rybáři obepluli celý záliv a volali na všechny strany. Odpověděl jen racek, a ještě drze.
scene-murder-23 = Postel je prázdná a bačkory jsou pryč. Aspoň že tak, říkají babičky.
scene-murder-24 = Kronikář zapíše „V noci únos“ a dvakrát to podtrhne. Pak se lekne a podívá se za sebe.

scene-several-murders-7 = Únosci museli jet nadvakrát. Tolik práce prý ve smlouvě neměli.
scene-several-murders-8 = Tajemníkovi došly formuláře na únosy. Další píše na žádost o pokácení stromu.

scene-quiet-morning-21 = Dobrovolní hasiči nastoupili k pátrání. Není po kom, tak aspoň pokropí náměstí.
scene-quiet-morning-22 = Paní učitelka zapíše do třídnice „Nechybí nikdo“ a namaluje k tomu sluníčko.
scene-quiet-morning-23 = Zmrzlinář dává na oslavu kopeček zdarma. Malý, ještě není vyhráno.
scene-quiet-morning-24 = Babičky napekly na uklidněnou, a teď není koho uklidňovat. Sní se to i tak.

scene-hurry-21 = Převozník se ptá, jestli to bude ještě dnes. Po šesté vozí za dvojnásobek.
scene-hurry-22 = Paní učitelka tleská a počítá do tří. Už je u dvou a tří čtvrtin.
scene-hurry-23 = Na lodním laně si mezitím začaly stavět vlaštovky.
scene-hurry-24 = Zmrzlinář hlásí, že vanilková už teče a jahodová to má za pár.

scene-execution-15 = Převozník odrazí od mola. Na nic se neptá, má to v ceně jízdenky.
scene-execution-16 = Na cestu se fasuje deka, termoska a řízek v chlebu. Pořádek musí být.
scene-execution-17 = Páter Anselmo požehná přívozu. Při jeho stavu to není jen zdvořilost.
scene-execution-18 = Přívoz zahouká a kapesníky zavlají. Někdo mává, někdo jen smrká.
scene-execution-19 = Z paluby je ještě dlouho slyšet, že by se to mělo znovu probrat.
scene-execution-20 = Na ostrově za majákem přistýlají další postel. Snídaně je od osmi.
scene-execution-21 = Dechovka hraje na molu na rozloučenou a couvá při tom. Bubeníka pak loví z vody.
scene-execution-22 = Obecní kufr odplouvá na ostrov. Tajemník připomíná, že je vratný.
scene-execution-23 = Racci letí kus cesty za přívozem. Když zjistí, že se nekrmí, vrátí se.
scene-execution-24 = Přívoz se zmenšuje, až je z něj tečka. Kronikář ji udělá i v kronice.

scene-honest-executed-17 = Městečko se skládá na omluvný dort. Vybralo se na tři patra.
scene-honest-executed-18 = Převozník by to otočil, ale jízdní řád je jízdní řád. Zpátky se jede až po hře.
scene-honest-executed-19 = Na ostrov letí telegram: PROMIŇ STOP SPLETLI JSME SE STOP VEZMI SI SVETR.
scene-honest-executed-20 = Paní učitelka dává celému městečku poznámku. Zítra ji přinesou podepsanou.
scene-honest-executed-21 = Všichni běží na molo a volají, že to tak nemysleli. Vítr fouká na druhou stranu.
scene-honest-executed-22 = Na ostrov se posílá nejlepší lehátko. Víc se toho teď napravit nedá.
scene-honest-executed-23 = Děti to věděly od začátku, ale dospělí se jich jako obvykle nezeptali.
scene-honest-executed-24 = Na okně zůstal kanárek. Ze samých výčitek ho krmí celá ulice, až se nevejde na bidýlko.

scene-mafioso-executed-17 = Převozník dnes vesluje s takovou chutí, že je zpátky o čtvrt hodiny dřív.
scene-mafioso-executed-18 = Z kabátu vypadly tři falešné kníry a klíč od cukrárny. Tak proto.
scene-mafioso-executed-19 = Z přívozu se ještě ozve: „To si vypijete!“ Městečko poslechne a jde na limonádu.
scene-mafioso-executed-20 = Babičky přibalily na cestu buchty i tentokrát. Ale ty bez náplně.
scene-mafioso-executed-21 = Černý klobouk zůstal na molu. Dostane ho strašák a špačci si už nezobnou.
scene-mafioso-executed-22 = Pod matrací se našly všechny míče, které kdy komu přeletěly přes plot.
scene-mafioso-executed-23 = Paní učitelka píše městečku jedničku. Malou, aby nezpychlo.
scene-mafioso-executed-24 = Na molu ještě padla nabídka, která se neodmítá. Městečko řeklo: „Ne, děkujeme.“

scene-third-innocent-8 = Tři poctiví za sebou. Na ostrově už mají dost lidí na mariáš, a nikdo tam nešvindluje.

scene-unanimous-8 = Jedním hlasem, jako na kůru. Páter Anselmo by si přál, aby jim to tak šlo i v neděli.

scene-by-one-vote-8 = O jediný hlas. Převozník měl pro jistotu vypsané dvě jízdenky.

scene-by-lot-8 = Ententýky, dva špalíky. Paní učitelka dohlédla, aby se nevynechala ani slabika.

scene-no-votes-8 = Převozník celé odpoledne prochytal ryby. Taky nic.

scene-tie-8 = Převozník zase uváže loď. Půlku cestujícího vozit nebude.

scene-mercy-8 = Přívoz zůstává u mola a děti z něj skáčou do vody. Převozník dělá, že to nevidí.

scene-town-won-9 = Unesení jsou zpátky, vykázaní taky. Zazvonil zvonec a mafie je konec.
scene-town-won-10 = Přívoz veze všechny domů. Mafiáni musejí za trest veslovat.
scene-town-won-11 = Všichni se vracejí domů a babičky je nestačí krmit. Prý jsou samá kost.
scene-town-won-12 = Paní učitelka přečte jména a nikdo nechybí. Mafiáni zůstanou po škole.

scene-mafia-won-9 = Mafiáni pustí všechny domů. Vyhrát a nemít se komu chlubit, to by nebylo ono.
scene-mafia-won-10 = Všichni se můžou vrátit, ale z každé buchty teď odevzdávají prostředek.
scene-mafia-won-11 = Mafiáni zabrali radnici a vyhlásili zmrzlinu k snídani. Unesení jsou doma a ani moc neprotestují.
scene-mafia-won-12 = Přívoz přiváží všechny zpátky. Mafiáni stojí na molu a vybírají vstupné.

scene-lovers-won-8 = Chtěli být chvíli sami a povedlo se. Teď zvou všechny zpátky na dort.

scene-jester-won-8 = Z ostrova přišel pohled a na něm jediné slovo: „Apríl!“

scene-nobody-won-8 = Nikdo nezbyl, a tak se všichni vrátí domů a dohodnou se, že to bylo jen na zkoušku.
