## Statistics

command-stats = statistiky
command-stats-about = Hry, výhry, přesnost hlasování a hodnocení hráče na tomto serveru
command-leaderboard = žebříček
command-leaderboard-about = Nejlépe hodnocení hráči na tomto serveru
command-history = historie
command-history-about = Poslední hry na tomto serveru, nebo poslední hry jednoho hráče
option-player = hráč
option-player-about = Čí výsledky ukázat
refused-stats-need-a-server = Každý server má vlastní statistiky. Napiš to do některého z jeho kanálů.
stats-title = Statistiky na tomto serveru
stats-none = { $name } tu zatím nemá žádnou dohranou hru.
stats-record =
    { $games ->
        [one] 1 hra
        [few] { $games } hry
       *[other] { $games } her
    }, { $wins ->
        [one] 1 výhra
        [few] { $wins } výhry
       *[other] { $wins } výher
    } ({ $percent } %)
stats-rating =
    Hodnocení **{ $points }** po { $games ->
        [one] 1 hodnocené hře
        [few] { $games } hodnocených hrách
       *[other] { $games } hodnocených hrách
    }, { $place }. místo
stats-unrated = Zatím žádná hodnocená hra.
stats-accuracy = Přesnost hlasování **{ $percent } %** (hlasy za městečko, které padly na mafiána: { $hits } / { $votes })
stats-by-role = Podle rolí
stats-footer = Nedohrané hry se nepočítají. Hra, ze které odejdeš zaživa, se počítá, ale nikdy jako výhra. Hry rozdané s boty nemění hodnocení.
leaderboard-title = Žebříček
leaderboard-none = Hodnocení tu zatím nikdo nemá. Je k němu potřeba dohrát hru rozdanou bez botů.
leaderboard-rating = **{ $points }**
leaderboard-footer = Jen hodnocené hry. Každý začíná na 1 000 bodech.
history-title = Poslední hry
history-none = Na tomto serveru zatím žádná hra neskončila.
history-players =
    { $count ->
        [one] 1 hráč
        [few] { $count } hráči
       *[other] { $count } hráčů
    }
history-winner = vítěz: **{ $side }**
history-stopped = nedohráno
history-won = výhra
history-not-won = bez výhry
history-unrated = nehodnoceno

## Forgetting

command-forget = zapomenout
command-forget-about = Vymaže tě ze skončených her a ze statistik na všech serverech
button-forget = Vymazat moje údaje
button-keep = Ponechat
forget-title = Vymazat tvoje údaje?
forget-offer =
    Ze všech skončených her vymažu tvoje jméno a ID na Discordu a smažu tvoje statistiky, hodnocení i oslovení, a to **na všech serverech**. Nejde to vzít zpět. Ostatním hráčům výsledky zůstanou.

    • Pokud sedíš u otevřeného stolu nebo jsi v jeho skóre večera, zůstaneš tam, dokud se nezavře, a vymažu tě potom. Ta hra se ti nezapočítá.
    • Pokud ti po hře zůstalo ztlumení nebo zákaz psaní, nechám si tvoje ID, dokud to nenapravím.
    • Už odeslané zprávy na Discordu zůstanou.
forget-kept = Nic se nemaže.
forget-done = Tvoje údaje jsou ze všech skončených her i ze statistik pryč. Když si zahraješ znovu, začneš od začátku.
forget-open-tables =
    Tyto stoly jsou ještě otevřené a máš u nich místo, tip nebo skóre večera: { $channels }
    Hrát můžeš dál, ale tyhle hry se ti nezapočítají. Jakmile se stůl zavře, vymažu tě i z něj; znovu o to žádat nemusíš.
forget-delayed = Tvoji žádost mám, ale teď ji nemůžu dokončit. Dokončím ji, jakmile to půjde; znovu o to žádat nemusíš.
