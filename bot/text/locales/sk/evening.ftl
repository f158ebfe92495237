### Getting people together: plans, pings, ready checks, latecomers and the podium.

## The lobby

button-invite-voice = Pozvať hlasový kanál
button-ready-check = Sme tu všetci?
button-here = Som tu
button-start-without = Začať bez nich
lobby-unready = Kto má { $mark }, bude hrať, len ak stlačí **Pridať sa**.
lobby-call = [Pri stole]({ $link }) na vás čaká miesto. Kto chce hrať, stlačí **Som tu**.
ready-check = **Sme tu všetci?** Kto nestlačí **Som tu**, príde { $time } o miesto.
ready-check-awaited = Ešte sa neozvali: { $names }
ready-check-over = Prezencia sa skončila. Kto tu je, vidíte [pri stole]({ $link }).
start-unready = Zatiaľ sa nehlásia: { $names }. Rolu dostane len ten, kto sa ozve.
seat-is-yours = Sedíš pri stole.
rematch-opened = Stôl je pripravený a vedúci 👑 sa nemení.
refused-check-running = Na odpovede sa už čaká.
refused-too-many-checks = Pri jednom stole sa dá opýtať najviac { $limit }-krát.
refused-nobody-to-invite = Každý z hlasového kanála, kto tento stôl vidí, už pri ňom sedí.
refused-too-many-invitations = Z jedného kanála sa dajú poslať { $limit } pozvánky za { $minutes } minút. Tlačidlo **Pridať sa** funguje ďalej.

## Latecomers

button-play-next = Hrať nabudúce
button-stop-waiting = Nemôžem čakať
button-take-filler = Vystriedať ho hneď
waiting = V ďalšej hre v tomto kanáli máš miesto. Keď sa otvorí stôl, ozvem sa ti.
filler-on-offer = Alebo môžeš hrať hneď a prevziať aj s rolou miesto, na ktorom sedí bot { $name }.
not-waiting = V ďalšej hre už s tebou nerátam.
seated-meanwhile = Ďalší stôl je už otvorený a máš pri ňom miesto. Vzdáš sa ho tlačidlom **Odísť**.
refused-plays-next-anyway = Pri tomto stole sedíš, takže v odvete máš miesto tak či tak.
refused-too-many-waiting = Čaká už { $limit } ľudí a viac sa ich k stolu nezmestí.

## Pings

command-notify = notify
command-notify-about = Dám ti vedieť, keď sa na tomto serveri otvorí stôl
button-notify = Upozorňovať
button-stop-notifying = Už neupozorňovať
notify-on = Keď sa na tomto serveri otvorí stôl hry { $game }, dám ti vedieť, najviac raz za { $hours } hodín.
notify-off = Na nové stoly ťa už upozorňovať nebudem.
lobby-ping = Je otvorený [stôl]({ $link }) hry { $game }.
refused-too-many-to-notify = Na jednom serveri môžem upozorňovať { $limit } ľudí a toľko sa ich už prihlásilo.

## Plans

command-plan = plan
command-plan-about = Naplánuje herný večer alebo ukáže a zmení tie naplánované
option-when = when
option-plan-when-about = Napríklad piatok 20:00 alebo zajtra o 8. Bez neho uvidíš, čo je v pláne
field-when = Deň a čas
when-example = piatok 20:00
when-unclear = V „{ $typed }“ som deň a čas nenašiel. Napíš oboje, napríklad „{ $example }“.
when-out-of-reach = Rozumiem tomu ako { $time }, ale plánovať sa dá len dopredu a najviac na rok.
when-understood =
    Rozumiem tomu takto: **{ $time }**.
    Podľa tvojich hodín je to { $own }, { $countdown }. Zatiaľ nie je nič uložené.
when-zone = Časové pásmo mení správca v nastaveniach servera pod tlačidlom Hodiny a časové pásmo.
button-new-plan = Naplánovať večer
button-other-time = Iný čas…
button-once = Uložiť jednorazovo
button-weekly = Uložiť na každý týždeň
button-sign-up = Prídem
button-cannot-come = Neprídem
button-manage-plan = Zmeniť…
button-cancel-plan = Zrušiť večer
button-skip-week = Tentoraz vynechať
button-end-plan = Zrušiť natrvalo
menu-plan = Prihlásiť sa, zmeniť alebo zrušiť…
plans-title = Naplánované večery
no-plans = Zatiaľ nie je nič v pláne.
plan-title = Herný večer: { $game }
plan-weekly = každý týždeň
plan-about = Kto sa prihlási, tomu večer pripomeniem a podržím miesto. Stôl sa tu otvorí sám.
plan-signed-up = Prihlásených: { $count }
plan-saved = Večer je naplánovaný.
plan-event = Kto chce miesto pri stole, prihlási sa tu: { $link }
plan-over =
    { $stage ->
        [opened] Večer sa začal.
        [empty] Nikto sa neprihlásil, a tak som stôl neotvoril.
        [missed] Stôl sa mi nepodarilo otvoriť včas.
       *[cancelled] Večer je zrušený.
    }
plan-reminder = [Herný večer]({ $link }) sa začína { $time }.
plan-moved = [Herný večer]({ $link }) má nový termín: { $date }. Prihlášky platia ďalej.
plan-cancelled = Herný večer je zrušený ({ $date }).
plan-missed = Stôl sa mi nepodarilo otvoriť včas ({ $date }), pretože som bol mimo prevádzky alebo bol kanál obsadený. Ospravedlňujem sa.
plan-waits = Je čas na herný večer, ale ešte tu beží iná hra. Zavolám vás, keď sa skončí.
signed-up = Rátam s tebou.
not-signed-up = Tentoraz s tebou nerátam.
refused-plan-gone = Ten večer sa už začal alebo je zrušený.
refused-plan-exists = Na tento čas už je v tomto kanáli večer naplánovaný.
refused-organiser-only = Zmeniť ho môže len ten, kto ho naplánoval, alebo správca servera.
refused-too-many-plans = Server môže mať { $limit } plánov. Najprv nejaký zruš.
refused-too-many-own-plans = Kto nie je správca servera, môže mať { $limit } plány. Najprv nejaký zruš.
refused-too-many-plan-changes = Jeden človek môže založiť alebo zmeniť { $limit } plánov za hodinu.

## The words in a typed time, without accents. The names of days and months come with the library.

when-every = kazdy kazdu kazde tyzdenne
when-next = buduci buducu
when-filler = tento tuto
when-in = za o
when-at = v vo o od
when-am = rano doobeda dopoludnia
when-pm = vecer poobede popoludni

## The podium

button-end-evening = Ukončiť večer
podium-title = Stupne víťazov
podium-wins =
    { $count ->
        [one] 1 výhra
        [few] { $count } výhry
       *[other] { $count } výhier
    }
evening-already-over = Tento večer už svoje stupne víťazov mal.
evening-goes-on = Je tu otvorený stôl, takže večer pokračuje. Stupne víťazov prídu, keď sa zavrie.
refused-join-first = Miesto ti zatiaľ len držím. Najprv stlač **Pridať sa**.
