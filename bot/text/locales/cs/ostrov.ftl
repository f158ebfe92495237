### Ostrov 70.

ostrov-title = Ostrov 70
ostrov-panel = Můj ostrov
ostrov-panel-icon = 🏝️
ostrov-command = Kreslicí hra pro libovolný počet hráčů, klidně i pro jednoho
ostrov-pitch = Všichni dostanou stejné karty a každý zaplňuje svůj ostrov. Body nesou velké oblasti jedné krajiny.
ostrov-credit = Hru vymyslel Jiří Brko Červinka. Výchozí tvar ostrova a body za 3 až 7 polí jsme doplnili my.
ostrov-help =
    Karet je 32, po osmi od každé krajiny: 🌲 les, 🌼 louka, ⛰️ hory a 💧 voda.

    🃏 V každém ze sedmi kol se otočí čtyři karty. Zakresli je na volná pole svého ostrova jako **jeden tvar spojený stranami**, v libovolném pořadí. Když se čtyři pole nikam nevejdou, nakresli největší tvar, který se vejde.
    ⭐ Jedna karta od každé krajiny je **bonus**: jediné pole, které se kreslí hned, jak přijde.
    ✂️ Šesté a sedmé kolo se táhnou najednou a oba jejich tvary smíš **zkrátit**.
    🏆 **Oblast** tvoří pole jedné krajiny spojená stranami; čím je větší, tím víc každé pole vynese. Voda, která se dotýká moře, se nepočítá.

    Pod tlačítkem **Můj ostrov** kreslíš klepáním, nebo pole vypíšeš. Překreslit to můžeš, dokud všichni nestisknou **Hotovo**.
    `/ostrov nová` · `stav` · `rekordy` · `odejít` · `ukončit`
ostrov-lobby = Hra trvá asi 20 minut a začít se dá i v jednom.
ostrov-points = Body za oblasti o 1 až 8 polích: { $points }

landscape-F = les
landscape-M = louka
landscape-H = hory
landscape-W = voda
island-alt = Ostrov.
island-empty = Zatím je prázdný.

## The channel

step-title =
    { $round ->
        [6] 6. a 7. kolo
       *[other] { $round }. kolo ze 7
    }
step-bonus = ⭐ Bonus, jedno pole: { $cards }
step-shape = Jeden tvar: { $cards }
step-cut-shape = { $number }. tvar, lze zkrátit: { $cards }
step-so-far = V tomto kole zatím padlo: { $cards }
step-left = V balíčku zbývá: { $cards }
step-bonuses-left = Z toho bonusy: { $cards }
step-deck-empty = Balíček je dobraný.
step-drawing = ✏️ Ještě kreslí: { $names }
step-clock = ⏳ Další karty přijdou, až budou všichni hotoví, nejpozději { $time }.
step-paper = Kreslete na papír. Až to budou mít všichni, vedoucí otočí další karty.
step-time-back = Měl jsem výpadek. Ztracený čas ({ $lost }) vám vracím a všechny ostrovy zůstaly, jak byly. Klepnutí, které zůstalo bez odpovědi, zopakujte.
step-seat-left = { $name } odchází ze hry.
button-draw-on = Další karty

## The panel

island-score = Body: { $points }
island-score-with = Body: { $points }, s tímto zákresem **{ $preview }**
island-forfeited = ⚠️ Vypršel čas a nezakreslené karty ti propadly.
island-first = Pod mapou vyber pole pro kartu **{ $card }**, nebo začni jinou kartou.
island-only = Pod mapou vyber pole pro kartu **{ $card }**.
island-stuck = Takhle celý tvar nevznikne. Stiskni **Zpět** nebo **Začít znovu**.
island-over = Hra skončila. Pořadí najdeš v kanálu.
island-piece =
    Teď: { $bonus ->
        [True] bonus
       *[False] { $number }. tvar
    }.
island-next = Pod mapou vyber pole pro kartu **{ $card }**, hned vedle orámovaných.
island-enough = Tvar můžeš nechat i takhle kratší.
island-ready = Sedí to? Stiskni **Hotovo**.
island-waiting =
    ✅ Hotovo. Dokud nejsou hotoví všichni, můžeš začít znovu.
    S dalšími kartami se panel objeví sám. Kdyby ne, stiskni **Obnovit**.
island-clock = ⏳ Čas vyprší { $time }.
island-moves-down = ✅ Všichni mají hotovo. Další karty jsou níž.
island-final = Tvůj ostrov: { $place }. místo
left-open-game = Odcházíš ze hry. Tvůj ostrov se do pořadí nezapočítá.
menu-cell = Pole { $first } až { $last }
button-piece =
    { $bonus ->
        [True] Dál: bonus
       *[False] Dál: { $number }. tvar
    }
button-done = Hotovo
button-undo = Vrátit
button-redo = Začít znovu
button-type = Vypsat pole
type-label = Pole pro každou kartu, např. b3 b4 c4 c5
refused-step-closed = Tyhle karty už jsou pryč, takže se nic nezměnilo.
refused-cell-sea = Pole { $cell } na ostrově není. Nic se nezměnilo.
refused-cell-taken = Pole { $cell } už je obsazené. Nic se nezměnilo.
refused-not-joined = Pole se musí dotýkat stranami. Nic se nezměnilo.
refused-too-few-cells =
    Něco chybí: ten tvar nebo bonus potřebuje { $count ->
        [one] jedno pole
        [few] { $count } pole
       *[other] { $count } polí
    }.
refused-too-many-cells =
    Zakreslit se { $count ->
        [one] má jen jedna karta
        [few] mají jen { $count } karty
       *[other] má jen { $count } karet
    }. Nic se nezměnilo.
refused-card-placed = Tahle karta už je zakreslená.
refused-not-a-cell = „{ $text }“ není pole. Napiš písmeno a číslo, třeba b3, nebo pomlčku, když chceš kartu vynechat.
refused-too-many-changes = Zákres lze změnit nejvýš { $limit }krát. Tenhle ještě můžeš doklepat.

## The ending

ranking-title = Ostrovy jsou hotové
ranking-points =
    { $points ->
        [one] 1 bod
        [few] { $points } body
       *[other] { $points } bodů
    }
ranking-winner = Vítězný ostrov: { $name }
ranking-region =
    { $card }, { $cells ->
        [one] 1 pole
        [few] { $cells } pole
       *[other] { $cells } polí
    }: { $points }{ $drained ->
        [True] { " " }(dotýká se moře)
       *[False] { "" }
    }
ranking-singles = Samostatná pole bez bodů: { $count }
ranking-total = Celkem: **{ $points }**
ranking-paper = To byla poslední karta. Spočítejte si oblasti a vítěz ať svůj ostrov ukáže všem. Voda, která se dotýká moře, se nepočítá.
ranking-interrupted = Hra skončila předčasně, a tak se pořadí neurčuje.
outcome-scored = { "" }

command-bests = rekordy
command-bests-about = Osobní rekordy na tomto serveru
bests-title = Osobní rekordy na tomto serveru
bests-none = Tady ještě nikdo ostrov nedokreslil.

## Settings

page-island = Ostrov
setting-variant = Varianta
setting-variant-classic = Klasika
setting-variant-classic-about = Bonus přeruší tahání a kreslí se hned
setting-variant-quick-bonus = Rychlý bonus
setting-variant-quick-bonus-about = Bonusy přijdou spolu se čtyřmi kartami kola
setting-variant-paper = Na papíře
setting-variant-paper-about = Já jen otáčím karty, vy kreslíte na vytištěné archy
setting-round = Čas na kolo
ostrov-own-round = Čas na kolo: { $time }
ostrov-own-island = Ostrov jiného tvaru, počet polí: { $cells }

## The sheet

sheet-attached = Vytiskněte si tenhle arch, nebo si ostrov překreslete na čtverečkovaný papír.
sheet-by-hand =
    Překreslete si tenhle ostrov na čtverečkovaný papír. Tečka je pevnina, ~ je moře.
    ```
    { $outline }
    ```
sheet-name = Jméno:
sheet-total = Celkem:
sheet-cells = Počet polí
sheet-points = Body
sheet-rules =
    Čtyři karty každého kola zakresli jako jeden tvar spojený stranami, každý bonus jako jedno pole.
    Tvary z 6. a 7. kola smíš zkrátit.
    Oblast tvoří pole jedné krajiny spojená stranami. Voda, která se dotýká moře (šedá plocha), se nepočítá.
