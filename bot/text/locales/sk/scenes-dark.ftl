### Scenes that are not for children. Each has a stand-in under the same key in gentle/scenes.ftl.

scene-nightfall-19 = Kostolník vinšuje okoloidúcim dobrú noc. „A dovidenia,“ dodáva srdečne.
scene-nightfall-20 = Plačky si na noc varia čaj s medom. Ráno treba byť pri hlase.
scene-nightfall-21 = V pohrebníctve u Cipressa sa svieti a hobľuje. Vraj len tak, na sklad.
scene-nightfall-22 = Mäsiar preráta nože, zamkne a preráta ich ešte raz cez výklad.
scene-nightfall-23 = Notár má po zotmení plnú čakáreň. Každý len s takou drobnosťou, so závetom.
scene-nightfall-24 = Ľudia si líhajú v tej lepšej nočnej košeli. Človek nikdy nevie, kto ho ráno nájde.

scene-first-night-8 = Kostolník má už rok tú istú lopatu a ešte je na nej cenovka. Dnes ju čosi núti odlepiť ju.

scene-late-night-8 = Hore na cintoríne je už lepšia spoločnosť ako dolu v Etne. Aj menej sa tam klame.

scene-murder-11 = Plačky dorazili prvé. Než sa dozvedeli, za kým plačú, mali už polovicu za sebou.
scene-murder-12 = Kar bude u Pappalarda. Ľudia sú zdrvení a pýtajú sa, či bude aj makovník.
scene-murder-13 = Kostolník ťahá umieračik a myslí na to, že kedysi zvonil aj na svadby.
scene-murder-14 = Cipresso z pohrebníctva podáva pozostalým ruku. Pri tom im nenápadne odhaduje výšku.
scene-murder-15 = Susedia zastavili v dome hodiny a zakryli zrkadlo. Potom sa pozreli, čo je v špajze.
scene-murder-16 = Príčinou smrti je podľa úradu prievan. Tie diery v okenici by tomu nasvedčovali.
scene-murder-17 = O mŕtvych len dobre. Tetky to skúšajú a rozhovor viazne.
scene-murder-18 = Kostolník odkladá raňajky nedojedené. Vraví, že v tomto meste sa človek ani nenaje.
scene-murder-19 = Notár otvára závet. Dedičia sa držia za ruky, aby mal každý prehľad, kde ich ten druhý má.
scene-murder-20 = Na dlažbe je obrys kriedou. Ľudia ho obchádzajú a každý si v duchu skúša, či by mu sedel.
scene-murder-21 = Holič Zito má dnes zákazníka, ktorý sa nemrví a neodvráva. Vôbec ho to neteší.
scene-murder-22 = Čierna látka sa v galantérii minula. Kto príde neskoro, bude smútiť v tmavomodrom.
scene-murder-23 = Vo Vestníku zostal čierny rámik od minula. Sadzač ho už ani nerozoberá.
scene-murder-24 = Páter Anselmo vraví, že Pán si povoláva, koho chce. Len nechápe, prečo vždy po tme.

scene-several-murders-7 = Plačky nestíhajú. Prvý dom oplačú poriadne, ďalej už len refrén.
scene-several-murders-8 = Kary sa prekrývajú. Slušný človek dnes zje viac kapustnice, než znesie.

scene-quiet-morning-21 = Plačky sa rozospievali nadarmo. Aby to nevyšlo navnivoč, oplačú ceny na trhu.
scene-quiet-morning-22 = Cipresso z pohrebníctva utiera vo výklade prach. „Každý má slabšie dni,“ teší ho žena.
scene-quiet-morning-23 = Kapustnica na kar už bola postavená. Zje sa teda len tak, bez zámienky.
scene-quiet-morning-24 = Kostolník sedí na fúriku a vyhrieva sa. Jemu robota neutečie, nemá ako.

scene-hurry-21 = Kat si tretí raz prežehlil kapucňu. Viac už pre vec urobiť nemôže.
scene-hurry-22 = Plačky sa pýtajú, či to bude muž, alebo žena. Potrebujú si nachystať rýmy.
scene-hurry-23 = Kostolník prosí o rozhodnutie ešte za svetla. Po tme mu to vychádza nakrivo.
scene-hurry-24 = Ak sa to natiahne, vinník zomrie na starobu. Notár overuje, či by sa to rátalo.

scene-execution-15 = Kat si dá potvrdiť výkaz práce. Do kolónky „spokojnosť zákazníka“ urobí čiarku.
scene-execution-16 = Plačky nevedia, či oplakávajú anjela, alebo lotra. Držia sa všeobecných miest.
scene-execution-17 = Šibenica zavŕzga. Už roky sa vraví, že ju treba namastiť, ale vždy je to len na chvíľu.
scene-execution-18 = Cipresso z pohrebníctva má rakvu presne na mieru. Nikto sa nepýta, odkedy.
scene-execution-19 = Kar platí obec. Účasť je vyššia ako na hlasovaní.
scene-execution-20 = Posledná cigareta sa fajčila tri štvrte hodiny. Pritom prvá v živote.
scene-execution-21 = Kostolník si meno zapíše ceruzkou. Na dlaň, papier si šetrí na známych.
scene-execution-22 = Povraz vydržal. Povrazník si to dá do výkladu.
scene-execution-23 = Kostolník odzvoní a zvon ešte dlho hundre, akoby mal k rozsudku pripomienky.
scene-execution-24 = Pod šibenicou zostala jedna topánka. Celé mestečko ju vidí ešte aj doma.

scene-honest-executed-17 = Plačky dnes odmietli peniaze. Ide im to samo.
scene-honest-executed-18 = Kat sa doma ani nenavečeria. Žena sa nepýta, len mu odloží kapucňu do prania.
scene-honest-executed-19 = Po nebohej duši pomenujú ulicu. Tú, ktorou sa odteraz všetci budú báť chodiť.
scene-honest-executed-20 = Na kare sa nikto nedotkne jedla. Takú ťažkú vinu Palermo ešte nezažilo.
scene-honest-executed-21 = Cipresso z pohrebníctva sa pýta, čo napísať na stuhu. Zhodnú sa na „Pardon“.
scene-honest-executed-22 = Kostolník kope hlbšie ako inokedy. Mestečko by sa tam rado prepadlo tiež.
scene-honest-executed-23 = Posledné slová zneli „veď uvidíte“. Vidia.
scene-honest-executed-24 = Na čerstvom hrobe je toľko kvetov, že spod nich tú chybu skoro nevidno.

scene-mafioso-executed-17 = Plačky si pýtajú dvojnásobok. Vraj to bude čisté herectvo.
scene-mafioso-executed-18 = Kto druhému jamu kope, berie hrobárovi robotu. Dnes sa to vyrovnalo.
scene-mafioso-executed-19 = Kat si cestou domov kúpi zmrzlinu. Dva kopčeky, zaslúžil si.
scene-mafioso-executed-20 = Prišiel veniec veľký ako mlynské koleso. Na stuhe stojí: „Pamätáme si vás. Všetkých.“
scene-mafioso-executed-21 = Cipresso z pohrebníctva ponúkol na výber dub alebo betón. Zo zdvorilosti k remeslu.
scene-mafioso-executed-22 = Kar sa akosi zvrtol. O polnoci sa už čepčí nevesta a nikto nevie čia.
scene-mafioso-executed-23 = Pri šibenici padla ponuka, že sa to dá vybaviť. Prvý raz v dejinách Palerma sa nedalo.
scene-mafioso-executed-24 = Páter Anselmo hľadal do pohrebnej reči niečo pekné. Povie, že klobúk bol vždy čistý.

scene-third-innocent-8 = Tretí nevinný v rade. Kostolník im vyhradil vlastnú uličku a volá ju Obecná.

scene-unanimous-8 = Všetci za. Kat je v rozpakoch, toľkú dôveru ešte nedostal.

scene-by-one-vote-8 = O jeden hlas. Plačky mali nacvičené obe mená a trochu sa im to pletie.

scene-by-lot-8 = Kto v živote nič nevyhral, dnes sa dočkal. Kat blahoželá.

scene-no-votes-8 = Kat si rozložil náradie, počkal a zase ho zložil. Cestovné si vyúčtuje.

scene-tie-8 = Remíza. Kostolník sa pýta, či má teda kopať dve plytké.

scene-mercy-8 = Katova žena využila voľný deň a vešia na šibenicu periny.

scene-town-won-9 = Plačky sa preškoľujú na svadby. Repertoár meniť nemusia.
scene-town-won-10 = Šibenicu rozobrali na lavičky. Sedí sa na nich dobre, len nikto nechce tú s hákom.
scene-town-won-11 = Prvý pohárik sa leje na zem, za tých na cintoríne. Zem má dnes čo robiť.
scene-town-won-12 = Cipresso z pohrebníctva vyvesil oznam: „Dočasne zatvorené.“ Na prvom slove trvá.

scene-mafia-won-9 = Voľby vyhrala nová správa mesta. Cintorín hlasoval jednotne za.
scene-mafia-won-10 = Plačky dostali stálu zmluvu a trinásty plat.
scene-mafia-won-11 = V prístave sa stavia nové mólo. Betónu ide akosi viac, než bolo v pláne.
scene-mafia-won-12 = Na poslednom kare sa podával kaviár. Nemal kto povedať, že sa to nepatrí.

scene-lovers-won-8 = A žili šťastne, kým nepomreli. Ostatní to vzali v opačnom poradí.

scene-jester-won-8 = Cipresso z pohrebníctva robil, čo mohol, ale ten úškrn z tváre nedostal.

scene-nobody-won-8 = Kostolník dokončil posledný hrob a obzerá sa, kto mu povie, že je pekný.
