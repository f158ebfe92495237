### Výjevy, které se hodí ke každému tónu. Nejsou to překlady; pravidla pro ně stojí v anglickém souboru.
###
### Palermo tvoří paní Baldiniová v okně, holič Zito, pekař Pappalardo, páter Anselmo, osel Senátor, tajemník, kronikář,
### ponocný, kavárna Etna, Zpravodaj, obecní rozhlas, dechovka, přívoz a radniční hodiny, které jdou o sedm minut pozadu.

scene-nightfall-1 = Obecní rozhlas popřeje občanům klidnou noc. Pak je ještě slyšet, jak se hlasatel zamyká.
scene-nightfall-2 = V kavárně Etna zhasínají. Vrchní dnes výjimečně nikomu nenalije na dluh.
scene-nightfall-3 = Paní Baldiniová si dává na okno polštářek pod lokty. Čeká ji dlouhá směna.
scene-nightfall-4 = Noční hlídač odtroubí desátou zpod peřiny. Je to slyšet hůř, ale cítí se při tom lépe.
scene-nightfall-5 = Radniční hodiny jdou o sedm minut pozadu. Tma na ně nečeká.
scene-nightfall-6 = Pekař Pappalardo zadělá na rohlíky a přikryje těsto až po bradu.
scene-nightfall-7 = Páter Anselmo svěří městečko do rukou Božích. Faru pro jistotu ještě na dva západy.
scene-nightfall-8 = Od přístavu táhne mlha. Bere to ulici po ulici jako výběrčí daní.
scene-nightfall-9 = Osel Senátor usíná vestoje, čelem k vratům. Není tu první den.
scene-nightfall-10 = Dechovka končí zkoušku a jde domů v sevřeném útvaru. Nikdo nechce jít poslední.
scene-nightfall-11 = Kdo má psa, bere si ho dnes do postele. Kdo nemá, zkouší za dveřmi štěkat sám.
scene-nightfall-12 = Na korze zůstal jen vítr a včerejší Zpravodaj. Listuje v něm a nic dobrého se nedočte.
scene-nightfall-13 = Klíče zpod rohožek se dnes stěhují pod polštáře.
scene-nightfall-14 = Měsíc vyjde nad rybí trh a tváří se, že tu jen prochází.
scene-nightfall-15 = Pošťák si natáhne budíka. Považuje to za projev optimismu.
scene-nightfall-16 = Schody vržou v celém městečku. Je to starým dřevem, opakují si všichni, je to starým dřevem.
scene-nightfall-17 = Přívoz je uvázaný, racci zalezlí. Jen moře chodí sem a tam a nemůže zabrat.
scene-nightfall-18 = Sousedé si přes ulici přejí dobrou noc. Každý čeká, až ten druhý zhasne první.

scene-first-night-1 = Palermo je městečko, kde se všichni znají. Aspoň si to dnes večer ještě myslí.
scene-first-night-2 = Obecní rozhlas hlásí, že se nic neděje a nic dít nebude. Starší občané jdou nakoupit mouku.
scene-first-night-3 = Poslední zločin se tu stal před devíti lety a spáchal ho osel Senátor na muškátech.
scene-first-night-4 = Je vlahý večer, voní pomerančovníky a dechovka skoro ladí. Takhle to začíná vždycky.
scene-first-night-5 = Paní Baldiniové třikrát po sobě nevyšel pasiáns. A to při něm švindluje.
scene-first-night-6 = Noční hlídač nastupuje do služby s dekou a detektivkou. Těší se, že si aspoň přečte něco napínavého.
scene-first-night-7 = V kavárně Etna se dohrál mariáš a všichni se rozcházejí jako přátelé. Vrchní si ten pohled chce zapamatovat.

scene-late-night-1 = Noční hlídač už hodiny nevytrubuje. Těch pár lidí obejde a řekne jim to osobně.
scene-late-night-2 = Obecní rozhlas začíná slovy „Vážení občané“ a pak je pro jednoduchost vyjmenuje.
scene-late-night-3 = V kavárně Etna se sotva sejde stůl na mariáš. A nikdo nechce rozdávat.
scene-late-night-4 = Pappalardo už nezadělává v díži. Stačí mu hrnek.
scene-late-night-5 = Na korze je tak prázdno, že se ozvěna vrací i na to, co si člověk jen pomyslel.
scene-late-night-6 = Svítí posledních pár oken. Z každého se někdo dívá do těch ostatních.
scene-late-night-7 = Paní Baldiniová má poprvé v životě dokonalý přehled. Netěší ji to.

scene-murder-1 = Obecní rozhlas zachrčí, odkašle si a dlouho nic. Pak už to všichni vědí.
scene-murder-2 = Paní Baldiniová si v noci na pět minut odskočila od okna. Tohle si neodpustí.
scene-murder-3 = Na jedné klice čeká síťovka s rohlíky. Je tam v sedm, v osm i v devět.
scene-murder-4 = Nikdo nic neviděl, nikdo nic neslyšel a všichni to vyprávějí do nejmenších podrobností.
scene-murder-5 = Noční hlídač hlásí, že noc proběhla klidně. Pak se podívá, kam se dívají ostatní, a hlášení bere zpět.
scene-murder-6 = U holiče Zita je fronta až na ulici. Stojí v ní i plešatí.
scene-murder-7 = Pošťák zvoní dvakrát, jak je zvykem. Potřetí už jen tak, aby nemusel odejít.
scene-murder-8 = V kavárně Etna zůstal jeden věšák prázdný. Nikdo si na něj netroufne dát kabát.
scene-murder-9 = Zpravodaj vychází ve zvláštním vydání. Je stejné jako obyčejné, jen stojí dvakrát tolik.
scene-murder-10 = Ráno je jako z pohlednice. Jen v jednom okně nikdo neroztáhl záclony.

scene-several-murders-1 = Obecní rozhlas dočte smutnou zprávu a řekne: „Za druhé.“
scene-several-murders-2 = Paní Baldiniová neví, ke kterému oknu dřív. Poprvé lituje, že má rohový byt.
scene-several-murders-3 = Noční hlídač tvrdí, že nemohl být všude. Nebyl nikde, ale to teď nikdo neřeší.
scene-several-murders-4 = Zpravodaj musel vypustit křížovku. Teprve teď lidem dochází, jak je to vážné.
scene-several-murders-5 = Sousedky se potkají u kašny, každá se svou novinou. Chvíli se hádají, než pochopí, že pravdu mají obě.
scene-several-murders-6 = Pappalardovi zbylo na pultě tolik rohlíků, že se bojí zeptat.

scene-quiet-morning-1 = Obecní rozhlas nemá co hlásit, a tak pouští polku. Celou.
scene-quiet-morning-2 = Tajemník přepočítá občany a vyjde mu to. Lekne se a počítá znovu.
scene-quiet-morning-3 = Paní Baldiniová proseděla noc u okna a má z toho jen rýmu.
scene-quiet-morning-4 = Noční hlídač přijímá gratulace. Ještě má na tváři otlačený polštář.
scene-quiet-morning-5 = U Pappalarda došly rohlíky. Upřímně řečeno nepočítal s tím, že přijdou všichni.
scene-quiet-morning-6 = Zpravodaj přináší na titulní straně rozhovor s pěstitelem kaktusů.
scene-quiet-morning-7 = Holič Zito nemá o čem mluvit. Zákazníci jsou hotoví za pět minut a cítí se ošizení.
scene-quiet-morning-8 = Páter Anselmo děkuje nebesům. Opatrně, aby to nezakřikl.
scene-quiet-morning-9 = „Vy jste tu ještě?“ zdraví se sousedé. Ne u každého to zní potěšeně.
scene-quiet-morning-10 = V kavárně Etna je plno a vrchní si libuje, že mu nikdo neutekl od účtu.
scene-quiet-morning-11 = Pošťák doručil všechno. Dokonce i to, o čem doufal, že už nebude muset.
scene-quiet-morning-12 = Nad ránem se náměstím rozlehla strašná rána. To osel Senátor převrhl konev.
scene-quiet-morning-13 = Radniční hodiny odbíjejí sedmou, v sedm nula sedm. Jiná nepravost se nezjistila.
scene-quiet-morning-14 = Kronikář dlouho kouše násadku a pak zapíše, jaké bylo počasí.
scene-quiet-morning-15 = Ze všech komínů se kouří. Lidé stojí na zápraží a počítají je jako slepice.
scene-quiet-morning-16 = Ticho po pěšině. Pamětníci říkají, že takhle hezky bylo naposledy před velkou vodou.
scene-quiet-morning-17 = Rybáři vytáhli sítě a jsou v nich jen ryby. Dlouho se na ně nedůvěřivě dívají.
scene-quiet-morning-18 = Všichni se vyspali do růžova a teď si to navzájem vyčítají.
scene-quiet-morning-19 = Peřiny se větrají ve všech oknech. Městečko vypadá, jako by se vzdávalo, ale má jen radost.
scene-quiet-morning-20 = Domovnice zametla chodník a nenašla nic než listí. Tváří se, že ji někdo ošidil.

scene-hurry-1 = Obecní rozhlas upozorňuje, že schůze měla skončit před bodem Různé.
scene-hurry-2 = Vrchní z Etny obchází řečníky a významně se ptá, jestli to bude všechno.
scene-hurry-3 = Paní Baldiniová volá z okna, ať mluví buď k věci, nebo aspoň nahlas.
scene-hurry-4 = Tajemník už do zápisu píše jen „dtto“.
scene-hurry-5 = Osel Senátor zívl tak, že to chytila celá první řada.
scene-hurry-6 = Holič Zito tvrdí, že někteří řečníci přišli oholení.
scene-hurry-7 = Páter Anselmo připomíná, že i svět byl hotový za šest dní.
scene-hurry-8 = Radniční hodiny jdou pozadu, ale tuhle debatu už stihly předběhnout.
scene-hurry-9 = Pappalardovi mezitím vykynulo, spadlo a vykynulo znovu.
scene-hurry-10 = Sazeč ze Zpravodaje vzkazuje, že by mu stačilo aspoň první písmeno.
scene-hurry-11 = Noční hlídač přišel do práce a diví se, že denní směna ještě neskončila.
scene-hurry-12 = Dechovka už potřetí nabrala dech a potřetí ho musela vrátit.
scene-hurry-13 = Kdosi navrhuje ustavit komisi. Zkušenější občané blednou.
scene-hurry-14 = Z oken voní večeře a zadní řady se začínají nenápadně drolit.
scene-hurry-15 = Slunce to vzdalo a pomalu se sune za kostel. Má zítra brzy vstávat.
scene-hurry-16 = Pošťák nabízí, že rozhodnutí doručí třeba doporučeně, jen ať už nějaké je.
scene-hurry-17 = Holubi na kašně se vystřídali už ve třech směnách.
scene-hurry-18 = Kronikář usnul a na stránce po něm zůstala dlouhá čára. Vystihuje to přesně.
scene-hurry-19 = Rybáři podotýkají, že ryba a debata začínají být cítit zhruba stejně rychle.
scene-hurry-20 = Už bylo řečeno všechno, jen to ještě neřekli všichni.

scene-execution-1 = Tajemník dá na rozsudek kulaté razítko. Tím je to pravda.
scene-execution-2 = Obecní rozhlas děkuje občanům za hojnou účast a prosí, aby po sobě uklidili.
scene-execution-3 = Paní Baldiniová zavírá okno. Co si myslí, to řekne až zítra a každému zvlášť.
scene-execution-4 = V kavárně Etna smaže vrchní z tabule jeden dluh. Dlouho se pak dívá na houbu.
scene-execution-5 = Lidé se rozcházejí a mluví o počasí. Tolik se o něm nenamluvili za celý rok.
scene-execution-6 = Holič Zito říká, že to tak muselo dopadnout. Říká to po každém fotbale.
scene-execution-7 = Kronikář zapíše jméno a nechá za ním řádek volný, kdyby se to jednou muselo vysvětlovat.
scene-execution-8 = Zpravodaj píše, že akce proběhla důstojně a za pěkného počasí.
scene-execution-9 = Osel Senátor se zdržel hlasování a teď se zdržuje i komentáře.
scene-execution-10 = Pošťák škrtne v pochůzce jednu adresu. Ušetří čtyřicet schodů a nemá z toho radost.
scene-execution-11 = U kašny je najednou fronta. Všichni si potřebují umýt ruce.
scene-execution-12 = Pappalardo stáhne roletu o hodinu dřív. Na ceduli napíše „Z obecních důvodů“.
scene-execution-13 = Radniční hodiny odbijí, až když je po všem. Jako obvykle u toho nechtěly být.
scene-execution-14 = Domovnice sundá ze zvonku jednu jmenovku a schová ji do zástěry.

scene-honest-executed-1 = Obecní rozhlas se omlouvá za vzniklé nepříjemnosti.
scene-honest-executed-2 = „Já to říkal,“ ozývá se ze všech stran. V zápise nic takového není.
scene-honest-executed-3 = Tajemník opraví v rozsudku „vina“ na „politování“ a připojí parafu.
scene-honest-executed-4 = Paní Baldiniová prohlašuje, že se zrovna dívala jinam. Poprvé za čtyřicet let.
scene-honest-executed-5 = Při domovní prohlídce se našly zaplacené složenky, srovnané podle data. Je to k pláči.
scene-honest-executed-6 = Holič Zito dnes stříhá zády k zrcadlu. Zákazníci se do něj taky nechtějí dívat.
scene-honest-executed-7 = Zpravodaj volí titulek „Stala se chyba“. Kdo ji udělal, z něj šikovně nevyplývá.
scene-honest-executed-8 = Páter Anselmo zpovídá po pěticích. Stejně mají všichni totéž.
scene-honest-executed-9 = Dechovka potichu balí nástroje. S činely to jde těžko.
scene-honest-executed-10 = V kavárně Etna se pije na žal a platí se bez řečí. Tak zle ještě nebylo.
scene-honest-executed-11 = „My jsme ale oslové,“ zní náměstím. Osel Senátor se proti tomu srovnání ohrazuje.
scene-honest-executed-12 = To podezřelé šustění po večerech bylo pletení. Svetry pro sirotčinec.
scene-honest-executed-13 = Kronikář se ptá, jestli to tam musí být. Musí. Píše to tedy hodně nečitelně.
scene-honest-executed-14 = Pappalardo přesolil celou várku. Tvrdí, že mu do těsta nic nekáplo.
scene-honest-executed-15 = Po bitvě je každý generál. Na náměstí se jich teď tísní celý štáb.
scene-honest-executed-16 = Pošťák přináší vysvědčení zachovalosti. Leželo týden na poště.

scene-mafioso-executed-1 = Obecní rozhlas pouští fanfáru. Deska je úplně nová.
scene-mafioso-executed-2 = Paní Baldiniová to věděla od začátku. Jen čekala, jestli na to přijdou sami.
scene-mafioso-executed-3 = V kavárně Etna se připíjí na spravedlnost. Vrchní ji nenápadně připíše každému na účet.
scene-mafioso-executed-4 = Ve sklepě se našlo dvanáct sudů s nápisem „Olivy“. Oliva v nich nebyla ani jedna.
scene-mafioso-executed-5 = Holič Zito vyvěšuje ceduli „Zde se odhalují zločinci“. Ceny zvedá o pětinu.
scene-mafioso-executed-6 = Tajemník hledá razítko „Vyřízeno správně“. Je ještě v původním obalu.
scene-mafioso-executed-7 = Zpravodaj děkuje bdělé veřejnosti. Veřejnost se červená a kupuje si dva výtisky.
scene-mafioso-executed-8 = Dechovka spustí tuš tak zčerstva, že z radnice spadne kus omítky.
scene-mafioso-executed-9 = Páter Anselmo se modlí za zbloudilou duši. Nohou si u toho podupává do taktu.
scene-mafioso-executed-10 = Pappalardo rozdává koláče zadarmo. Včerejší, ale i tak.
scene-mafioso-executed-11 = Noční hlídač prohlašuje, že tomu byl už dávno na stopě. Zdálo se mu o tom.
scene-mafioso-executed-12 = Osel Senátor dostal od samé radosti pusu. Neví od koho a nechce to vědět.
scene-mafioso-executed-13 = Kronikář sahá po červeném inkoustu. Musí ho nejdřív rozředit, jak dlouho stál.
scene-mafioso-executed-14 = „A přitom taková slušná rodina,“ říkají sousedky. Pak jim dojde, jaká rodina to byla.
scene-mafioso-executed-15 = Trhovci poprvé po letech přepočítávají tržbu a je celá jejich.
scene-mafioso-executed-16 = I slepá slepice najde zrno. Městečko se dnes nese jako celý kurník.

scene-third-innocent-1 = Do třetice všeho dobrého, říkalo si městečko. A do třetice se spletlo.
scene-third-innocent-2 = Třetí omyl za sebou. Obecní rozhlas už omluvu pouští ze záznamu.
scene-third-innocent-3 = Tři poctiví po sobě. Tajemník upozorňuje, že od čtvrtého se to počítá jako místní zvyk.
scene-third-innocent-4 = Potřetí vedle. Holič Zito podotýká, že s takovou trefou by už neměl zákazníka s ušima.
scene-third-innocent-5 = Tři nevinní v řadě. S poctivostí prý nejdál dojdeš, ale takhle to přísloví myšleno nebylo.
scene-third-innocent-6 = Po třetím omylu za sebou se městečko dívá na osla Senátora s novou úctou.
scene-third-innocent-7 = Třetí přehmat v řadě. Na radnici přišla kytice s lístkem: „Děkujeme za spolupráci.“

scene-unanimous-1 = Kdo je pro? Les rukou. Na další otázky se tajemník ani neptá.
scene-unanimous-2 = Takhle svorné bylo městečko naposledy, když se mělo zdražit víno.
scene-unanimous-3 = Zastání se nenašlo ani za mák. Pappalardo to ví přesně, mák vážil.
scene-unanimous-4 = Všichni sousedé ukázali stejným směrem. Korouhvička na radnici se pro jistotu přidala.
scene-unanimous-5 = Obecní rozhlas hlásí stoprocentní shodu. Pamětníkům z toho přeběhl mráz po zádech.
scene-unanimous-6 = Paní Baldiniová je zklamaná. Když jsou všichni zajedno, není co roznášet.
scene-unanimous-7 = Kronikář zapsal „jako jeden muž“. Sousedky žádají opravu, byly pro taky.

scene-by-one-vote-1 = O jediný hlas. Tajemník to přepočítal na prstech, na počítadle a nakonec na fazolích.
scene-by-one-vote-2 = Bylo to o vlas. Holič Zito jako odborník potvrzuje, že o tenký.
scene-by-one-vote-3 = Rozhodl jeden hlas. Kdyby to dopadlo špatně, nebude se k němu nikdo znát.
scene-by-one-vote-4 = Rozdíl jednoho hlasu. Zpravodaj píše o drtivé většině.
scene-by-one-vote-5 = O jeden hlas. V kavárně Etna se od té chvíle sedí u dvou stolů.
scene-by-one-vote-6 = Stačilo, aby si jedna ruka zrovna držela klobouk, a kronikář psal něco jiného.
scene-by-one-vote-7 = Tak těsné to bylo, že paní Baldiniová málem vypadla z okna.

scene-by-lot-1 = Tahaly se sirky. Vrchní z Etny je pak připsal obci na účet.
scene-by-lot-2 = Losovalo se z pekařovy čepice. Osud je dnes celý od mouky.
scene-by-lot-3 = Mince spadla do kašny a tajemník pro výsledek musel po kolena do vody.
scene-by-lot-4 = Páter Anselmo tomu říká vůle Boží. Kostku ale pro jistotu prohlédl ze všech stran.
scene-by-lot-5 = Lístek vytáhl osel Senátor. Jméno se podařilo přečíst dřív, než ho dožvýkal.
scene-by-lot-6 = Posloužilo osudí z hasičského plesu. Napoprvé z něj vyšel dárkový koš.
scene-by-lot-7 = Celý den se mluvilo o důkazech a nakonec to vyřešila obyčejná kostka z Člověče, nezlob se.

scene-no-votes-1 = Kdo je pro? Nikdo. Kdo je proti? Nikdo. Tajemník zapíše, že schůze splnila účel.
scene-no-votes-2 = V urně se našel jen knoflík. Po krátké poradě byl prohlášen za neplatný.
scene-no-votes-3 = Obecní rozhlas prosí občany, aby se příště dostavili i duchem.
scene-no-votes-4 = Všichni měli ruce v kapsách. Prý aby jim je nikdo nevybral.
scene-no-votes-5 = Mlčeti zlato. Palermo dnes zbohatlo jako nikdy.
scene-no-votes-6 = Paní Baldiniová se hlásila z okna oběma rukama, ale z okna se to nepočítá.
scene-no-votes-7 = Kronikář zapisuje, že městečko zaujalo vyčkávací stanovisko. Vsedě.

scene-tie-1 = Nerozhodně. Holič Zito navrhuje penalty.
scene-tie-2 = Tajemník sčítal zleva i zprava. Pak zkusil papír otočit, a pořád stejně.
scene-tie-3 = Jedni hot, druzí čehý. Osel Senátor to zná a ví, že se v takovém případě stojí.
scene-tie-4 = Obecní rozhlas vyhlašuje, že pravdu mají všichni stejně. Nepotěší tím nikoho.
scene-tie-5 = Vlk se nenažral a koza zůstala celá. Nikdo jen neví, kdo je kdo.
scene-tie-6 = Pappalardo by to spravedlivěji nerozkrojil.
scene-tie-7 = V kavárně Etna tomu šachisté říkají pat. Ostatní mají výrazy, které se do kroniky nehodí.

scene-mercy-1 = Ráno moudřejší večera, usneslo se městečko. Na noc mezi tím si nikdo nevzpomněl.
scene-mercy-2 = Páter Anselmo je tak dojatý, že v neděli zkrátí kázání.
scene-mercy-3 = Tajemník odkládá věc k ledu. Zmrzlinář mu ochotně uvolní místo.
scene-mercy-4 = Obecní rozhlas hlásí, že dnešní program odpadá. Vstupné se nevrací.
scene-mercy-5 = Paní Baldiniová říká, že za jejích mladých let se s nikým takhle nemazlili.
scene-mercy-6 = Dvakrát měř, jednou řež, chválí to holič Zito. Sám to tak nedělá.
scene-mercy-7 = Lidé jdou domů s čistým svědomím. Je to nezvyk a trochu to tlačí.

scene-town-won-1 = Obecní rozhlas hlásí, že je po všem, a hned nato výkup kůží a peří. Lidé pláčou štěstím.
scene-town-won-2 = Klíče se vracejí pod rohožky. Noční hlídač může konečně spát s čistým svědomím.
scene-town-won-3 = Dechovka hraje do rána a nikdo si nestěžuje. To se v kronice ještě neobjevilo.
scene-town-won-4 = Paní Baldiniová odchází od okna. Zjišťuje, že má docela pěkný byt.
scene-town-won-5 = V kavárně Etna vrchní roztrhá všechny účty. Ráno je bude slepovat, ale teď je to krásné.
scene-town-won-6 = Holič Zito stříhá zadarmo. Do večera má celé městečko stejný vítězný účes.
scene-town-won-7 = Do týdne se ukáže, že v odboji byli všichni. Osel Senátor dostane medaili jako první.
scene-town-won-8 = Pappalardo upeče pletenec přes celé náměstí. Jí se od obou konců.

scene-mafia-won-1 = Obecní rozhlas oznamuje, že se nic nestalo. Hlasatel je nový.
scene-mafia-won-2 = Kronikář dostal darem zlaté pero a seznam stránek, které se mu nepovedly.
scene-mafia-won-3 = V kavárně Etna se platí i za to, že se nic nerozbije. Vrchní to vede jako kuvér.
scene-mafia-won-4 = Paní Baldiniová si nechává zazdít okno. Prý táhlo.
scene-mafia-won-5 = Tajemník zůstává ve funkci. Razítko je stejné, jen se teď líbá.
scene-mafia-won-6 = Dechovka hraje, co se jí řekne. Poprvé v dějinách všichni totéž.
scene-mafia-won-7 = Noční hlídač dostal přidáno, aby spal. Konečně někdo ocenil, co umí.
scene-mafia-won-8 = Zpravodaj vítá nové pořádky a připomíná, že je vítal vždycky.

scene-lovers-won-1 = Láska hory přenáší. Tady odnesla celé městečko.
scene-lovers-won-2 = Obecní rozhlas hraje na přání. Přání jsou jen dvě a obě stejná.
scene-lovers-won-3 = Paní Baldiniové unikla jediná známost za čtyřicet let, a zrovna tahle.
scene-lovers-won-4 = V kavárně Etna si objednávají jeden pohár a dvě lžičky. Vrchní zhasne, co nemusí svítit.
scene-lovers-won-5 = Páter Anselmo čte ohlášky prázdným lavicím. Námitky nejsou.
scene-lovers-won-6 = Pappalardo peče svatební koláčky. Stačí mu jeden plech, a ještě zbude.
scene-lovers-won-7 = Na lavičce u kašny přibylo vyryté srdce. Tajemník to pro jednou nechá bez pokuty.

scene-jester-won-1 = Kdo se směje naposled, ten to měl celé vymyšlené.
scene-jester-won-2 = Obecní rozhlas se pokouší vyhlásit výsledek, ale hlasatel to pokaždé nevydrží.
scene-jester-won-3 = Tajemník prošel všechny předpisy. Dělat si z obce blázny kupodivu žádný nezakazuje.
scene-jester-won-4 = Kronikář se ptá, jestli to má zapsat pod tragédie, nebo pod masopust.
scene-jester-won-5 = Paní Baldiniová tvrdí, že ten vtip pochopila. Večer si ho nechá vysvětlit od pošťáka.
scene-jester-won-6 = Osel Senátor má radost. Pro jednou jsou za osly ti druzí.
scene-jester-won-7 = Ve větru nad náměstím cinkají rolničky. Nikdo se nechce zeptat, jestli je slyší i ostatní.

scene-nobody-won-1 = Obecní rozhlas vyzývá občany ke klidu. Ještě nikdy ho tak neposlechli.
scene-nobody-won-2 = Osel Senátor zůstal na náměstí sám. Je to první správa obce, na kterou si nikdo nestěžuje.
scene-nobody-won-3 = Tajemník zapíše účast nula a konstatuje, že schůze proběhla hladce.
scene-nobody-won-4 = Pappalardo ze zvyku napekl. Holubi na ten den budou dlouho vzpomínat.
scene-nobody-won-5 = Paní Baldiniová se dívá z okna a tam nic. Vydrží u toho do večera.
scene-nobody-won-6 = Kronikář napíše „Poslední zhasne“ a zjistí, že je to na něm.
scene-nobody-won-7 = Zločinnost klesla na nulu. Zpravodaj to označuje za úspěch, který něco stál.

scene-interrupted-1 = Obecní rozhlas přerušuje vysílání z technických důvodů. Technické důvody šly na oběd.
scene-interrupted-2 = Tajemník věc odročuje na neurčito. Je to jeho nejoblíbenější termín.
scene-interrupted-3 = Kronikář udělá tři tečky a jde na ryby.
scene-interrupted-4 = V kavárně Etna je zavírací hodina. Na tu je krátká i mafie.
scene-interrupted-5 = Paní Baldiniová zůstává u okna. Nevěří, že by to mohlo skončit takhle.
scene-interrupted-6 = Dechovka se rozchází uprostřed sloky. Refrén si každý dopíská doma.
scene-interrupted-7 = Spis sežral osel Senátor. Vyšetřování se tím považuje za uzavřené.
scene-interrupted-8 = Pappalardo vyvěsí ceduli „Přijdu hned“. Kdo ho zná, nečeká.

## One player has the town to themselves

scene-loner-won-1 = V hospodě zbyl jediný host. Natočí si sám a sám si i vynadá za míru.
scene-loner-won-2 = Obecní schůze má jednoho účastníka. Všechno projde jednomyslně.
scene-loner-won-3 = Když se dva perou, třetí se směje. Teď už ho nemá kdo slyšet.
scene-loner-won-4 = V celém Palermu svítí jediné okno. Konečně je tu klid na čtení.
scene-loner-won-5 = Sčítání lidu letos skončilo dřív, než vystydla káva.
scene-loner-won-6 = Všichni hlídali mafii a nikdo se neohlédl, kdo stojí za ním.
scene-loner-won-7 = Na náměstí se dá konečně zaparkovat. Kdekoli.
scene-loner-won-8 = Obecní rozhlas vítá občana. Množné číslo už nebude potřeba.

## The town follows one player

scene-leader-won-1 = V Palermu mají všichni stejný názor. Nikdo si nevzpomíná odkdy.
scene-leader-won-2 = Dechovka umí už jen jednu písničku a tvrdí, že jinou nikdy nehrála.
scene-leader-won-3 = Celé městečko přejde náměstí stejným krokem a bez povelu zahne za roh.
scene-leader-won-4 = V hospodě si objedná jeden a ostatní řeknou: „Totéž.“
scene-leader-won-5 = Kronikář chtěl napsat, co si o tom myslí. Pak se šel zeptat, co si myslí.
scene-leader-won-6 = Kniha přání a stížností se ruší. Přání je jedno a stížnost žádná.
scene-leader-won-7 = Obecní rozhlas už nic nehlásí. Všichni to vědí předem a souhlasí.
scene-leader-won-8 = Kam vítr, tam plášť. Dnes fouká všem stejným směrem.

## A draw

scene-draw-1 = Každý podezírá každého a v neděli spolu chodí na pivo.
scene-draw-2 = Tajemník přesune věc na příští schůzi. Termín se neurčuje.
scene-draw-3 = Kronikář napíše „beze změny“ a pro jistotu si na to objedná razítko.
scene-draw-4 = Spis putuje do spodní zásuvky, pod ten o zaběhnuté koze.
scene-draw-5 = Židle ze schůze jsou potřeba na svatbu, a tím to končí.
scene-draw-6 = Vlk se nenažral, koza zůstala celá a oba se nudí.
scene-draw-7 = Ráno moudřejší večera. Palermo to zkusilo pětkrát a nepomohlo to.
scene-draw-8 = Obecní rozhlas hlásí, že není co hlásit. Hlášení se nebude opakovat.
