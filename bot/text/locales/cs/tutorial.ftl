### The tutorial, a guided game against computers in one person's DMs.

command-tutorial = výuka
command-tutorial-about = Nauč se hru za tři minuty, s boty v soukromých zprávách
tutorial-title = Výuka
tutorial-begun = 🎓 Výuka začala. [Otevři si soukromé zprávy ode mě]({ $link }) a hraj.
tutorial-needs-dms = Výuka se hraje v soukromých zprávách. Až ti je budu moct posílat, napiš `/mafiani výuka` znovu.
tutorial-welcome = V Palermu se skrývá mafián a ty ho během asi tří minut odhalíš. Hraješ se třemi boty 🤖 a jen nanečisto. Stačí sledovat 🎓.
tutorial-step = Krok { $number } ze { $steps }
tutorial-role-title = tvoje role
tutorial-role = V opravdové hře se role losují a většina hráčů jsou poctiví občané. Tu svou drž v tajnosti. Když ji zapomeneš, stiskni **Moje role**. Za chvíli se setmí.
tutorial-night-title = noční tah
tutorial-night = Klepni na jméno hráče, kterého chceš prověřit. Tady na tebe počkám, v opravdové hře má tah pevnou délku.
tutorial-found = Trefa! Víš to ale jen ty, takže ráno musíš přesvědčit městečko.
tutorial-cleared = Tuhle odpověď vidíš jen ty. Zapamatuj si ji: máš o podezřelého méně.
tutorial-morning-title = ráno
tutorial-morning = Koho si mafie vybrala, ten vypadává ze hry a musí mlčet. Kromě tebe zbývají dva hráči a jeden z nich je mafián. Který, to poznáš podle noční odpovědi.
tutorial-discussion-title = debata
tutorial-discussion = Lidé debatují nahlas nebo v chatu a lhát smí každý. Boti slyší jen prohlášení: stiskni **Prohlásit**, řekni, kdo je mafián, a sleduj, co odpovědí. Potrvá jim to asi minutu a pak se bude hlasovat.
tutorial-vote-title = hlasování
tutorial-vote = Stiskni **Tvůj tah** a klepni na podezřelého, nebo klepni na jeho emoji pod hlasováním. Hlas můžeš až do konce změnit. Tady proti tobě nikdo hlasovat nemůže, v opravdové hře ano.
tutorial-mistaken = Vedle, ale to se stává v každém městečku. Mafii už teď stojíš v cestě jen ty. Dohraj poslední noc a uvidíš, jak to dopadne.
tutorial-ending-title = konec hry
tutorial-ending =
    { $side ->
        [town] Mafie je odhalena, a tak vyhrává celé městečko, i ti, kdo vypadli.
       *[other] Zbyla jen mafie, a tak vyhrává. Opravdové městečko bývá větší a nějaký ten omyl si dovolit může.
    }
    Hru **naostro** založíš příkazem `/mafiani nová` v kanálu na serveru. Kamarádi stisknou **Přidat se** a ty **Začít hru**. Prázdná místa mohou zaplnit boti.
tutorial-unfinished = Výuka skončila předčasně. Znovu ji spustíš příkazem `/mafiani výuka`, opravdovou hru založíš příkazem `/mafiani nová` v kanálu na serveru.
refused-in-tutorial = V soukromých zprávách ti ještě běží výuka. Dohraj ji, nebo ji ukonči příkazem `/mafiani odejít`.
refused-chat-tutorial = Ve dne boti rozumějí krátkým větám, třeba „Koho podezříváš?“ nebo „Jsem Cattani“. Totéž umějí tlačítka **Zeptat se bota** a **Prohlásit**.
