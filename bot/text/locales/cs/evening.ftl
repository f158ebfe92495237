### Getting people together: plans, pings, ready checks, latecomers and the podium.

## The lobby

button-invite-voice = Pozvat hlasový kanál
button-ready-check = Jsme tu všichni?
button-here = Jsem tu
button-start-without = Začít bez nich
lobby-unready = Kdo má { $mark }, bude hrát, jen když stiskne **Přidat se**.
lobby-call = [U stolu]({ $link }) na vás čeká místo. Kdo chce hrát, stiskne **Jsem tu**.
ready-check = **Jsme tu všichni?** Kdo nestiskne **Jsem tu**, přijde { $time } o místo.
ready-check-awaited = Ještě se neozvali: { $names }
ready-check-over = Prezence skončila. Kdo tu je, vidíte [u stolu]({ $link }).
start-unready = Zatím se nehlásí: { $names }. Roli dostane jen ten, kdo se ozve.
seat-is-yours = Sedíš u stolu.
rematch-opened = Stůl je připravený a vedoucí 👑 se nemění.
refused-check-running = Na odpovědi se už čeká.
refused-too-many-checks = U jednoho stolu se jde zeptat nejvýš { $limit }krát.
refused-nobody-to-invite = Každý z hlasového kanálu, kdo tenhle stůl vidí, už u něj sedí.
refused-too-many-invitations = Z jednoho kanálu jdou poslat { $limit } pozvánky za { $minutes } minut. Tlačítko **Přidat se** funguje dál.

## Latecomers

button-play-next = Hrát příště
button-stop-waiting = Nemůžu čekat
button-take-filler = Vystřídat ho hned
waiting = V příští hře v tomto kanálu máš místo. Až se otevře stůl, ozvu se ti.
filler-on-offer = Nebo můžeš hrát hned a převzít i s rolí místo, na kterém sedí bot { $name }.
not-waiting = V příští hře už s tebou nepočítám.
seated-meanwhile = Další stůl už je otevřený a máš u něj místo. Vzdáš se ho tlačítkem **Odejít**.
refused-plays-next-anyway = U tohohle stolu sedíš, takže v odvetě máš místo tak jako tak.
refused-too-many-waiting = Čeká už { $limit } lidí a víc se jich ke stolu nevejde.

## Pings

command-notify = upozornit
command-notify-about = Dám ti vědět, když se na tomto serveru otevře stůl
button-notify = Upozorňovat
button-stop-notifying = Už neupozorňovat
notify-on = Když se na tomto serveru otevře stůl hry { $game }, dám ti vědět, nejvýš jednou za { $hours } hodin.
notify-off = Na nové stoly tě už upozorňovat nebudu.
lobby-ping = Je otevřený [stůl]({ $link }) hry { $game }.
refused-too-many-to-notify = Na jednom serveru můžu upozorňovat { $limit } lidí a tolik se jich už přihlásilo.

## Plans

command-plan = naplánovat
command-plan-about = Naplánuje herní večer, nebo ukáže a změní ty naplánované
option-when = kdy
option-plan-when-about = Třeba pátek 20:00 nebo zítra v 8. Bez něj uvidíš, co je v plánu
field-when = Den a čas
when-example = pátek 20:00
when-unclear = V „{ $typed }“ jsem den a čas nenašel. Napiš obojí, třeba „{ $example }“.
when-out-of-reach = Rozumím tomu jako { $time }, ale plánovat jde jen dopředu a nejvýš na rok.
when-understood =
    Rozumím tomu takto: **{ $time }**.
    Podle tvých hodin je to { $own }, { $countdown }. Zatím není nic uloženo.
when-zone = Časové pásmo mění správce v nastavení serveru pod tlačítkem Hodiny a časové pásmo.
button-new-plan = Naplánovat večer
button-other-time = Jiný čas…
button-once = Uložit jednorázově
button-weekly = Uložit na každý týden
button-sign-up = Přijdu
button-cannot-come = Nepřijdu
button-manage-plan = Změnit…
button-cancel-plan = Zrušit večer
button-skip-week = Tentokrát vynechat
button-end-plan = Zrušit natrvalo
menu-plan = Přihlásit se, změnit nebo zrušit…
plans-title = Naplánované večery
no-plans = Zatím není nic v plánu.
plan-title = Herní večer: { $game }
plan-weekly = každý týden
plan-about = Kdo se přihlásí, tomu večer připomenu a podržím místo. Stůl se tu otevře sám.
plan-signed-up = Přihlášeno: { $count }
plan-saved = Večer je naplánovaný.
plan-event = Kdo chce místo u stolu, přihlásí se tady: { $link }
plan-over =
    { $stage ->
        [opened] Večer začal.
        [empty] Nikdo se nepřihlásil, a tak jsem stůl neotevřel.
        [missed] Stůl se mi nepodařilo otevřít včas.
       *[cancelled] Večer je zrušený.
    }
plan-reminder = [Herní večer]({ $link }) začíná { $time }.
plan-moved = [Herní večer]({ $link }) má nový termín: { $date }. Přihlášky platí dál.
plan-cancelled = Herní večer je zrušený ({ $date }).
plan-missed = Stůl se mi nepodařilo otevřít včas ({ $date }), protože jsem byl mimo provoz nebo byl kanál obsazený. Omlouvám se.
plan-waits = Je čas na herní večer, ale ještě tu běží jiná hra. Zavolám vás, až skončí.
signed-up = Počítám s tebou.
not-signed-up = Tentokrát s tebou nepočítám.
refused-plan-gone = Ten večer už začal, nebo je zrušený.
refused-plan-exists = Na tenhle čas už je v tomto kanálu večer naplánovaný.
refused-organiser-only = Změnit ho může jen ten, kdo ho naplánoval, nebo správce serveru.
refused-too-many-plans = Server může mít { $limit } plánů. Nejdřív nějaký zruš.
refused-too-many-own-plans = Kdo není správce serveru, může mít { $limit } plány. Nejdřív nějaký zruš.
refused-too-many-plan-changes = Jeden člověk může založit nebo změnit { $limit } plánů za hodinu.

## The words in a typed time, without accents. The names of days and months come with the library.

when-every = kazdy kazdou kazde tydne
when-next = pristi
when-filler = tento tenhle tuto tuhle
when-in = za
when-at = v ve od
when-am = rano dopoledne
when-pm = vecer odpoledne

## The podium

button-end-evening = Ukončit večer
podium-title = Stupně vítězů
podium-wins =
    { $count ->
        [one] 1 výhra
        [few] { $count } výhry
       *[other] { $count } výher
    }
evening-already-over = Tenhle večer už své stupně vítězů měl.
evening-goes-on = Je tu otevřený stůl, takže večer pokračuje. Stupně vítězů přijdou, až se zavře.
refused-join-first = Místo ti zatím jen držím. Nejdřív stiskni **Přidat se**.
