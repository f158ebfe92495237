### Games that take days: their times, their shared night, typed votes and last wills.

setting-pace-daily = Tempo den za den
setting-pace-daily-about = jedno kolo denně, v pevné hodiny
setting-manners-shared-night = Jedna společná noc
setting-manners-shared-night-about = Všechny role jednají naráz a mafie se zná od rozdání. Pomalé hry ji mají tak jako tak
setting-manners-mafia-talk = Mafie se smí domlouvat i ve dne
setting-manners-mafia-talk-about = V soukromých zprávách přes bota, jakmile se pozná
setting-rules-last-wills = Závěti
setting-rules-last-wills-about = Co hráč napíše, ukáže se, až vypadne ze hry
form-lengths = Délky tahů
form-hours = Hodiny a časové pásmo
field-cattani = Cattaniho tah
field-mafia = Tah mafie nebo společná noc
field-day = Den
field-debate = Nejkratší debata
field-runoff = Druhé kolo hlasování
field-day-ends-at = Den končí v (prázdné: podle délky)
field-night-ends-at = Noc končí v (prázdné: podle délky)
field-time-zone = Časové pásmo nebo jeho město
refused-not-a-length = { $field }: s „{ $typed }“ si neporadím, a tak se nic nemění. Napiš délku od 1 sekundy do 7 dnů i s jednotkou, třeba 45 s, 10 min nebo 2 h.
refused-not-an-hour = { $field }: „{ $typed }“ není denní doba, a tak se nic nemění. Napiš třeba 20:00.
refused-not-a-zone = Časové pásmo „{ $typed }“ neznám, a tak se nic nemění. Napiš velké město nebo název jako { $near }.

## The units that people type, without accents

unit-seconds = s sek sekunda sekundu sekundy sekund vterina vterinu vteriny vterin
unit-minutes = m min minuta minutu minuty minut
unit-hours = h hod hodina hodinu hodiny hodin
unit-days = d den dne dny dni dnu

## The rules

rules-shared-night = **V noci** se Cattani zeptá na jednoho hráče a mafie si vybere cíl, všichni naráz a v soukromých zprávách. Mafiáni se znají od rozdání. Cattaniho budím, i když je mimo hru, takže nikdo nic nepozná.
rules-night-ends = Noc končí v { $hour } ({ $zone }).
rules-day-ends = Den končí v { $hour } ({ $zone }).
rules-vote-until-the-hour = Hlasuje se pod hlasováním. Většina den nezkrátí; rozhodne nejvíc hlasů na jeho konci.
rules-talk-by-day = Přese mě si mohou kdykoli psát soukromé zprávy mafiáni, kteří se už poznali, a mezi sebou také ti, kdo jsou mimo hru.
rules-last-wills = Co si napsali pod **Moje role**, ukáže se při jejich odchodu všem.

## The shared night

mafia-wake-too = **Probouzejí se také mafiáni** a vybírají oběť.
moment-shared-night = { $round }. noc.
night-reminder = Noc nebude trvat věčně. Podívejte se všichni pod **Tvůj tah**.
partners =
    { $count ->
        [0] Mafie jsi jen ty.
       *[other] V mafii s tebou: { $partners }.
    }
mafia-talk-always = 💬 Domlouvat se můžete přímo tady, ve dne i v noci.
mafia-talk-later = 💬 Každou noc se můžete domlouvat přímo tady.
refused-chat-living-by-day = Tohle nikdo další nečte. Zprávy předávám jen mezi těmi, kdo jsou mimo hru, a mezi mafiány, kteří se už poznali. S městečkem mluv v kanálu { $channel }.
role-witch-card-shared =
    Každou noc smíš bdít nad jedním hráčem. Jakmile si pro něj mafie přijde, zachrání ho tvůj jediný lektvar.
    Vyhráváš s městečkem.
ballot-watch-over = Lektvar se spotřebuje, jen když si mafie vybere téhož hráče.
known-watched-over = 🧪 Pod tvou ochranou: { $target }
potion-used = Volba mafie: { $name }. Tvůj lektvar se spotřeboval.
standoff-at-its-hour = **Jde do tuhého:** mafiánů je nejméně polovina zbylých hráčů.{ $tie ->
        [runoff] { " " }Rovnost hlasů nic nerozhodne.
       *[other] { "" }
    }

## Typed votes, and the history of votes

command-vote = hlasovat
command-vote-about = Dáš hlas hráči podle jména
option-vote-player-about = Vyber jméno ze seznamu, nebo ho napiš
vote-unclear = Nevím jistě, kdo je „{ $typed }“, a tak se tvůj hlas nemění. Koho myslíš?
refused-no-vote-now = Městečko teď nehlasuje. Co můžeš udělat v noci, najdeš pod **Tvůj tah**.
refused-no-vote-of-yours = V tomhle hlasování hlas nemáš.
refused-not-on-the-ballot = { $name } v tomhle hlasování není, a tak se tvůj hlas nemění.
button-vote-history = Historie hlasů
menu-vote-history = Jiný den…
history-no-votes = Žádné hlasy.
history-withdrawn = hlas vzat zpět

## Last wills

button-will = Moje závěť
will-label = Všichni si to přečtou, až vypadneš
will-saved = Uloženo. Všichni si to přečtou, až vypadneš ze hry, a do té doby to můžeš měnit.
will-withdrawn = Nic psaného po tobě nezůstane.
will-of = { $name } zanechává závěť:
refused-cannot-write-will = Tohle může napsat jen hráč, který je ještě ve hře, a tak se nic neuložilo.
