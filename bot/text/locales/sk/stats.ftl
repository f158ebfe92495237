## Statistics

command-stats = stats
command-stats-about = Hry, výhry, presnosť hlasovania a hodnotenie hráča na tomto serveri
command-leaderboard = leaderboard
command-leaderboard-about = Najlepšie hodnotení hráči na tomto serveri
command-history = history
command-history-about = Posledné hry na tomto serveri alebo posledné hry jedného hráča
option-player = player
option-player-about = Čie výsledky ukázať
refused-stats-need-a-server = Každý server má vlastné štatistiky. Napíš to do niektorého z jeho kanálov.
stats-title = Štatistiky na tomto serveri
stats-none = { $name } tu zatiaľ nemá žiadnu dohranú hru.
stats-record =
    { $games ->
        [one] 1 hra
        [few] { $games } hry
       *[other] { $games } hier
    }, { $wins ->
        [one] 1 výhra
        [few] { $wins } výhry
       *[other] { $wins } výhier
    } ({ $percent } %)
stats-rating =
    Hodnotenie **{ $points }** po { $games ->
        [one] 1 hodnotenej hre
        [few] { $games } hodnotených hrách
       *[other] { $games } hodnotených hrách
    }, { $place }. miesto
stats-unrated = Zatiaľ žiadna hodnotená hra.
stats-accuracy = Presnosť hlasovania **{ $percent } %** (hlasy za mestečko, ktoré padli na mafiána: { $hits } / { $votes })
stats-by-role = Podľa rol
stats-footer = Nedohrané hry sa nerátajú. Hra, z ktorej odídeš zaživa, sa ráta, ale nikdy nie ako výhra. Hry rozdané s botmi nemenia hodnotenie.
leaderboard-title = Rebríček
leaderboard-none = Hodnotenie tu zatiaľ nikto nemá. Treba naň dohrať hru rozdanú bez botov.
leaderboard-rating = **{ $points }**
leaderboard-footer = Len hodnotené hry. Každý začína s 1 000 bodmi.
history-title = Posledné hry
history-none = Na tomto serveri sa zatiaľ žiadna hra neskončila.
history-players =
    { $count ->
        [one] 1 hráč
        [few] { $count } hráči
       *[other] { $count } hráčov
    }
history-winner = víťaz: **{ $side }**
history-stopped = nedohrané
history-won = výhra
history-not-won = bez výhry
history-unrated = nehodnotené

## Forgetting

command-forget = forget
command-forget-about = Vymaže ťa zo skončených hier a zo štatistík na všetkých serveroch
button-forget = Vymazať moje údaje
button-keep = Ponechať
forget-title = Vymazať tvoje údaje?
forget-offer =
    Zo všetkých skončených hier vymažem tvoje meno a ID na Discorde a zmažem tvoje štatistiky, hodnotenie aj oslovenie, a to **na všetkých serveroch**. Nedá sa to vrátiť. Ostatným hráčom výsledky zostanú.

    • Ak sedíš pri otvorenom stole alebo si v jeho skóre večera, zostaneš tam, kým sa nezavrie, a vymažem ťa potom. Tá hra sa ti nezapočíta.
    • Ak ti po hre zostalo stlmenie alebo zákaz písania, nechám si tvoje ID, kým to nenapravím.
    • Už odoslané správy na Discorde zostanú.
forget-kept = Nič sa nemaže.
forget-done = Tvoje údaje sú zo všetkých skončených hier aj zo štatistík preč. Keď si zahráš znova, začneš odznova.
forget-open-tables =
    Tieto stoly sú ešte otvorené a máš pri nich miesto, tip alebo skóre večera: { $channels }
    Hrať môžeš ďalej, ale tieto hry sa ti nezapočítajú. Len čo sa stôl zavrie, vymažem ťa aj z neho; znova o to žiadať nemusíš.
forget-delayed = Tvoju žiadosť mám, ale teraz ju nemôžem vybaviť. Dokončím ju, len čo sa bude dať; znova o to žiadať nemusíš.
