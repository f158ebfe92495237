### The messages of ../powers.ftl that a gentle table reads in other words.

mafia-wake-alone = **Probouzejí se mafiáni** a vybírají, koho unesou.
ballot-kill-again = { $round }. noc. Pomsta: koho dalšího mafie unese?
mark-vest = 🧿 Dostáváš darem **talisman**. Překazí jeden noční únos.
mark-gun = 🤠 Dostáváš darem **laso** na jeden hod. Nabídnu ti ho každou noc, dokud ho nepoužiješ.
survived-by-vest = V noci tě někdo chtěl unést, ale zachránil tě talisman.
lives-left = 🧿 Kolikrát ještě unikneš: { $count }
morning-victims = **V noci zmizeli: { $names }.**
executed-third = **Z města musí odejít { $name }.** Strana: **{ $side }**.
dead-duel = Před celým městečkem prohráváš výzvu a musíš odejít.
outcome-serial-killer = Loupežník
outcome-arsonist = Šprýmař
