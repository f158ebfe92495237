### The messages of ../powers.ftl that a gentle table reads in other words.

mafia-wake-alone = **Prebúdzajú sa mafiáni** a vyberajú, koho unesú.
ballot-kill-again = { $round }. noc. Pomsta: koho ďalšieho mafia unesie?
mark-vest = 🧿 Dostávaš do daru **talizman**. Prekazí jeden nočný únos.
mark-gun = 🤠 Dostávaš do daru **laso** na jeden hod. Ponúknem ti ho každú noc, kým ho nepoužiješ.
survived-by-vest = V noci ťa chcel niekto uniesť, ale zachránil ťa talizman.
lives-left = 🧿 Koľkokrát ešte unikneš: { $count }
morning-victims = **V noci zmizli: { $names }.**
executed-third = **Z mesta musí odísť { $name }.** Strana: **{ $side }**.
dead-duel = Pred celým mestečkom prehrávaš výzvu a musíš odísť.
outcome-serial-killer = Lúpežník
outcome-arsonist = Šibal
