## A person as the narrator

command-narrate = vyprávět
command-narrate-about = Veď hru osobně: tady na Discordu, nebo v jedné místnosti s jedním telefonem
option-players = hráči
option-narrate-players-about = Pro jednu místnost: jména tak, jak lidé sedí, oddělená čárkami
narrator-title = Vypravěč
narrate-about =
    🎬 **Na Discordu** nehraješ. Vidíš všechny role a tahy a každý tah ukončuješ ty, ne hodiny.
    🏕️ **V jedné místnosti** potřebuješ Discord jen ty. Telefon tě provede nocí, nebo koluje, když chtějí hrát všichni.
button-narrate-here = Na Discordu
button-narrate-room = V jedné místnosti
narrator-seated = Tento stůl vedeš ty a nehraješ. Až se všichni přidají, spusť hru u stolu, nebo přes `/mafiani vyprávět` rozdej role ručně. Během hry najdeš svůj panel pod tlačítkem **Moje role**.
lobby-narrator = 🎬 Vypráví { $name }: vidí všechny role a nehraje. Tahy neukončují hodiny ani pevný čas a hra se nehodnotí.
narrator-announced = 🎬 **Tuto hru vede { $name }**: vidí všechny role a ukončuje každý tah. Hodiny neběží.
narrator-gone = Vypravěč odstoupil. Tahy odteď ukončují hodiny.
narrator-stepped-down = Tento stůl už vypravěče nemá.
narrator-ends-it = Tento tah ukončí vypravěč.
button-step-down = Odstoupit
button-dismiss-narrator = Hrát bez vypravěče
button-next = Dál
button-go-back = Zpět
menu-enter = Zadat hlas nebo volbu…
menu-hands = Kdo zvedl ruku?
button-all-the-rest = Všichni, kdo nehlasovali
desk-read-now = Přečti nahlas
desk-hands = Kdo hlasuje pro tuto volbu: **{ $name }**?
desk-waiting = Ještě ne: { $names }
desk-deed = { $icon } { $ability }:
desk-believes = rozdaná karta: { $role }
desk-status =
    { $status ->
        [lover] 💘 { $other }
        [heir] čeká na roli, kterou má { $other }
        [grudge] cíl: { $other }
        [doused] má značku, dává ji { $other }
        [voteless] dnes bez hlasu
        [silenced] dnes mlčí
        [vest] má darovanou vestu
        [charmed] pod kouzlem
        [double-vote] dva hlasy
        [pardoned] milost vyčerpána
        [survived] jedna záchrana vyčerpána
       *[other] { "" }
    }
button-desk-reveal = Odhalení role
desk-reveal = Kdo odhaluje svou roli, aby měl odteď dva hlasy?
button-desk-shoot = Souboj
desk-shoot = Kdo vyzývá na souboj?
desk-shoot-at = Koho vyzývá { $name }?
button-desk-remove = Vyřadit hráče
desk-remove = Kdo opouští hru?
desk-remove-sure = { $name } okamžitě vypadne a hra půjde dál.
removed = 🚪 Z rozhodnutí vypravěče **opouští hru { $name }**.
dead-removed = Vypravěč tě vyřadil ze hry.
button-by-hand = Rozdat ručně
field-by-hand = Napiš roli, nebo ji nech losu
refused-by-hand-name =
    Nepoznám, komu patří tento řádek: { $line }. Piš je ve tvaru `Jméno: role`.
    { $typed }
refused-by-hand-twice =
    Tento hráč už má roli na jednom z předchozích řádků: { $line }
    { $typed }
refused-by-hand-role =
    Takovou roli neznám: { $line }. { $meant }
    { $typed }
refused-not-in-the-set-up = Pro tuto roli není v sestavě místo: { $role }.
refused-no-mafioso = Hra potřebuje aspoň jednoho mafiána.
refused-narrator-cannot-play = Tento stůl vedeš. Chceš-li hrát, nejdřív odstup přes `/mafiani vyprávět`.
refused-has-narrator = Tento stůl už vypravěče má.
refused-no-narrator = Tato hra vypravěče nemá.
refused-narrator-only = To může jen vypravěč.
refused-narrator-keeps-time = V této hře hodiny neběží. Řekni vypravěči.
refused-nobody-to-lead = Hrát musí aspoň jeden člověk.
refused-remove-by-day = Hráče lze vyřadit při rozdávání, během denní debaty nebo hned po rozsudku.
refused-as-said = { $text }{ $more }
story-removed = Z rozhodnutí vypravěče opouští hru { $name }.
picture-sign-removed = vyřazení
fate-at-the-deal = při rozdání
desk-secret = Jen pro tvé oči
button-desk-confirm = Potvrdit
desk-at-their-word = Všichni se tím dozvědí, zda { $name } tu roli má. Pokračuj, jen pokud o to hráč nahlas požádal.
step-down-sure = Tahy budou odteď ukončovat hodiny a do této hry se už nevrátíš.
