### Zprávy z ../house-rules.ftl, které u stolu s mírným příběhem znějí jinak.

setting-rules-parity-about = Nemusí unést všechny
setting-rules-day-first-about = První hlasování přijde dřív než únos
setting-rules-no-first-kill = První noc se neunáší
setting-rules-tie-nobody = Při rovnosti hlasů nikdo neodchází
setting-rules-tie-last-victim = Rovnost hlasů rozsoudí poslední z unesených
setting-rules-must-agree-about = Bez shody se neunáší
setting-rules-reveal-role = Kdo vypadne, odhalí roli
setting-rules-reveal-role-about = I po únosu
setting-rules-reveal-nothing = Kdo vypadne, neodhalí nic
setting-rules-reveal-nothing-about = Ani po vykázání z města
setting-rules-trial = Před vykázáním je soud
setting-rules-last-words = Rozloučení
setting-rules-last-words-about = Kdo vypadne, smí 30 sekund mluvit
setting-preset-fair-about = Vyvážený počet mafiánů; k výhře jim stačí dorovnat ostatní; první noc bez únosu
setting-preset-court-about = Začíná se dnem, se soudy a loučením
setting-preset-carnival-about = Vědma, Mrakošlap, kovboj a šašek
mafia-meet = Cattani usíná. **Probouzejí se mafiáni** a seznamují se. Dnes ještě nikoho neunesou.
meeting =
    { $count ->
        [0] Mafie jsi jen ty. Dnes v noci se neunáší.
       *[other] V mafii s tebou: { $partners }. Dnes v noci se neunáší.
    }
must-agree = Když se neshodnete všichni, nikoho neunesete.
turn-tiebreak = Hlasy jsou vyrovnané. Rozhodne dopis posledního z unesených. Píše ho { $name }.
ballot-break-tie = { $round }. den. Hlasy jsou vyrovnané. Kdo odejde z města?
ballot-break-tie-about = Naposledy unesli tebe, a tak rozhoduješ ty. Když budeš mlčet, rozhodne los.
last-victim-decided = Rozhodl dopis posledního z unesených.
turn-last-words = 👋 Rozloučení: { $name }. Teď je čas promluvit.
