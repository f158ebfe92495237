### Ostrov 70.

ostrov-title = Ostrov 70
ostrov-panel = Môj ostrov
ostrov-panel-icon = 🏝️
ostrov-command = Kresliaca hra pre ľubovoľný počet hráčov, pokojne aj pre jedného
ostrov-pitch = Všetci dostanú rovnaké karty a každý si zapĺňa svoj ostrov. Body prinášajú veľké oblasti jednej krajiny.
ostrov-credit = Hru vymyslel Jiří Brko Červinka. Predvolený tvar ostrova a body za 3 až 7 políčok sme doplnili my.
ostrov-help =
    Kariet je 32, po osem z každej krajiny: 🌲 les, 🌼 lúka, ⛰️ hory a 💧 voda.

    🃏 V každom zo siedmich kôl sa otočia štyri karty. Zakresli ich na voľné políčka svojho ostrova ako **jeden tvar spojený stranami**, v ľubovoľnom poradí. Ak sa štyri políčka nikam nezmestia, nakresli najväčší tvar, ktorý sa zmestí.
    ⭐ Jedna karta z každej krajiny je **bonus**: jediné políčko, ktoré sa kreslí hneď, ako príde.
    ✂️ Šieste a siedme kolo sa ťahajú naraz a oba ich tvary smieš **skrátiť**.
    🏆 **Oblasť** tvoria políčka jednej krajiny spojené stranami; čím je väčšia, tým viac každé políčko vynesie. Voda, ktorá sa dotýka mora, sa nepočíta.

    Pod tlačidlom **Môj ostrov** kreslíš ťukaním alebo políčka vypíšeš. Prekresliť to môžeš, kým všetci nestlačia **Hotovo**.
    `/ostrov new` · `status` · `bests` · `leave` · `stop`
    V českom Discorde: `nová` · `stav` · `rekordy` · `odejít` · `ukončit`
ostrov-lobby = Hra trvá asi 20 minút a začať sa dá aj osamote.
ostrov-points = Body za oblasti s 1 až 8 políčkami: { $points }

landscape-F = les
landscape-M = lúka
landscape-H = hory
landscape-W = voda
island-alt = Ostrov.
island-empty = Zatiaľ je prázdny.

## The channel

step-title =
    { $round ->
        [6] 6. a 7. kolo
       *[other] { $round }. kolo zo 7
    }
step-bonus = ⭐ Bonus, jedno políčko: { $cards }
step-shape = Jeden tvar: { $cards }
step-cut-shape = { $number }. tvar, dá sa skrátiť: { $cards }
step-so-far = V tomto kole zatiaľ padlo: { $cards }
step-left = V balíčku zostáva: { $cards }
step-bonuses-left = Z toho bonusy: { $cards }
step-deck-empty = Balíček sa minul.
step-drawing = ✏️ Ešte kreslí: { $names }
step-clock = ⏳ Ďalšie karty prídu, keď budú všetci hotoví, najneskôr { $time }.
step-paper = Kreslite na papier. Keď to budú mať všetci, vedúci otočí ďalšie karty.
step-time-back = Mal som výpadok. Stratený čas ({ $lost }) vám vraciam a všetky ostrovy zostali, ako boli. Ťuknutie, ktoré zostalo bez odpovede, zopakujte.
step-seat-left = { $name } odchádza z hry.
button-draw-on = Ďalšie karty

## The panel

island-score = Body: { $points }
island-score-with = Body: { $points }, s týmto nákresom **{ $preview }**
island-forfeited = ⚠️ Vypršal čas a nezakreslené karty ti prepadli.
island-first = Pod mapou vyber políčko pre kartu **{ $card }** alebo začni inou kartou.
island-only = Pod mapou vyber políčko pre kartu **{ $card }**.
island-stuck = Takto celý tvar nevznikne. Stlač **Späť** alebo **Začať znova**.
island-over = Hra sa skončila. Poradie nájdeš v kanáli.
island-piece =
    Teraz: { $bonus ->
        [True] bonus
       *[False] { $number }. tvar
    }.
island-next = Pod mapou vyber políčko pre kartu **{ $card }**, hneď vedľa orámovaných.
island-enough = Tvar môžeš nechať aj takto kratší.
island-ready = Sedí to? Stlač **Hotovo**.
island-waiting =
    ✅ Hotovo. Kým nie sú hotoví všetci, môžeš začať znova.
    S ďalšími kartami sa panel objaví sám. Ak nie, stlač **Obnoviť**.
island-clock = ⏳ Čas vyprší { $time }.
island-moves-down = ✅ Všetci sú hotoví. Ďalšie karty sú nižšie.
island-final = Tvoj ostrov: { $place }. miesto
left-open-game = Odchádzaš z hry. Tvoj ostrov sa do poradia nezapočíta.
menu-cell = Políčka { $first } až { $last }
button-piece =
    { $bonus ->
        [True] Ďalej: bonus
       *[False] Ďalej: { $number }. tvar
    }
button-done = Hotovo
button-undo = Vrátiť
button-redo = Začať znova
button-type = Vypísať políčka
type-label = Políčko pre každú kartu, napr. b3 b4 c4 c5
refused-step-closed = Tieto karty sú už preč, takže sa nič nezmenilo.
refused-cell-sea = Políčko { $cell } na ostrove nie je. Nič sa nezmenilo.
refused-cell-taken = Políčko { $cell } je už obsadené. Nič sa nezmenilo.
refused-not-joined = Políčka sa musia dotýkať stranami. Nič sa nezmenilo.
refused-too-few-cells =
    Niečo chýba: ten tvar alebo bonus potrebuje { $count ->
        [one] jedno políčko
        [few] { $count } políčka
       *[other] { $count } políčok
    }.
refused-too-many-cells =
    Zakresliť sa { $count ->
        [one] má len jedna karta
        [few] majú len { $count } karty
       *[other] má len { $count } kariet
    }. Nič sa nezmenilo.
refused-card-placed = Táto karta je už zakreslená.
refused-not-a-cell = „{ $text }“ nie je políčko. Napíš písmeno a číslo, napríklad b3, alebo pomlčku, ak chceš kartu vynechať.
refused-too-many-changes = Nákres sa dá zmeniť najviac { $limit }-krát. Tento ešte môžeš doťukať.

## The ending

ranking-title = Ostrovy sú hotové
ranking-points =
    { $points ->
        [one] 1 bod
        [few] { $points } body
       *[other] { $points } bodov
    }
ranking-winner = Víťazný ostrov: { $name }
ranking-region =
    { $card }, { $cells ->
        [one] 1 políčko
        [few] { $cells } políčka
       *[other] { $cells } políčok
    }: { $points }{ $drained ->
        [True] { " " }(dotýka sa mora)
       *[False] { "" }
    }
ranking-singles = Samostatné políčka bez bodov: { $count }
ranking-total = Spolu: **{ $points }**
ranking-paper = To bola posledná karta. Spočítajte si oblasti a víťaz nech ukáže svoj ostrov všetkým. Voda, ktorá sa dotýka mora, sa nepočíta.
ranking-interrupted = Hra sa skončila predčasne, a tak sa poradie neurčuje.
outcome-scored = { "" }

command-bests = bests
command-bests-about = Osobné rekordy na tomto serveri
bests-title = Osobné rekordy na tomto serveri
bests-none = Tu ešte nikto ostrov nedokreslil.

## Settings

page-island = Ostrov
setting-variant = Variant
setting-variant-classic = Klasika
setting-variant-classic-about = Bonus preruší ťahanie a kreslí sa hneď
setting-variant-quick-bonus = Rýchly bonus
setting-variant-quick-bonus-about = Bonusy prídu spolu so štyrmi kartami kola
setting-variant-paper = Na papieri
setting-variant-paper-about = Ja len otáčam karty, vy kreslíte na vytlačené hárky
setting-round = Čas na kolo
ostrov-own-round = Čas na kolo: { $time }
ostrov-own-island = Ostrov iného tvaru, počet políčok: { $cells }

## The sheet

sheet-attached = Vytlačte si tento hárok alebo si ostrov prekreslite na štvorčekový papier.
sheet-by-hand =
    Prekreslite si tento ostrov na štvorčekový papier. Bodka je pevnina, ~ je more.
    ```
    { $outline }
    ```
sheet-name = Meno:
sheet-total = Spolu:
sheet-cells = Políčka
sheet-points = Body
sheet-rules =
    Štyri karty každého kola zakresli ako jeden tvar spojený stranami, každý bonus ako jedno políčko.
    Tvary zo 6. a 7. kola smieš skrátiť.
    Oblasť tvoria políčka jednej krajiny spojené stranami. Voda, ktorá sa dotýka mora (sivá plocha), sa nepočíta.
