### The tutorial, a guided game against computers in one person's DMs.

command-tutorial = tutorial
command-tutorial-about = Nauč sa hru za tri minúty, s botmi v súkromných správach
tutorial-title = Cvičná hra
tutorial-begun = 🎓 Cvičná hra sa začala. [Otvor si súkromné správy odo mňa]({ $link }) a hraj.
tutorial-needs-dms = Cvičná hra prebieha v súkromných správach. Keď ti ich budem môcť posielať, napíš `/mafiani tutorial` (po česky `výuka`) znova.
tutorial-welcome = V Palerme sa skrýva mafián a ty ho asi za tri minúty odhalíš. Hráš s tromi botmi 🤖 a len nanečisto. Stačí sledovať 🎓.
tutorial-step = Krok { $number }/{ $steps }
tutorial-role-title = tvoja rola
tutorial-role = V ozajstnej hre sa roly žrebujú a väčšina hráčov sú poctiví občania. Tú svoju drž v tajnosti. Ak ju zabudneš, stlač **Moja rola**. O chvíľu sa zotmie.
tutorial-night-title = nočný ťah
tutorial-night = Ťukni na meno hráča, ktorého chceš preveriť. Tu na teba počkám, v ozajstnej hre má ťah pevnú dĺžku.
tutorial-found = Zásah! Vieš to však len ty, takže ráno musíš presvedčiť mestečko.
tutorial-cleared = Túto odpoveď vidíš len ty. Zapamätaj si ju: máš o podozrivého menej.
tutorial-morning-title = ráno
tutorial-morning = Koho si mafia vybrala, ten vypadáva z hry a musí mlčať. Okrem teba zostávajú dvaja hráči a jeden z nich je mafián. Ktorý, to zistíš z nočnej odpovede.
tutorial-discussion-title = debata
tutorial-discussion = Ľudia debatujú nahlas alebo v chate a klamať smie každý. Boti počujú len vyhlásenia: stlač **Vyhlásiť**, povedz, kto je mafián, a sleduj, čo odpovedia. Potrvá im to asi minútu a potom sa bude hlasovať.
tutorial-vote-title = hlasovanie
tutorial-vote = Stlač **Tvoj ťah** a ťukni na podozrivého, alebo ťukni na jeho emoji pod hlasovaním. Hlas môžeš až do konca zmeniť. Tu proti tebe nikto hlasovať nemôže, v ozajstnej hre áno.
tutorial-mistaken = Vedľa, ale to sa stáva v každom mestečku. Mafii už stojíš v ceste len ty. Dohraj poslednú noc a uvidíš, ako to dopadne.
tutorial-ending-title = koniec hry
tutorial-ending =
    { $side ->
        [town] Mafia je odhalená, a tak vyhráva celé mestečko, aj tí, čo vypadli.
       *[other] Zostala len mafia, a tak vyhráva. Ozajstné mestečko býva väčšie a nejaký ten omyl si môže dovoliť.
    }
    Hru **naostro** založíš príkazom `/mafiani new` (po česky `nová`) v kanáli na serveri. Kamaráti stlačia **Pridať sa** a ty **Začať hru**. Prázdne miesta môžu zaplniť boti.
tutorial-unfinished = Cvičná hra sa skončila predčasne. Znova ju spustíš príkazom `/mafiani tutorial` (po česky `výuka`), ozajstnú hru založíš príkazom `/mafiani new` (po česky `nová`) v kanáli na serveri.
refused-in-tutorial = V súkromných správach ti ešte beží cvičná hra. Dohraj ju alebo ju ukonči príkazom `/mafiani leave` (po česky `odejít`).
refused-chat-tutorial = Cez deň boti rozumejú krátkym vetám, napríklad „Koho podozrievaš?“ alebo „Som Cattani“. To isté vedia tlačidlá **Opýtať sa bota** a **{ button-claim }**.
