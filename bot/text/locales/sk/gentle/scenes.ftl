### What children hear in place of scenes-dark.ftl. The ferry takes whoever is banished to the island.

scene-nightfall-19 = Deti si pýtajú ešte jednu rozprávku. Dospelí radi vyhovejú, aspoň nemusia zhasnúť.
scene-nightfall-20 = Starká zaväzuje lekvár na dva uzly. Mafia-nemafia, slivkový im nedá.
scene-nightfall-21 = Pod každou perinou svieti baterka. Zhora vyzerá Palermo ako lúka plná svätojánskych mušiek.
scene-nightfall-22 = Plyšové hračky nastupujú na nočnú stráž. Ani jedna do rána nezažmúri oko.
scene-nightfall-23 = Pani učiteľka zotrie tabuľu a slnko zotrie oblohu. Obom zostane v rohu kúsok bielej.
scene-nightfall-24 = Papuče stoja pri posteliach špičkami k dverám. Keby niečo, ony sú pripravené.

scene-first-night-8 = Deti sa celý deň hrali na mafiu. Večer ich zavolali domov, lebo teraz sú na rade dospelí.

scene-late-night-8 = Na ostrove svieti viac okien ako v mestečku. Vietor odtiaľ nosí vôňu palaciniek.

scene-murder-11 = Starká balí rezne na cestu. Že cesta už bola, ju nezastaví.
scene-murder-12 = Únoscovia pýtajú výkupné: plech makovníka. Pappalardo odkazuje, že mak musia doniesť.
scene-murder-13 = Kostolník vyliezol na vežu a rozhliada sa. Zatiaľ našiel tri lopty a svoj rebrík.
scene-murder-14 = Na stole zostal odkaz: „Unášajú ma. Polejte mi fikus.“
scene-murder-15 = Únoscovia vzali aj vankúš a rozčítanú knižku. Nie sú predsa bez srdca.
scene-murder-16 = Deti nakreslili podobizeň únoscu. Podľa nej má tri nohy a vedľa hlavy slniečko.
scene-murder-17 = Tetky prehľadali všetky špajze v meste. Nikoho nenašli, ale vedia, kto má čo navarené.
scene-murder-18 = Hasiči vypumpovali fontánu, či nie je niekto na dne. Bolo tam osem mincí a jedna galoša.
scene-murder-19 = Notár vystavuje ospravedlnenku. Dôvod neprítomnosti: únos, s obedom.
scene-murder-20 = Na dlažbe je kriedou šípka. Pátrači po nej doskáču až do neba, lebo je to škôlka.
scene-murder-21 = Holič Zito vylepuje oznam o pátraní. Na fotografii trochu opravil účes.
scene-murder-22 = Celé mestečko volá do polí „Hop, hop!“ Ozvena sa ponúkla, že pomôže.
scene-murder-23 = Vo Vestníku to dali medzi straty a nálezy. Redakcia verí, že zajtra pôjde o nález.
scene-murder-24 = Pani učiteľka odkazuje únoscom, že sa nehnevá, len je sklamaná. Až to zabolelo.

scene-several-murders-7 = Toľko únosov naraz! V aute sa vraj hádali, kto bude sedieť pri okne.
scene-several-murders-8 = Na ostrove prilievajú do polievky vodu. Toľkých hostí na raňajky nečakali.

scene-quiet-morning-21 = Deti dúfali, že unesú aspoň písomku. Je na stole, celá a zdravá.
scene-quiet-morning-22 = Starká všetkých vyštípe do líc, či sú naozaj tu. Sú, a teraz aj červení.
scene-quiet-morning-23 = Pátracia čata má zbalenú desiatu a nemá koho hľadať. Tak z toho bude výlet.
scene-quiet-morning-24 = Plyšové hračky hlásia, že stráž prebehla bez príhod. Za odmenu smú zostať v posteli.

scene-hurry-21 = Prievozník trúbi, že kompa nie je hojdačka. Deti na nej majú iný názor.
scene-hurry-22 = Pani učiteľka pripomína, že zvoní pre ňu. Ale aj ona by už šla.
scene-hurry-23 = Starká začala pri prvom rečníkovi pliesť ponožku. Už je z nej šál.
scene-hurry-24 = Deti sa pýtajú: „Už tam budeme?“ Pritom sa nikam nejde.

scene-execution-15 = Kompa odráža od brehu. Starká za ňou ešte hodí čiapku, lebo na vode fúka.
scene-execution-16 = Prievozník cvikne lístok. Je spiatočný, len dátum ešte chýba.
scene-execution-17 = Na cestu sa dáva chlieb, syr a uhorka. Zjedené je to ešte v prístave.
scene-execution-18 = Na ostrove už vedia, že príde návšteva. Práve sa hádajú, kto bude spať hore.
scene-execution-19 = Celé mestečko máva z móla. Kompa je pomalá, a tak sa pri mávaní striedajú.
scene-execution-20 = Kufor sa nedal zavrieť, tak si naň sadla celá obecná rada.
scene-execution-21 = Deti bežia po móle popri kompe, kým je mólo. Jedno aj o kúsok ďalej.
scene-execution-22 = Dychovka hrá na rozlúčku. Kompa viditeľne pridá.
scene-execution-23 = Z ostrova zabliká baterka: dlho, krátko, dlho. Znamená to „čo je na večeru“.
scene-execution-24 = Na móle zostal dáždnik. Nevadí, zajtra asi pôjde ďalšia kompa.

scene-honest-executed-17 = Starká posiela na ostrov buchty. Mestečko má dnes na večeru suchý chlieb a vie prečo.
scene-honest-executed-18 = Celé mestečko píše stokrát „Nebudem ukazovať prstom“. Pani učiteľka tiež.
scene-honest-executed-19 = Z móla púšťajú fľašu s odkazom „Prepáč“. Je ich toľko, že kompa musí kľučkovať.
scene-honest-executed-20 = Z ostrova prišiel odkaz: „Ja sa nehnevám.“ To je na tom to najhoršie.
scene-honest-executed-21 = Prievozník celú cestu späť krúti hlavou. Kompa preto pláva trochu cikcakom.
scene-honest-executed-22 = Deti poslali dospelých do kúta. Námestie má len štyri, tak sa stojí v rade.
scene-honest-executed-23 = Z kompy sa ešte ozvalo: „Veď uvidíte!“ Už vidia.
scene-honest-executed-24 = Na ostrov putuje najmäkšia perina v meste. Tu by sa pod ňou aj tak nikomu dobre nespalo.

scene-mafioso-executed-17 = Prievozník si po plavbe preráta veslá. Jedno mu aj tak chýba.
scene-mafioso-executed-18 = Kto druhému jamu kope, bude na ostrove okopávať zemiaky.
scene-mafioso-executed-19 = Starká pribalila na cestu rezeň aj tentoraz. Ale bez uhorky, nech si to uvedomí.
scene-mafioso-executed-20 = Pri prehliadke sa našli všetky chýbajúce dieliky zo všetkých skladačiek v meste.
scene-mafioso-executed-21 = Pod čiernymi okuliarmi boli ešte jedny čierne okuliare. Viac dôkazov netreba.
scene-mafioso-executed-22 = Pani učiteľka dáva mestečku pečiatku s hviezdičkou. Notár jej ju ticho závidí.
scene-mafioso-executed-23 = Na móle padla ponuka: cukrík pre každého, kto si to rozmyslí. Bolo to tesné, ale vydržali.
scene-mafioso-executed-24 = Na ostrove už visí rozpis služieb. Umývanie riadu má odteraz stále to isté meno.

scene-third-innocent-8 = Traja poctiví po sebe. Na ostrove si založili spolok a mestečko doň neprijmú.

scene-unanimous-8 = Celé mestečko jedným hlasom. Pani učiteľka to s nimi na besiedku nacvičovala rok, a nič.

scene-by-one-vote-8 = O jediný hlas. Starká pre istotu nabalila dve desiate.

scene-by-lot-8 = Jeden, dva, tri, von ideš ty. Proti vyčítanke sa odvolať nedá.

scene-no-votes-8 = Nikto sa nehlási. Pani učiteľka to pozná a nabudúce bude vyvolávať.

scene-tie-8 = Nerozhodne. Deti navrhujú kameň, papier, nožnice, ale holič Zito nožnice nepožičia.

scene-mercy-8 = Kompa dnes nikoho nevezie. Prievozník na nej suší ponožky a je spokojný.

scene-town-won-9 = Kompa vezie všetkých domov. Starká stojí na móle a už z diaľky vidí, že schudli.
scene-town-won-10 = Všetci sú späť a mafia sa musí ospravedlniť. Nahlas a celou vetou.
scene-town-won-11 = Kto bol preč, je doma, a bola hostina, akú svet nevidel. Aj ja som tam bol, po brade mi tieklo.
scene-town-won-12 = Z ostrova sa vracajú všetci, opálení a s mušľami. Trochu im to ostatní závidia.

scene-mafia-won-9 = Mafia púšťa všetkých domov. Už ju nebaví toľkým ľuďom natierať chleby.
scene-mafia-won-10 = Všetci sú zase doma. Len misky od krému smie odteraz vylizovať výhradne mafia.
scene-mafia-won-11 = Kompa priváža všetkých späť. Prvý príkaz mafie znie: večierka o hodinu neskôr.
scene-mafia-won-12 = Mafia vyhrala, všetkých vrátila a chce odvetu. Bez ostatných je v meste nuda.

scene-lovers-won-8 = Kompa vezie všetkých späť, rovno na svadbu. Niekto predsa musí zjesť tie zákusky.

scene-jester-won-8 = Z kompy sa ozýva taký smiech, že sa celá hojdá. Mestečku to pomaly dochádza.

scene-nobody-won-8 = Všetci sú na ostrove, a tak sa tam založí nové Palermo. Do večera sa im zacnie a vrátia sa.
