## A person as the narrator

command-narrate = rozprávať
command-narrate-about = Veď hru osobne: tu na Discorde, alebo v jednej miestnosti s jedným telefónom
option-players = hráči
option-narrate-players-about = Pre jednu miestnosť: mená tak, ako ľudia sedia, oddelené čiarkami
narrator-title = Rozprávač
narrate-about =
    🎬 **Na Discorde** nehráš. Vidíš všetky roly a ťahy a každý ťah ukončuješ ty, nie hodiny.
    🏕️ **V jednej miestnosti** potrebuješ Discord len ty. Telefón ťa prevedie nocou, alebo koluje, keď chcú hrať všetci.
button-narrate-here = Na Discorde
button-narrate-room = V jednej miestnosti
narrator-seated = Tento stôl vedieš ty a nehráš. Keď sa všetci pridajú, spusti hru pri stole, alebo cez `/mafiani narrate` (po česky `vyprávět`) rozdaj roly ručne. Počas hry nájdeš svoj panel pod tlačidlom **Moja rola**.
lobby-narrator = 🎬 Rozpráva { $name }: vidí všetky roly a nehrá. Ťahy neukončujú hodiny ani pevný čas a hra sa nehodnotí.
narrator-announced = 🎬 **Túto hru vedie { $name }**: vidí všetky roly a ukončuje každý ťah. Hodiny nebežia.
narrator-gone = Rozprávač odstúpil. Ťahy odteraz ukončujú hodiny.
narrator-stepped-down = Tento stôl už rozprávača nemá.
narrator-ends-it = Tento ťah ukončí rozprávač.
button-step-down = Odstúpiť
button-dismiss-narrator = Hrať bez rozprávača
button-next = Ďalej
button-go-back = Späť
menu-enter = Zadať hlas alebo voľbu…
menu-hands = Kto zdvihol ruku?
button-all-the-rest = Všetci, čo nehlasovali
desk-read-now = Prečítaj nahlas
desk-hands = Kto hlasuje za túto voľbu: **{ $name }**?
desk-waiting = Ešte nie: { $names }
desk-deed = { $icon } { $ability }:
desk-believes = rozdaná karta: { $role }
desk-status =
    { $status ->
        [lover] 💘 { $other }
        [heir] čaká na rolu, ktorú má { $other }
        [grudge] cieľ: { $other }
        [doused] má značku, dáva ju { $other }
        [voteless] dnes bez hlasu
        [silenced] dnes mlčí
        [vest] má darovanú vestu
        [charmed] pod kúzlom
        [double-vote] dva hlasy
        [pardoned] milosť vyčerpaná
        [survived] jedna záchrana vyčerpaná
       *[other] { "" }
    }
button-desk-reveal = Odhalenie roly
desk-reveal = Kto odhaľuje svoju rolu, aby mal odteraz dva hlasy?
button-desk-shoot = Súboj
desk-shoot = Kto vyzýva na súboj?
desk-shoot-at = Koho vyzýva { $name }?
button-desk-remove = Vyradiť hráča
desk-remove = Kto opúšťa hru?
desk-remove-sure = { $name } okamžite vypadne a hra pôjde ďalej.
removed = 🚪 Z rozhodnutia rozprávača **opúšťa hru { $name }**.
dead-removed = Rozprávač ťa vyradil z hry.
button-by-hand = Rozdať ručne
field-by-hand = Napíš rolu, alebo ju nechaj na žreb
refused-by-hand-name =
    Neviem, komu patrí tento riadok: { $line }. Píš ich v tvare `Meno: rola`.
    { $typed }
refused-by-hand-twice =
    Tento hráč už má rolu na jednom z predošlých riadkov: { $line }
    { $typed }
refused-by-hand-role =
    Takú rolu nepoznám: { $line }. { $meant }
    { $typed }
refused-not-in-the-set-up = Pre túto rolu nie je v zostave miesto: { $role }.
refused-no-mafioso = Hra potrebuje aspoň jedného mafiána.
refused-narrator-cannot-play = Tento stôl vedieš. Ak chceš hrať, najprv odstúp cez `/mafiani narrate` (po česky `vyprávět`).
refused-has-narrator = Tento stôl už rozprávača má.
refused-no-narrator = Táto hra rozprávača nemá.
refused-narrator-only = To môže len rozprávač.
refused-narrator-keeps-time = V tejto hre hodiny nebežia. Povedz rozprávačovi.
refused-nobody-to-lead = Hrať musí aspoň jeden človek.
refused-remove-by-day = Hráča možno vyradiť pri rozdávaní, počas dennej debaty alebo hneď po rozsudku.
refused-as-said = { $text }{ $more }
story-removed = Z rozhodnutia rozprávača opúšťa hru { $name }.
picture-sign-removed = vyradenie
fate-at-the-deal = pri rozdaní
desk-secret = Len pre tvoje oči
button-desk-confirm = Potvrdiť
desk-at-their-word = Všetci sa tým dozvedia, či { $name } tú rolu má. Pokračuj, len ak o to hráč nahlas požiadal.
step-down-sure = Ťahy budú odteraz ukončovať hodiny a do tejto hry sa už nevrátiš.
